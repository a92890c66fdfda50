game.paint("terraces", function(canvas)
  local top = -1 - math.floor(canvas:chance(canvas.x, canvas.z, 1) * 4)
  canvas:fill(canvas.x, -16, canvas.z, canvas.x + 15, top, canvas.z + 15, "base.block.stone")
end)
