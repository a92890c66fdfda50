-- A bed is where its last user wakes after dying, and where the night is passed.
-- To be in bed is to have the form `sleep` open, so leaving, dying and reloading need no care here.
local blocks = require("lib.blocks")
local places = require("lib.places")

local FORM = "base.form.sleep"
local DUSK, DAWN, MORNING = 18.5, 5.5, 6.5
local DOZE_SECONDS, MATTRESS = 2.5, 9 / 16
local YAW_TO_FOOT = {north = 180, east = 270, south = 0, west = 90}

local function is_night()
  local _, hour = game.time()
  return hour >= DUSK or hour < DAWN
end

local function count_sleepers()
  local asleep, all = #game.form_viewers(FORM), game.sleepers()
  game.set_form(FORM, nil, {news = asleep < all and {"base.bed.waiting", asleep, all} or "base.bed.asleep"})
  return asleep, all
end

local function set_home(player, at)
  game.set_data(player, at and {bed = at})
  if not at then return game.unmark(player, "bed") end
  game.mark(player, "bed", at, {label = "base.bed.mark", icon = "base.item.bed"})
end

local function home_of(player)
  return (game.data(player) or {}).bed
end

game.on("use", "base.block.bed", function(event)
  local player, bed = event.player, blocks.describe(event.block)
  local head = bed.properties.part == "head" and event.at or places.beside(event.at, bed.pair)
  if blocks.at(head).type ~= bed.type then head = event.at end -- Half a bed, which a command has put there.
  local old = home_of(player)
  if not old or places.path(old) ~= places.path(head) then game.say("base.bed.home", player) end
  set_home(player, head)
  if not is_night() then
    game.say("base.bed.by_day", player)
  elseif game.open_form(player, FORM) then
    if blocks.can_stand(places.beside(head, "up")) then
      game.move(player, places.moved(head, 0.5, MATTRESS, 0.5), YAW_TO_FOOT[bed.properties.facing])
    end
    game.play("sleep", head)
    count_sleepers()
    game.timer("doze", DOZE_SECONDS)
  end
  return false
end)

game.on("timer", "doze", function()
  local asleep, all = count_sleepers()
  if asleep == 0 then return end
  if is_night() and asleep < all then return game.timer("doze", 1) end
  if is_night() then game.set_time(MORNING) end
  for _, player in ipairs(game.form_viewers(FORM)) do
    game.close_form(player)
    game.say("base.bed.morning", player)
  end
end)

game.on("hurt", "base.entity.player", function(event)
  for _, sleeper in ipairs(game.form_viewers(FORM)) do
    if sleeper == event.player then game.close_form(sleeper) end
  end
end)

-- Beside either half, or failing that on top.
local function room_by(head)
  local halves = {head, places.beside(head, blocks.at(head).pair)}
  for _, rise in ipairs({0, -1, 1}) do
    for _, half in ipairs(halves) do
      for _, side in ipairs(places.LEVEL_SIDES) do
        local at = places.moved(places.beside(half, side), 0, rise, 0)
        if blocks.can_stand(at) then return at end
      end
    end
  end
end

-- The player is held at the bed until its ground is there. `start` is where to go if it is no use.
local function arrive(player, start)
  local bed = home_of(player)
  if not bed then return end
  if not game.loaded(bed) then return game.timer("arrive", 0.05, player, start) end
  local is_there = blocks.at(bed).type == "base.block.bed"
  local spot = is_there and room_by(bed)
  game.move(player, spot and places.floor_of(spot) or start)
  if not spot then game.say(is_there and "base.bed.blocked" or "base.bed.missing", player) end
  if not is_there then set_home(player, nil) end
end

game.on("respawn", function(event)
  local bed = home_of(event.player)
  if not bed then return end
  local start = game.entity(event.player).position
  game.move(event.player, places.moved(bed, 0.5, MATTRESS, 0.5))
  arrive(event.player, start)
end)

game.on("timer", "arrive", function(event) arrive(event.entity, event.data) end)
