-- Blocks that burn fuel to work through recipes, as furnace.lua does.
--
-- A machine does nothing from tick to tick. It keeps the time of its last update, and at the next one lives
-- through all that has passed. A timer wakes it, and a block's timer waits while no one is near, so an hour
-- away comes out just as an hour of watching would. Times are whole ticks, so that no rounding builds up.
local blocks = require("lib.blocks")
local pace = require("lib.pace")

local TICKS_PER_SECOND = 40
local PUFF_TICKS = 60 -- Between two calls of `while_lit`.
local WORK_PER_STEP = 8000

local kinds = {} -- By the id of their block.

local function ticks_in(seconds)
  return math.floor(seconds * TICKS_PER_SECOND + 0.5)
end

-- Takes one item. What is left of it, such as its bucket, goes in its place, or failing that falls out.
local function use_up(slot, leftover)
  local stack = game.slot(slot)
  if leftover and leftover.id == stack.id then return end
  game.set_slot(slot, stack, stack.count - 1)
  if not leftover then return end
  if stack.count == 1 then return game.set_slot(slot, leftover) end
  local position = game.entity(slot.ref).position
  position.y = position.y + 1
  game.drop(position, leftover)
end

-- What the inputs make, if there is room for it.
local function workable_recipe(kind, ref)
  local inputs = {}
  for index, slot in ipairs(kind.inputs) do inputs[index] = game.slot({ref = ref, slot = slot}) end
  local recipe = game.recipe(kind.recipes, inputs)
  local made = game.slot({ref = ref, slot = kind.output})
  if not recipe or not made then return recipe end
  local alike = made.id == recipe.result.id and not made.data
  return alike and made.count + recipe.result.count <= game.item(made.id).stack and recipe or nil
end

local function finish(kind, ref, recipe)
  for index, slot in ipairs(kind.inputs) do
    if game.slot({ref = ref, slot = slot}) then use_up({ref = ref, slot = slot}, recipe.leftovers[index]) end
  end
  local output = {ref = ref, slot = kind.output}
  local made = game.slot(output)
  game.set_slot(output, recipe.result, recipe.result.count + (made and made.count or 0))
end

local function stoke(kind, ref, work)
  local slot = {ref = ref, slot = kind.fuel}
  local fuel = game.recipe("base.recipe_kind.fuel", {game.slot(slot)})
  if not fuel then return end
  use_up(slot, fuel.leftovers[1])
  work.fuel = math.max(ticks_in(fuel.seconds), 1)
  work.full_fuel = work.fuel
end

-- Until the fuel is spent or the item is done.
local function ticks_to_next(work)
  return work.recipe and math.min(work.fuel, work.needs - work.done) or work.fuel
end

local function live_through(kind, ref, work, ticks)
  if work.fuel == 0 then ticks = 0 end -- Whatever has been put in starts now.
  repeat
    local step = math.min(ticks, ticks_to_next(work))
    ticks, work.fuel, work.done = ticks - step, work.fuel - step, work.done + step
    local recipe = workable_recipe(kind, ref)
    if recipe and recipe.id == work.recipe and work.done >= work.needs then
      finish(kind, ref, recipe)
      work.recipe, recipe = nil, workable_recipe(kind, ref)
    end
    if not recipe or recipe.id ~= work.recipe then
      work.recipe, work.done = recipe and recipe.id, 0
      work.needs = recipe and math.max(ticks_in(recipe.seconds), 1)
    end
    if recipe and work.fuel == 0 then stoke(kind, ref, work) end
    pace.spend(WORK_PER_STEP)
  until ticks == 0 or work.fuel == 0
end

-- The bars move by themselves, at these rates, until the next update.
local function show(kind, at, work)
  local lit = work.fuel > 0
  local rate = lit and TICKS_PER_SECOND or 0
  game.set_form(kind.form, at, {
    flame = lit and {value = work.fuel / work.full_fuel, rate = -rate / work.full_fuel} or 0,
    progress = work.recipe and {value = work.done / work.needs, rate = rate / work.needs} or 0,
  })
  if blocks.change(at, {lit = lit}) then pace.spend(pace.RELIGHT) end
end

local function update(kind, at)
  local now = ticks_in((game.time()))
  local work = game.data(at) or {fuel = 0, done = 0, updated = now, puffed = -PUFF_TICKS}
  live_through(kind, game.block_entity(at), work, now - work.updated)
  work.updated = now
  show(kind, at, work)
  if work.fuel > 0 and now >= work.puffed + PUFF_TICKS then
    work.puffed = now
    if kind.while_lit then kind.while_lit(at, blocks.at(at).properties) end
  end
  game.set_data(at, work)
  local wait = math.min(ticks_to_next(work), work.puffed + PUFF_TICKS - now)
  game.timer("work", work.fuel > 0 and wait / TICKS_PER_SECOND, at)
end

local function wake(at)
  local kind = kinds[blocks.at(at).type]
  if kind and pace.ready("work", at) then update(kind, at) end
end

game.on("timer", "work", function(event) wake(event.at) end)

-- `kind` has full ids: a `block` with an entity and the property `lit`; a `form` with the bars `flame` and
-- `progress`; and the kind of its `recipes`. `inputs` (a list), `fuel` and `output` are the entity's slots.
-- Returns a function to call with a block's place after a script has changed what is in it.
return function(kind)
  kinds[kind.block] = kind
  game.on("use", kind.block, function(event)
    update(kind, event.at)
    game.open_form(event.player, kind.form, event.at)
    return false
  end)
  game.on("inventory", kind.block, function(event) update(kind, event.at) end)
  return wake
end
