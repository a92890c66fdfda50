-- Each cell gets data and a timer, which must leave memory with it.
game.on("cell_load", function(event)
  game.set_data(event.cell, {visits = (game.data(event.cell) or {visits = 0}).visits + 1})
  game.timer("later", 30, event.cell)
end)
