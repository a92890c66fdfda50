-- A training dummy: an entity with health, which tells what each blow did, and mends when left alone.
-- It is placed as a block, so that it stands and faces as blocks do, and then comes to life.
local hand = require("lib.hand")
local places = require("lib.places")

local MEND_SECONDS = 6

game.on("place", "base.block.dummy", function(event)
  game.set(event.at, game.block(event.block).fluid or "base.block.air")
  local look = game.state(event.block, {wet = false})
  game.spawn("base.entity.dummy", places.floor_of(event.at), {puppet_spawner = {block = look}})
end)

game.on("hurt", "base.entity.dummy", function(event)
  game.timer("mend", MEND_SECONDS, event.entity)
  if event.by then game.say({"base.dummy.hit", ("%.1f"):format(event.amount)}, event.by) end
end)

game.on("timer", "mend", function(event)
  game.change(event.entity, {health = {current = game.entity(event.entity).components.health.max}})
end)

game.on("death", "base.entity.dummy", function(event)
  game.drop(game.entity(event.entity).position, "base.item.dummy")
end)

-- An empty hand takes it up again.
game.on("use", "base.entity.dummy", function(event)
  if event.stack then return end
  game.remove(event.entity)
  hand.give(event.player, "base.item.dummy")
  return false
end)
