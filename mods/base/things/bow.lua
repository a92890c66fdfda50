-- An item with the tag `bows` shoots any with the tag `arrows`, which can be picked up again.
local hand = require("lib.hand")

local LEAST_DRAW, FULL_SPEED, FULL_DAMAGE = 0.15, 50, 8

local function find_arrow(player)
  for _, stack in ipairs(game.entity(player).components.inventory.items) do
    if game.is(stack.id, "base.tag.arrows") then return stack end
  end
end

hand.on_use("base.tag.bows", function(event)
  if hand.is_creative(event.player) or find_arrow(event.player) then return end
  game.say("base.bow.no_arrows", event.player)
  return true
end)

game.on("shoot", "base.tag.bows", function(event)
  local player, draw = event.player, event.amount
  local arrow, is_free = find_arrow(player), hand.is_creative(player)
  if draw < LEAST_DRAW or not (arrow or is_free) then return end
  game.shoot(player, arrow or "base.item.arrow", FULL_SPEED * draw, FULL_DAMAGE * draw * draw)
  if not is_free then game.set_slot({ref = player, slot = arrow.slot}, arrow, arrow.count - 1) end
  hand.wear(player)
end)
