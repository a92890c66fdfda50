-- A receiver is a block with the tag `signal_receivers`. Its property `on` follows the power, as in a lamp.
-- If it has `open` instead, that is set only as the power comes or goes, so a door still works by hand.
local blocks = require("lib.blocks")
local pace = require("lib.pace")
local places = require("lib.places")
local power = require("signals.power")
local survey = require("lib.survey")

local receivers = {}

local OVERDRAFT = 15000000 -- So that a lamp lights with the long wire that feeds it.

local function is_powered(at)
  local view = survey.round(at)
  return power.has_live_wire(view, 0) or power.has_source(view, 0)
end

local function swing(halves, powered)
  if (game.data(halves[1]) == "powered") == powered then return end
  local moved = false
  for _, half in ipairs(halves) do
    game.set_data(half, powered and "powered" or nil)
    moved = blocks.change(half, {open = powered}) or moved
  end
  local is_metal = blocks.at(halves[1]).material == "base.material.metal"
  if moved then game.play(is_metal and "metal_toggle" or "wood_toggle", halves[1]) end
end

function receivers.update(at)
  local block = blocks.at(at)
  if not block.is[power.RECEIVERS] or not pace.ready("receive", at, OVERDRAFT) then return end
  local halves, other = {at}, block.pair and places.beside(at, block.pair)
  if other and blocks.at(other).type == block.type and game.loaded(other) then halves[2] = other end
  local powered = is_powered(at) or (#halves == 2 and is_powered(other))
  pace.spend(8000 * #halves)
  if block.properties.open ~= nil then
    swing(halves, powered)
  elseif block.properties.on ~= nil then
    for _, half in ipairs(halves) do
      if blocks.change(half, {on = powered}) then pace.spend(pace.RELIGHT) end
    end
  end
end

game.on("timer", "receive", function(event) receivers.update(event.at) end)

return receivers
