local travel = {}

-- The stone may be far away, so its ground is loaded before anyone looks for it.
function travel.to_stone(player, stone, on_arrival)
  game.load(stone, stone, function()
    if not game.is(game.get(stone), "waystone") then return game.say("That waystone is gone.", player) end
    game.move(player, {x = stone.x + 0.5, y = stone.y + 1, z = stone.z + 0.5, world = stone.world})
    if on_arrival then on_arrival() end
  end)
end

return travel
