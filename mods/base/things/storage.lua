-- Chests, barrels and crates. Each block has an entity with an inventory, which a form shows.
local blocks = require("lib.blocks")

local LID_SECONDS = 2

local function has_lid(at)
  return at and game.loaded(at) and blocks.at(at).properties.open ~= nil
end

-- No `form_close` comes if the game ends with the form open, so a raised lid also looks for itself.
local function follow_viewers(form, at)
  local is_open = #game.form_viewers(form, at) > 0
  if has_lid(at) then blocks.change(at, {open = is_open}) end
  game.timer("lid", (is_open or not game.loaded(at)) and LID_SECONDS, at, form)
end

game.on("timer", "lid", function(event) follow_viewers(event.data, event.at) end)

-- Opens the form when the block or entity type is used. A block with the property `open` lifts its lid.
local function storage(holder_type, form)
  game.on("use", holder_type, function(event)
    local holder = event.entity or event.at
    if game.open_form(event.player, form, holder) and #game.form_viewers(form, holder) == 1 then
      game.play("base.cue.chest_open", holder)
      if not event.entity and has_lid(event.at) then follow_viewers(form, event.at) end
    end
    return false
  end)

  game.on("form_close", form, function(event)
    local holder = event.entity and game.entity(event.entity) -- Nil if it has been broken.
    if not holder or not game.is(event.block or holder.base, holder_type) then return end
    if #game.form_viewers(form, holder.ref) == 0 then game.play("base.cue.chest_close", holder.ref) end
    if has_lid(event.at) then follow_viewers(form, event.at) end
  end)
end

storage("base.block.chest", "base.form.chest")
storage("base.entity.chest", "base.form.chest") -- One that was spawned, and has a body.
storage("base.block.barrel", "base.form.barrel")
storage("base.block.crate", "base.form.crate")
storage("base.block.urn", "base.form.urn")

return storage
