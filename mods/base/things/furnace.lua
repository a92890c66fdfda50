-- Its glow is in blocks/furnace.json, and its smoke comes `from` it in particles/.
local machine = require("things.machine")

machine {
  block = "base.block.furnace",
  form = "base.form.furnace",
  recipes = "base.recipe_kind.smelting",
  inputs = {0}, fuel = 1, output = 2,
  while_lit = function(at) game.play("furnace_crackle", at) end,
}
