-- Levers, buttons and pressure plates. All that a source has to do is set its property `on`: wire.lua hears.
local blocks = require("lib.blocks")
local pace = require("lib.pace")
local places = require("lib.places")

local BUTTON_SECONDS, WEIGH_SECONDS = 1.5, 0.4

local function switch(at, on, cue)
  if blocks.change(at, {on = on}) then game.play(cue, at) end
end

game.on("use", "base.block.lever", function(event)
  switch(event.at, not blocks.describe(event.block).properties.on, "lever")
  return false
end)

game.on("use", "base.block.push_button", function(event)
  switch(event.at, true, "button")
  return false
end)

-- By `change`, so that one which a script or a command has pressed comes up again too.
local function when_pressed(block, timer, seconds)
  game.on("change", block, function(event)
    local now = blocks.at(event.at)
    if now.type == block and now.properties.on then game.timer(timer, seconds, event.at) end
  end)
end

when_pressed("base.block.push_button", "spring", BUTTON_SECONDS)
when_pressed("base.block.pressure_plate", "weigh", WEIGH_SECONDS)

game.on("timer", "spring", function(event)
  if not pace.ready("spring", event.at) then return end
  switch(event.at, false, "button")
  pace.spend(4000)
end)

game.on("touch", "base.block.pressure_plate", function(event)
  if game.loaded(event.at) then switch(event.at, true, "button") end
end)

local function is_weighed_down(at)
  for _, ref in ipairs(game.near(places.floor_of(at), 1.25)) do
    if places.path(places.block_of(game.entity(ref).position)) == places.path(at) then return true end
  end
  return false
end

-- It rises on being found empty twice running, which gives time to get through a door.
game.on("timer", "weigh", function(event)
  if not pace.ready("weigh", event.at) then return end
  local is_empty, was_empty = not is_weighed_down(event.at), event.data
  pace.spend(30000)
  if is_empty and was_empty then return switch(event.at, false, "button") end
  game.timer("weigh", WEIGH_SECONDS, event.at, is_empty)
end)
