-- What powers what. A source is a block with the tag `signal_sources`, while its property `on` is true.
-- It powers the six blocks that it touches, and those that touch the block which it is fixed to.
local survey = require("lib.survey")

local power = {SOURCES = "base.tag.signal_sources", RECEIVERS = "base.tag.signal_receivers"}

local STEP, STEPS = survey.STEP, survey.STEPS

function power.is_wire(block)
  return block.type == "base.block.wire"
end

function power.is_device(block)
  return block.is[power.SOURCES] or block.is[power.RECEIVERS]
end

local function is_giving(block)
  return block.properties.on == true and block.is[power.SOURCES]
end

-- These take a view and a key from lib/survey.lua.
function power.has_source(view, key)
  for _, step in ipairs(STEPS) do
    local beside = key + step
    if is_giving(view[beside]) then return true end
    for _, further in ipairs(STEPS) do
      local block = view[beside + further]
      if STEP[block.support] == -further and further ~= -step and is_giving(block) then return true end
    end
  end
  return false
end

function power.has_live_wire(view, key)
  for _, step in ipairs(STEPS) do
    if power.is_wire(view[key + step]) and view[key + step].properties.live then return true end
  end
  return false
end

return power
