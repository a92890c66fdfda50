-- Finds where a grave can stand: in an empty block, out of harm's way, and not walled off from the death.
local blocks = require("lib.blocks")
local pace = require("lib.pace")
local places = require("lib.places")
local survey = require("lib.survey")

local UP, STEPS = survey.STEP.up, survey.STEPS
local MOST_SEARCHED, WORK_PER_BLOCK = 5000, 800

-- Down through air to what is under it, or up through a liquid to what is over it.
local function settled(view, key)
  local below = key
  while not view[below].fluid and view[below - UP].state and not view[below - UP].solid do
    below = below - UP
  end
  if not view[below].fluid and not view[below - UP].state then return key end -- There is no ground.
  while view[below].fluid and view[below + UP].fluid do below = below + UP end
  return below
end

-- "dry" on firm ground, "afloat" on water, "aloft" two blocks over lava; or nil if it will not do.
local function kind_of_site(view, key)
  if not view[key].air then return end
  for _, step in ipairs(STEPS) do
    if view[key + step].hurts or (view[key + step].fluid and step ~= -UP) then return end
  end
  if blocks.have_room(view[key - UP], view[key], view[key + UP]) then return "dry" end
  if view[key - UP].liquid then return "afloat" end
  if view[key - UP].air and view[key - 2 * UP].hurts then return "aloft" end
end

local function is_in_the_open(view, key)
  for _, step in ipairs(STEPS) do
    if view[key + step] ~= view[key] then return false end
  end
  return true
end

-- The nearest site of each kind. It keeps to surfaces, and so gets far across a lake or up a shaft.
local function search(view, place_of, start)
  local queue, seen, found = {start}, {[start] = true}, {}
  for index = 1, MOST_SEARCHED do
    local key = queue[index]
    if not key or found.dry then break end
    local kind = kind_of_site(view, key)
    if kind and not found[kind] and game.loaded(place_of(key)) then found[kind] = place_of(key) end
    local is_open = is_in_the_open(view, key)
    for _, step in ipairs(STEPS) do
      local next_key = key + step
      local is_free = not seen[next_key] and view[next_key].state and not view[next_key].solid
      if is_free and (not is_open or view[next_key - UP].solid) then
        seen[next_key], queue[#queue + 1] = true, next_key
      end
    end
  end
  pace.spend(#queue * WORK_PER_BLOCK)
  return found
end

-- Near the position if it can be, and otherwise on the surface above it. Nil if there is nowhere at all.
return function(position)
  local at = places.block_of(position)
  local bottom, top = game.height(at)
  at.y = math.max(bottom, math.min(at.y, top))
  local view, place_of = survey.round(at)
  local near = search(view, place_of, settled(view, 0))
  if near.dry or near.afloat then return near.dry or near.afloat end
  local above = search(view, place_of, settled(view, (top - at.y) * UP))
  return above.dry or above.afloat or near.aloft or above.aloft
end
