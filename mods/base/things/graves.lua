-- Death moves all that a player has into a grave, slot for slot, and using the grave moves it back.
local grave_site = require("things.grave_site")
local hand = require("lib.hand")
local places = require("lib.places")

local INVENTORIES = {"inventory", "armour", "workspace"}

-- Every filled slot of an entity, as the slot's address.
local function filled_slots(ref)
  local components, slots = game.entity(ref).components, {}
  for _, name in ipairs(INVENTORIES) do
    for _, stack in ipairs(components[name] and components[name].items or {}) do
      slots[#slots + 1] = {ref = ref, inventory = name, slot = stack.slot}
    end
  end
  return slots
end

local function swap_with(ref, slot)
  local other = {ref = ref, inventory = slot.inventory, slot = slot.slot}
  local mine, theirs = game.slot(slot), game.slot(other)
  game.set_slot(other, mine)
  game.set_slot(slot, theirs)
end

-- Owners are kept with the cell, since a block's own data has gone by the time that its going is heard.
local function owner_of(at)
  return (game.data(places.cell_of(at)) or {})[places.path(at)]
end

local function set_owner(at, owner)
  local owners = game.data(places.cell_of(at)) or {}
  owners[places.path(at)] = owner
  game.set_data(places.cell_of(at), next(owners) and owners)
end

local function mark_name(at)
  return places.path(at):sub(-100) -- All that a name can hold.
end

local function forget(at)
  local owner = owner_of(at)
  if not owner then return end
  game.unmark(owner.ref, mark_name(at))
  set_owner(at, nil)
end

local reminders = {} -- The death screen hides what is said, so it is said again afterwards.

game.on("death", "base.entity.player", function(event)
  local player, slots = game.entity(event.player), filled_slots(event.player)
  if #slots == 0 then return end
  local at = grave_site(player.position)
  if not at then return game.say("base.grave.no_room", player.ref) end
  game.set(at, "base.block.grave")
  local grave = game.block_entity(at)
  for _, name in ipairs(INVENTORIES) do -- A mod may have given players more slots.
    if player.components[name] then game.change(grave, {[name] = {slots = player.components[name].slots}}) end
  end
  for _, slot in ipairs(slots) do swap_with(grave, slot) end
  set_owner(at, {ref = player.ref, name = player.name})
  game.set_data(at, {untouched = true})
  game.mark(player.ref, mark_name(at), at, {label = "base.grave.mark", icon = "base.item.poppy"})
  reminders[player.ref] = {"base.grave.left", at.x, at.y, at.z}
  game.say(reminders[player.ref], player.ref)
end)

game.on("respawn", function(event)
  if reminders[event.player] then game.say(reminders[event.player], event.player) end
  reminders[event.player] = nil
end)

-- The first time, things go back to their own slots, and what was there makes way. Whatever then fits goes in
-- the inventory, and the rest waits in the grave.
local function reclaim(player, at)
  local grave = game.block_entity(at)
  for _, slot in ipairs(game.data(at) and filled_slots(grave) or {}) do
    if slot.inventory ~= "workspace" then swap_with(player, slot) end
  end
  game.set_data(at, nil)
  for _, slot in ipairs(filled_slots(grave)) do
    local stack = game.slot(slot)
    game.set_slot(slot, stack, game.give(player, stack))
  end
  game.particles("sparkle", at)
  game.play("pick_up", at)
  if #filled_slots(grave) > 0 then return game.say("base.grave.full", player) end
  forget(at)
  game.set(at, game.block(game.get(at)).fluid or "base.block.air")
end

-- Says whether it was theirs to open.
local function visit(event)
  local owner = owner_of(event.at)
  local is_theirs = not owner or owner.ref == event.player
  if is_theirs then reclaim(event.player, event.at) end
  if not is_theirs then game.say({"base.grave.anothers", {text = owner.name}}, event.player) end
  return is_theirs
end

game.on("use", "base.block.grave", function(event)
  visit(event)
  return false
end)

-- Digging does what using does, except that a creative player may clear another's away, and spill it.
game.on("break", "base.block.grave", function(event)
  return not visit(event) and hand.is_creative(event.player)
end)

game.on("change", "base.block.grave", function(event)
  local block = game.get(event.at)
  if block and not game.is(block, "base.block.grave") then forget(event.at) end
end)
