-- The grid and the recipe book are all in the form.
game.on("use", "base.block.workbench", function(event)
  game.open_form(event.player, "base.form.workbench", event.at)
  return false
end)

game.on("craft", function(event) game.play("craft", event.player) end)
