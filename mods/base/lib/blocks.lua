-- Blocks as tables: all that game.block tells, with `state`, `type`, `properties`, `air` and `is[TAG]`.
local places = require("lib.places")

local blocks = {}

local WORLD_EDGE = 1 << 40
local known = {}

-- Stands for ground that is not loaded, and for what lies outside the world.
blocks.UNKNOWN = {properties = {}, is = {}}

-- The same table each time, so do not change it.
function blocks.describe(state)
  if not state then return blocks.UNKNOWN end
  if not known[state] then
    local block = game.block(state)
    block.state, block.type, block.properties = game.state(state)
    block.air = block.type == "base.block.air"
    block.is = setmetatable({}, {__index = function(answers, tag)
      answers[tag] = game.is(state, tag)
      return answers[tag]
    end})
    known[state] = block
  end
  return known[state]
end

function blocks.at(at)
  if math.abs(at.x) >= WORLD_EDGE or math.abs(at.z) >= WORLD_EDGE then return blocks.UNKNOWN end
  return blocks.describe(game.get(at))
end

-- Sets some of a block's properties, and says whether that changed it.
function blocks.change(at, properties)
  return game.set(at, (game.state(game.get(at), properties)))
end

local function is_clear(block)
  return block.state and not (block.solid or block.fluid or block.hurts)
end

-- Whether a player could stand unharmed with their feet in the middle one of these three.
function blocks.have_room(floor, feet, head)
  return floor.solid and not floor.hurts and is_clear(feet) and is_clear(head)
end

function blocks.can_stand(at)
  local floor, head = places.beside(at, "down"), places.beside(at, "up")
  return blocks.have_room(blocks.at(floor), blocks.at(at), blocks.at(head))
end

return blocks
