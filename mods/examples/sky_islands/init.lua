local WORLD = "/" .. game.mod .. ".dimension.sky/islands"
local SHRINE = {x = 256.5, y = 69, z = 8.5, world = WORLD}

game.define("command", "sky", {
  summary = "goes to the sky islands, or back",
  on_command = function(event)
    local here = game.entity(event.player).position
    if here.world == WORLD then return game.move(event.player, game.data(event.player) or SHRINE) end
    game.set_data(event.player, here)
    game.move(event.player, SHRINE, 0)
  end,
})

game.on("cell_enter", "shrine", function(event)
  local data = game.data(event.cell)
  data.visits = data.visits + 1
  game.set_data(event.cell, data)
  game.say("You feel lighter. This is visit " .. data.visits .. " to the shrine.", event.player)
end)

game.on("cell_leave", "shrine", function(event) game.say("You feel heavier.", event.player) end)

-- The shrine catches whoever falls near it.
game.on("cell_tick", "shrine", function()
  for _, player in ipairs(game.players()) do
    local at = game.entity(player).position
    if at.world == WORLD and at.y < -50 then game.move(player, SHRINE, 0) end
  end
end)
