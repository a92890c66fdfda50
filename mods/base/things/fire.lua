-- Fire burns for a few seconds, takes some of what will burn beside it, and goes out.
-- Each blaze starts with a few embers. It spends one for each block that it takes, and shares the rest among
-- the new flames, so however it runs it ends. On a block with the tag `hearths` it stays, and never spreads.
local blocks = require("lib.blocks")
local hand = require("lib.hand")
local pace = require("lib.pace")
local places = require("lib.places")

local EMBERS, MOST_BRANCHES = 12, 2
local BURNS = {
  ["base.material.wood"] = true, ["base.material.leaves"] = true,
  ["base.material.plant"] = true, ["base.material.cloth"] = true,
}

hand.on_use("base.item.firestarter", function(event)
  if not event.face then return end
  local at = game.block(event.block).replaceable and event.at or places.beside(event.at, event.face)
  local there = blocks.at(at)
  if not there.replaceable or there.fluid or not game.loaded(at) then return end
  game.set(at, "base.block.fire")
  game.set_data(at, EMBERS)
  game.play("ignite", at)
  game.particles("flame", at)
  hand.wear(event.player)
  return true
end)

local function start_burning(at)
  if blocks.at(at).type == "base.block.fire" then game.timer("burn", 4 + 3 * math.random(), at) end
end

game.on("change", "base.block.fire", function(event) start_burning(event.at) end)
game.on("neighbour", "base.block.fire", function(event)
  if event.face == "down" then start_burning(event.at) end -- It may have lost its hearth.
end)

-- In random order. What holds things, such as a chest, is spared.
local function fuel_beside(at)
  local found = {}
  for _, side in ipairs(places.SIDES) do
    local place = places.beside(at, side)
    local block = blocks.at(place)
    if BURNS[block.material] and not block.entity and not block.fluid and game.loaded(place) then
      table.insert(found, math.random(#found + 1), place)
    end
  end
  return found
end

game.on("timer", "burn", function(event)
  local at = event.at
  if blocks.at(places.beside(at, "down")).is["base.tag.hearths"] or not pace.ready("burn", at) then return end
  local embers, fuel = game.data(at) or 0, fuel_beside(at)
  local branches = math.min(#fuel, embers, MOST_BRANCHES)
  for index = 1, branches do
    game.set(fuel[index], "base.block.fire")
    game.set_data(fuel[index], (embers - branches) // branches)
  end
  game.set(at, "base.block.air")
  game.particles("smoke", at)
  pace.spend((branches + 1) * pace.RELIGHT + 8000)
end)
