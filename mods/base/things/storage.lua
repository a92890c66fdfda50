-- Chests, barrels and crates. Each block has an entity with an inventory, which a form shows.
local blocks = require("lib.blocks")

-- Opens the form when the block or entity type is used. A block with the property `open` lifts its lid.
local function storage(holder_type, form)
  local function move_lid(event, holder, open)
    if not game.is(event.block or game.entity(holder).base, holder_type) then return end
    game.play(open and "base.cue.chest_open" or "base.cue.chest_close", holder)
    if not event.at or not game.loaded(event.at) then return end
    if blocks.at(event.at).properties.open ~= nil then blocks.change(event.at, {open = open}) end
  end

  game.on("use", holder_type, function(event)
    local holder = event.entity or event.at
    if game.open_form(event.player, form, holder) and #game.form_viewers(form, holder) == 1 then
      move_lid(event, holder, true)
    end
    return false
  end)

  game.on("form_close", form, function(event)
    if not event.entity or not game.entity(event.entity) then return end -- It has been broken.
    if #game.form_viewers(form, event.entity) == 0 then move_lid(event, event.entity, false) end
  end)
end

storage("base.block.chest", "base.form.chest")
storage("base.entity.chest", "base.form.chest") -- One that was spawned, and has a body.
storage("base.block.barrel", "base.form.barrel")
storage("base.block.crate", "base.form.crate")

return storage
