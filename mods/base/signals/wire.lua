-- Keeps wires and receivers in step with their sources. Whenever one of them changes, every circuit near it
-- is traced afresh, so loops and cuts need no rules of their own. All that lasts is in the blocks' states,
-- and in the timer `review` for work that has had to wait.
local blocks = require("lib.blocks")
local circuit = require("signals.circuit")
local pace = require("lib.pace")
local places = require("lib.places")
local power = require("signals.power")
local receivers = require("signals.receivers")
local survey = require("lib.survey")

local LOAD_MARGIN = 48 -- With the longest circuit, this stays within what game.load allows.

-- Keys of all that a block can affect: two steps, for a wire that climbs or a lever behind a wall.
local NEAR = {}
for x = -2, 2 do
  for y = -2, 2 do
    for z = -2, 2 do
      if math.abs(x) + math.abs(y) + math.abs(z) <= 2 then NEAR[#NEAR + 1] = survey.key(x, y, z) end
    end
  end
end

-- By path, the wires traced since the last disturbance: true, or the path of the review that awaits ground.
local settled = {}
local own_changes = {} -- By path, how many `change` events are yet to come of our own doing.
local is_loading = false
local review

local function apply(found, view, place_of)
  local fed = {}
  for _, wire in ipairs(found.wires) do
    local path, old = places.path(wire.at), view[wire.key]
    settled[path], wire.shape.live = true, found.live
    if blocks.change(wire.at, wire.shape) then own_changes[path] = (own_changes[path] or 0) + 1 end
    if old.properties.live ~= found.live then
      pace.spend(pace.RELIGHT)
      for _, step in ipairs(survey.STEPS) do
        if view[wire.key + step].is[power.RECEIVERS] then fed[wire.key + step] = true end
      end
    end
  end
  for key in pairs(fed) do receivers.update(place_of(key)) end
  for _, at in ipairs(found.beyond) do -- Too long a circuit goes dead a stretch at a time.
    if blocks.at(at).properties.live then game.timer("review", 0, at) end
  end
end

-- Brings in the ground round what is known of a circuit. The timer is for if the game ends first.
local function load_more(found, at)
  game.timer("review", 2, at)
  for _, wire in ipairs(found.wires) do
    local path = places.path(wire.at)
    settled[path] = settled[path] or places.path(at)
  end
  if is_loading then return end
  local from, to = places.moved(at, 0, 0, 0), places.moved(at, 0, 0, 0)
  for _, wire in ipairs(found.wires) do
    from.x, from.z = math.min(from.x, wire.at.x), math.min(from.z, wire.at.z)
    to.x, to.z = math.max(to.x, wire.at.x), math.max(to.z, wire.at.z)
  end
  from, to = places.moved(from, -LOAD_MARGIN, 0, -LOAD_MARGIN), places.moved(to, LOAD_MARGIN, 0, LOAD_MARGIN)
  pace.spend((to.x - from.x + 48) * (to.z - from.z + 48) * 20)
  game.load(from, to, function()
    is_loading = false
    review(at, true)
  end)
  is_loading = true
end

-- Ground that has been brought in does not stay, so with `now` it does not wait its turn.
function review(at, now)
  if not (now or pace.ready("review", at)) then return end
  local view, place_of = survey.round(at)
  local traced, own_path = {}, places.path(at)
  pace.spend(10000)
  for _, key in ipairs(NEAR) do
    local claim = power.is_wire(view[key]) and (settled[places.path(place_of(key))] or own_path)
    if (claim == own_path or now and claim) and not traced[key] then
      if not (now or pace.ready("review", at)) then return end
      local found = circuit.trace(view, place_of, key)
      pace.spend(found.work)
      for _, wire in ipairs(found.wires) do traced[wire.key] = true end
      if found.cut_short then load_more(found, at) else apply(found, view, place_of) end
    end
  end
  for _, key in ipairs(NEAR) do
    if view[key].is[power.RECEIVERS] then receivers.update(place_of(key)) end
  end
end

local function disturb(at)
  settled = {}
  review(at)
end

game.on("timer", "review", function(event) review(event.at) end)

game.on("change", "base.block.wire", function(event)
  local path = places.path(event.at)
  local is_own = own_changes[path] and game.is(event.old, "wire") and game.is(event.block, "wire")
  if not is_own then return disturb(event.at) end
  own_changes[path] = own_changes[path] > 1 and own_changes[path] - 1 or nil
end)

game.on("change", power.SOURCES, function(event) disturb(event.at) end)

game.on("change", power.RECEIVERS, function(event)
  if blocks.describe(event.old).type ~= blocks.describe(event.block).type then
    return disturb(event.at)
  end
  receivers.update(event.at) -- A command may have switched it.
end)

-- A plain block may make or cut a climb.
game.on("neighbour", "base.block.wire", function(event)
  local from = blocks.at(event.from)
  if not power.is_wire(from) and not power.is_device(from) then disturb(event.at) end
end)

game.on("place", "base.block.wire", function(event)
  local view, place_of = survey.round(event.at)
  local found = circuit.trace(view, place_of, 0)
  pace.spend(found.work)
  if #found.beyond > 0 then game.say({"base.wire.too_long", circuit.MOST_WIRES}, event.player) end
end)
