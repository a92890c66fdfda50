-- A sign's words are in its entity's `label`, which the game draws on the board. The form has a field a line.
local LINES = 4

local function edit(event)
  local text = game.entity(game.block_entity(event.at)).components.label.text
  local next_line, values = (text .. "\n"):gmatch("(.-)\n"), {}
  for line = 1, LINES do values["line_" .. line] = next_line() or "" end
  game.set_form("base.form.sign", event.at, values)
  game.open_form(event.player, "base.form.sign", event.at)
end

game.on("place", "base.block.sign", edit)
game.on("use", "base.block.sign", function(event)
  edit(event)
  return false
end)

game.on("form", "base.form.sign", function(event)
  local values, lines = game.form("base.form.sign", event.entity), {}
  values[event.widget] = event.value
  for line = 1, LINES do lines[line] = (values["line_" .. line] or ""):gsub("%c", " ") end
  local text = table.concat(lines, "\n"):gsub("\n+$", "")
  game.change(event.entity, {label = {text = text}})
end)
