-- A machine with two inputs, which puffs steam from its spout.
local machine = require("things.machine")
local places = require("lib.places")

machine {
  block = "base.block.kettle",
  form = "base.form.kettle",
  recipes = "base.recipe_kind.brewing",
  inputs = {0, 1}, fuel = 2, output = 3,
  while_lit = function(at, properties)
    local front = places.STEPS[properties.facing]
    game.particles("steam", places.moved(at, 0.5 + front[1] * 0.5, 0.85, 0.5 + front[3] * 0.5))
    game.play("brew", at)
  end,
}
