game.on("use", "chime", function(event)
  game.set_data(event.at, (game.data(event.at) or 0) + 1)
  game.give(event.player, "token")
  game.timer("echo", 2)
  return false
end)

game.on("timer", function()
  game.set_data((game.data() or 0) + 1)
end)

game.define("command", "rings", {
  summary = "tells how often the chime has rung and echoed",
  on_command = function() return {rings = game.data("0,201,-2"), echoes = game.data() or 0} end,
})
