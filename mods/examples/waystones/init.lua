-- Use a waystone to make it home, and press R to return there. Use one while holding a shard, and the shard
-- remembers it instead, for one journey.
local travel = require("travel")

game.define("component", "traveller", {defaults = {home = false, rested = true}})
game.patch("base.entity.player", {components = {traveller = {}}})

local function traveller(player)
  return game.entity(player).components.traveller
end

game.define("block", "waystone", {
  hardness = 3,
  light = {4, 7, 12},
  on_place = function(event)
    local number = (game.data() or 0) + 1
    game.set_data(number)
    game.set_data(event.at, "Waystone " .. number)
  end,
  on_use = function(event)
    if event.stack and game.is(event.stack.id, "shard") then
      game.set_data({ref = event.player, slot = "hand"}, event.at)
      game.say("The shard hums.", event.player)
    else
      game.change(event.player, {traveller = {home = event.at}})
      game.say((game.data(event.at) or "This waystone") .. " is now home.", event.player)
    end
  end,
})

game.define("item", "shard", {
  texture = "base.texture.crystal_cluster",
  stack = 1,
  on_use = function(event)
    local stone = game.data({ref = event.player, slot = "hand"})
    if stone and not game.is(event.block, "waystone") then
      travel.to_stone(event.player, stone, function() game.take(event.player, event.stack) end)
    end
  end,
})

game.define("action", "recall", {
  keys = {"key.r"},
  on_press = function(event)
    local state = traveller(event.player)
    if not state.home then return game.say("Use a waystone first.", event.player) end
    if not state.rested then return game.say("You are still dizzy.", event.player) end
    game.change(event.player, {traveller = {rested = false}})
    game.timer("rest", 10, event.player)
    travel.to_stone(event.player, state.home)
  end,
})

game.on("timer", "rest", function(event)
  game.change(event.entity, {traveller = {rested = true}})
end)

game.define("command", "home", {
  summary = "tells where the player's waystone is",
  on_command = function(event)
    local home = traveller(event.player).home
    if not home then return false, "you have no home yet" end
    return {home = home}
  end,
})

-- What a mod that depends on this one gets from game.import.
return {to_stone = travel.to_stone}
