-- Tilling, watering, fertiliser and picking berries. Crops grow by the `grows` in templates/crop.json, which
-- catches up after an absence; all that they need from here is to be told whether their soil is moist.
local blocks = require("lib.blocks")
local hand = require("lib.hand")
local places = require("lib.places")

local WATER_REACH = 4
local WILD = {"tall_grass", "tall_grass", "tall_grass", "tall_grass", "fern", "dandelion", "poppy", "daisy"}

-- Water counts at the soil's own level, and one above.
local function is_watered(at)
  local from = places.moved(at, -WATER_REACH, 0, -WATER_REACH)
  local is_known, counts = pcall(game.count, from, places.moved(at, WATER_REACH, 1, WATER_REACH))
  if not is_known then return blocks.at(at).properties.moist end -- Some of that is not loaded.
  for state in pairs(counts) do
    if blocks.describe(state).fluid == "base.block.water" then return true end
  end
  return false
end

local function tend(at)
  if blocks.at(at).type ~= "base.block.farmland" or not game.loaded(at) then return end
  local above = places.beside(at, "up")
  local moist, plant = is_watered(at), blocks.at(above)
  if plant.opaque then return game.set(at, "base.block.dirt") end
  blocks.change(at, {moist = moist})
  if plant.is["base.tag.crops"] and plant.properties.dry ~= nil then
    blocks.change(above, {dry = not moist})
  end
end

game.on("random_tick", "base.block.farmland", function(event) tend(event.at) end)
game.on("place", "base.tag.crops", function(event) tend(places.beside(event.at, "down")) end)

hand.on_use("base.tag.hoes", function(event)
  if not game.is(event.block, "base.tag.tillable") or not game.loaded(event.at) then return end
  local above = places.beside(event.at, "up")
  local cover = blocks.at(above)
  if not cover.replaceable or cover.fluid then return end
  if not cover.air then game.set(above, "base.block.air") end
  game.set(event.at, "base.block.farmland")
  tend(event.at)
  game.play("till", event.at)
  hand.wear(event.player)
  return true
end)

-- Says whether anything came up.
local function sow_meadow(middle)
  local sown = false
  for x = -2, 2 do
    for z = -2, 2 do
      local at = places.moved(middle, x, 1, z)
      local is_bare = blocks.at(at).air and blocks.at(places.beside(at, "down")).type == "base.block.grass"
      if is_bare and game.loaded(at) and (x == 0 and z == 0 or math.random() < 0.35) then
        sown = game.set(at, WILD[math.random(#WILD)])
      end
    end
  end
  return sown
end

hand.on_use("base.item.fertiliser", function(event)
  if not event.at or not game.loaded(event.at) then return end
  if not game.grow(event.at) and not (game.is(event.block, "grass") and sow_meadow(event.at)) then return end
  game.particles("sparkle", places.moved(event.at, 0.5, game.block(event.block).solid and 1.2 or 0.5, 0.5))
  game.play("till", event.at)
  hand.spend(event.player)
  return true
end)

-- By a tag, since a listener of its own would make a bare bush `usable` too, and keep fertiliser off it.
game.on("use", "base.tag.berry_bushes", function(event)
  local bush = blocks.describe(event.block)
  if not (bush.is["base.tag.berry_bushes"] and bush.properties.ripe) then return end
  blocks.change(event.at, {ripe = false})
  hand.give(event.player, "base.item.berries", math.random(2, 3))
  game.play("pick_up", event.at)
  game.particles("leaf", event.at)
  return false
end)

local farming = {}

-- Soil notices water within a minute or so by itself. This is for when a player is watching.
function farming.water_changed(at)
  for x = -WATER_REACH, WATER_REACH do
    for z = -WATER_REACH, WATER_REACH do
      tend(places.moved(at, x, 0, z))
      tend(places.moved(at, x, -1, z))
    end
  end
end

return farming
