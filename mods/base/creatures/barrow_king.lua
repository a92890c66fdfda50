-- The Barrow King's fight. At two thirds of his health he raises his household. At one third he does it
-- again, quickens, and begins to strike the floor, which hurts all who stand near: jump, or get away.
local blocks = require("lib.blocks")
local places = require("lib.places")

local KING, BAR = "base.entity.barrow_king", "base.form.barrow_king"
local PHASES = {
  {below = 2 / 3, says = "base.king.rise", raises = {"ghoul", "ghoul"}},
  {below = 1 / 3, says = "base.king.rage", raises = {"ghoul", "bone_archer"}, rages = true},
}
local GRAVES = {{3, 0}, {-3, 0}, {0, 3}, {0, -3}, {2, 2}, {-2, -2}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}
local QUAKE_SECONDS, QUAKE_RANGE, QUAKE_DAMAGE = 7, 5, 6
local QUAKE_WARNING = 1 -- As long as the animation takes to bring the sword down.
local OFF_THE_FLOOR, FIGHT_RANGE = 0.3, 24

local function players_near(king, range)
  local near = {}
  for _, ref in ipairs(game.players()) do
    local at = game.entity(ref).position
    local distance = math.sqrt((at.x - king.position.x) ^ 2 + (at.z - king.position.z) ^ 2)
    if at.world == king.position.world and distance <= range then
      table.insert(near, {ref = ref, above = at.y - king.position.y})
    end
  end
  return near
end

-- His health shows to those who are near, from the first blow until they have left.
local function show_bar(king, range)
  local near = {}
  for _, player in ipairs(players_near(king, range)) do
    near[player.ref] = true
    game.show_form(player.ref, BAR, king.ref)
  end
  for _, viewer in ipairs(game.form_viewers(BAR, king.ref)) do
    if not near[viewer] then game.hide_form(viewer, BAR) end
  end
  if next(near) then game.timer("show_bar", 1, king.ref) end
end

game.on("timer", "show_bar", function(event) show_bar(game.entity(event.entity), FIGHT_RANGE) end)

local function free_graves(king)
  local free, feet = {}, places.block_of(places.moved(king.position, 0, 0.5, 0))
  for _, step in ipairs(GRAVES) do
    for _, rise in ipairs({0, -1, 1}) do
      local at = places.moved(feet, step[1], rise, step[2])
      if blocks.can_stand(at) then
        table.insert(free, places.floor_of(at))
        break
      end
    end
  end
  return free
end

local function begin(phase, king, fight)
  game.speak(king.ref, phase.says)
  game.animate(king.ref, "summon")
  game.play("barrow_king_roar", king.position)
  local graves = free_graves(king)
  for i, kind in ipairs(phase.raises) do
    local at = graves[i] or king.position
    table.insert(fight.household, game.spawn("base.entity." .. kind, at, {brain = {cone = 360}}))
    game.particles("grave_dust", places.moved(at, 0, 1, 0))
  end
  if phase.rages then
    game.change(king.ref, {walker = {run = 4.2}, brain = {attack = {rest = 0.7}}})
  end
end

game.on("hurt", KING, function(event)
  local king = game.entity(event.entity)
  local health = king.components.health
  local left = (health.current - event.amount) / health.max
  local fight = game.data(king.ref) or {phase = 0, household = {}}
  while left > 0 and PHASES[fight.phase + 1] and left < PHASES[fight.phase + 1].below do
    fight.phase = fight.phase + 1
    begin(PHASES[fight.phase], king, fight)
  end
  if fight.phase == #PHASES and not fight.quaking then
    fight.quaking = true
    game.timer("raise_sword", QUAKE_SECONDS / 2, king.ref)
  end
  game.set_data(king.ref, fight)
  game.set_form(BAR, king.ref, {health = math.max(left, 0)})
  show_bar(king, FIGHT_RANGE)
end)

-- With nobody there he leaves off, and the next blow starts him again.
game.on("timer", "raise_sword", function(event)
  local king, fight = game.entity(event.entity), game.data(event.entity)
  fight.quaking = #players_near(king, FIGHT_RANGE) > 0
  game.set_data(king.ref, fight)
  if not fight.quaking then return end
  game.animate(king.ref, "quake")
  game.play("barrow_king_idle", king.position)
  game.timer("quake", QUAKE_WARNING, king.ref)
end)

game.on("timer", "quake", function(event)
  local king = game.entity(event.entity)
  game.timer("raise_sword", QUAKE_SECONDS, king.ref)
  game.play("barrow_king_quake", king.position)
  for step = 1, 12 do
    local angle, radius = step * math.pi / 6, QUAKE_RANGE * (step % 2 == 0 and 0.9 or 0.55)
    local at = places.moved(king.position, radius * math.cos(angle), 0.3, radius * math.sin(angle))
    game.particles("grave_dust", at)
  end
  for _, player in ipairs(players_near(king, QUAKE_RANGE)) do
    local stands = player.above < OFF_THE_FLOOR and player.above > -2
    if stands then game.hurt(player.ref, QUAKE_DAMAGE, "blow", king.ref) end
  end
end)

-- Those whom he raised fall with him.
game.on("death", KING, function(event)
  for _, viewer in ipairs(game.form_viewers(BAR, event.entity)) do game.hide_form(viewer, BAR) end
  for _, ref in ipairs((game.data(event.entity) or {household = {}}).household) do
    if game.entity(ref) then game.change(ref, {health = {current = 0}}) end
  end
end)
