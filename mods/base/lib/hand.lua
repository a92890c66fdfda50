-- Using, spending and exchanging what a player holds. A creative player spends nothing.
local hand = {}

local function slot_of(player)
  return {ref = player, slot = "hand"}
end

function hand.is_creative(player)
  return game.entity(player).components.player.creative
end

-- Listens for the use of an item, unless it is aimed at a block with a use of its own, such as a door.
-- `act` returns true if it did something.
function hand.on_use(item_or_tag, act)
  game.on("use", item_or_tag, function(event)
    if event.block and game.block(event.block).usable then return end
    if act(event) then return false end
  end)
end

-- What does not fit falls at their feet.
function hand.give(player, item, count)
  game.drop(game.entity(player).position, item, game.give(player, item, count))
end

function hand.spend(player)
  local held = game.slot(slot_of(player))
  if not hand.is_creative(player) then game.set_slot(slot_of(player), held, held.count - 1) end
end

-- Turns one of what they hold into another item.
function hand.exchange(player, item)
  hand.spend(player)
  if not game.slot(slot_of(player)) then return game.set_slot(slot_of(player), item) end
  if hand.is_creative(player) then game.take(player, item) end -- One is all that they need.
  hand.give(player, item)
end

function hand.wear(player)
  game.wear(slot_of(player))
end

return hand
