-- A chime for each turn that a quest takes. The quests themselves are JSON.
local ENDINGS = {done = "quest_done", failed = "quest_failed"}

game.on("quest", function(event)
  local has_goals = (game.quest(event.player, event.id).goals or {})[1] ~= nil
  local cue = ENDINGS[event.name] or has_goals and "quest_step"
  if cue then game.play(cue, event.player) end
end)
