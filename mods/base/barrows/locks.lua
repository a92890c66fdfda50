-- A lock in a wall of bars. Its key opens it for everyone and for good, and is spent.
local blocks = require("lib.blocks")
local hand = require("lib.hand")
local places = require("lib.places")

local GRILLES, MOST_BARS = "base.tag.grilles", 64

local function raise_bars(lock)
  local queue = {lock}
  for count, at in ipairs(queue) do
    if count > MOST_BARS * #places.SIDES then return end
    if blocks.at(at).is[GRILLES] and game.loaded(at) then
      game.set(at, "base.block.air")
      game.particles("base.particle.smoke", at)
      for _, side in ipairs(places.SIDES) do queue[#queue + 1] = places.beside(at, side) end
    end
  end
end

local function lock(block, key)
  game.on("use", block, function(event)
    if game.take(event.player, key, 1) == 1 or hand.is_creative(event.player) then
      game.play("base.cue.metal_toggle", event.at)
      game.play("base.cue.rockfall", event.at)
      raise_bars(event.at)
    else
      game.play("base.cue.metal_strike", event.at)
      game.say({"base.lock.needs", key}, event.player)
    end
    return false
  end)
end

game.on("use", "base.block.grille", function(event)
  game.say("base.lock.bars", event.player)
  return false
end)

lock("base.block.iron_lock", "base.item.iron_key")
lock("base.block.gold_lock", "base.item.gold_key")

return lock
