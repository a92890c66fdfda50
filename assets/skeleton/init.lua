-- Save any file of this mod while the game runs, and the change is there at once.
-- .ninefold/reference.md lists all that a script can do.

game.on("use", "chime", function(event)
  local rings = (game.data(event.at) or 0) + 1
  game.set_data(event.at, rings)
  game.say("Ding! That makes " .. rings .. ".", event.player)
end)
