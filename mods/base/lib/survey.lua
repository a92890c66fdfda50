-- A view of the blocks round a place, for searches: each is read once, and found by a whole number.
-- 0 is the place itself, and key + survey.STEP.north is the block to the north of `key`.
local blocks = require("lib.blocks")
local places = require("lib.places")

local survey = {}

local SPAN = 1 << 14 -- Keys reach half of this each way.
local HALF = SPAN // 2

function survey.key(x, y, z)
  return (x * SPAN + y) * SPAN + z
end

survey.STEP = {} -- By side.
survey.STEPS = {} -- All six.
for index, side in ipairs(places.SIDES) do
  survey.STEP[side] = survey.key(table.unpack(places.STEPS[side]))
  survey.STEPS[index] = survey.STEP[side]
end

-- Gives the view, and a function from a key to its place. The view does not follow later changes.
function survey.round(origin)
  local function place_of(key)
    key = key + survey.key(HALF, HALF, HALF)
    return places.moved(origin, key // SPAN // SPAN - HALF, key // SPAN % SPAN - HALF, key % SPAN - HALF)
  end
  local bottom, top = game.height(origin)
  return setmetatable({}, {__index = function(view, key)
    local at = place_of(key)
    view[key] = at.y >= bottom and at.y <= top + 1 and blocks.at(at) or blocks.UNKNOWN
    return view[key]
  end}), place_of
end

return survey
