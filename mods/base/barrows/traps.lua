-- Launchers that shoot the arrows in them, the plates that trip those, and floors that give way.
local blocks = require("lib.blocks")
local places = require("lib.places")
local storage = require("things.storage")

local LAUNCHER, FALSE_FLOOR = "base.block.dart_launcher", "base.block.false_floor"
local DART_SPEED, DART_DAMAGE, TRIP_REACH, CRUMBLE_SECONDS = 30, 4, 12, 0.25
local OPPOSITE = {north = "south", east = "west", south = "north", west = "east"}

local function launch(at)
  local launcher = game.loaded(at) and game.block_entity(at)
  if not launcher then return end
  local x, _, z = table.unpack(places.STEPS[blocks.at(at).properties.facing])
  for _, stack in ipairs(game.entity(launcher).components.inventory.items) do
    if game.is(stack.id, "base.tag.arrows") then
      game.set_slot({ref = launcher, slot = stack.slot}, stack, stack.count - 1)
      local mouth = places.moved(at, 0.5 + x * 0.7, 0.3, 0.5 + z * 0.7)
      game.shoot(mouth, stack, DART_SPEED, DART_DAMAGE, {x, 0.03, z})
      return game.play("base.cue.shoot", at)
    end
  end
  game.play("base.cue.click", at)
end

storage(LAUNCHER, "base.form.dart_launcher")

game.on("change", LAUNCHER, function(event)
  local now = blocks.at(event.at)
  if now.type == LAUNCHER and now.properties.on and not blocks.describe(event.old).properties.on then
    launch(event.at)
  end
end)

-- Items and arrows are too light for a trap.
local function is_heavy(ref)
  local entity = game.entity(ref)
  return entity and entity.components.health
end

game.on("touch", "base.block.trip_plate", function(event)
  if not is_heavy(event.entity) then return end
  game.play("base.cue.button", event.at)
  for _, side in ipairs(places.LEVEL_SIDES) do
    local at = places.beside(event.at, "up")
    for _ = 1, TRIP_REACH do
      at = places.beside(at, side)
      local block = blocks.at(at)
      if block.type == LAUNCHER and block.properties.facing == OPPOSITE[side] then launch(at) end
      if block.solid then break end
    end
  end
end)

game.on("touch", FALSE_FLOOR, function(event)
  if not (game.loaded(event.at) and is_heavy(event.entity)) or game.data(event.at) then return end
  game.set_data(event.at, "cracked")
  game.play("base.cue.stone_strike", event.at)
  game.timer("crumble", CRUMBLE_SECONDS, event.at)
end)

game.on("timer", "crumble", function(event)
  game.set(event.at, "base.block.air")
  game.play("base.cue.stone_break", event.at)
  game.particles("base.particle.smoke", event.at)
end)
