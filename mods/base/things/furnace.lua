local machine = require("things.machine")
local places = require("lib.places")

machine {
  block = "base.block.furnace",
  form = "base.form.furnace",
  recipes = "base.recipe_kind.smelting",
  inputs = {0}, fuel = 1, output = 2,
  while_lit = function(at, properties)
    local front = places.STEPS[properties.facing]
    game.particles("smoke", places.moved(at, 0.5, 1.1, 0.5))
    game.particles("flame", places.moved(at, 0.5 + front[1] * 0.55, 0.3, 0.5 + front[3] * 0.55))
    game.play("furnace_crackle", at)
  end,
}
