-- Traces a circuit: all the wires that are joined to one. It changes nothing.
local places = require("lib.places")
local power = require("signals.power")
local survey = require("lib.survey")

local circuit = {MOST_WIRES = 400}

local STEP, UP = survey.STEP, survey.STEP.up
local WORK_PER_WIRE = 5000

local function blocks_a_climb(block)
  return block.opaque or power.is_wire(block)
end

-- How a wire looks toward one side, and the key of the wire that it meets there. It climbs a solid block,
-- unless there is an opaque one overhead.
local function joint(view, key, step)
  local beside = view[key + step]
  if power.is_wire(beside) then return "side", key + step end
  if beside.solid and power.is_wire(view[key + step + UP]) and not blocks_a_climb(view[key + UP]) then
    return "up", key + step + UP
  end
  return power.is_device(beside) and "side" or "none"
end

local function wire_below(view, key, step)
  local _, upper = joint(view, key + step - UP, -step)
  return upper == key and power.is_wire(view[key + step - UP]) and key + step - UP or nil
end

-- Gives `wires`, each with its `key`, `at` and `shape`; whether it is `live`; the `work` that this took; and
-- `beyond`, the places of wires past the limit. If it is `cut_short`, some of it is on unloaded ground.
function circuit.trace(view, place_of, start)
  local found = {wires = {}, beyond = {}, live = false}
  local queue, seen = {start}, {[start] = true}
  local function meet(key)
    if key and not seen[key] then seen[key], queue[#queue + 1] = true, key end
  end
  for index, key in ipairs(queue) do
    local wire = {key = key, at = place_of(key), shape = {}}
    if index > circuit.MOST_WIRES then
      found.beyond[#found.beyond + 1] = wire.at
    elseif game.loaded(wire.at) then
      for _, side in ipairs(places.LEVEL_SIDES) do
        local shape, other = joint(view, key, STEP[side])
        local lower = wire_below(view, key, STEP[side])
        wire.shape[side] = lower and shape == "none" and "side" or shape
        meet(other)
        meet(lower)
      end
      found.live = found.live or power.has_source(view, key)
      found.wires[#found.wires + 1] = wire
    else
      found.cut_short = true
    end
  end
  found.live = found.live and #found.beyond == 0
  found.work = #queue * WORK_PER_WIRE
  return found
end

return circuit
