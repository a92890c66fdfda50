// Every event as scripts see it. The reference page and the language server's definitions come from here too.
#include "script/api.h"

const EventInfo EVENTS[GAME_EVENT_KINDS] = {
    [ON_START] = {"start", "", "", "The game has started, or the mods were reloaded.", NULL},
    [ON_TICK] = {"tick", "", "", "40 times a second.", NULL},
    [ON_JOIN] = {"join", "player world first", "", "A player has come in.", "turns away a guest"},
    [ON_LEAVE] = {"leave", "player world", "", "A guest is about to go.", NULL},
    [ON_CHAT] = {"chat", "player text to", "", "A player is about to say something.", "keeps it back"},
    [ON_PLACE] = {"place", "player at block face stack", "block item tag",
                  "A player has placed a block, which is there now.", "takes it back"},
    [ON_BREAK] = {"break", "player at block face stack", "block item tag",
                  "A player is about to break a block.", "keeps it"},
    [ON_USE] = {"use", "player at block face entity stack", "block item entity tag",
                "A player uses what is in hand, on a block, an entity or nothing. A block with its own "
                "listener is `usable`.",
                "places and picks up nothing"},
    [ON_PICK_UP] = {"pick_up", "player entity stack", "item tag", "A player is about to pick up a stack.",
                    "leaves it lying"},
    [ON_NEIGHBOUR] = {"neighbour", "at block face from", "block tag",
                      "The block beside this one has changed.", "keeps it from later listeners"},
    [ON_RANDOM_TICK] = {"random_tick", "at block", "block tag",
                        "Comes by chance, about once a minute, to each such block within 96 blocks of a "
                        "player. It needs a filter.",
                        NULL},
    [ON_TIMER] = {"timer", "name data late at block entity cell", "name block entity cell tag",
                  "One of this mod's timers is due. A bare filter is the timer's name.", NULL},
    [ON_CELL_LOAD] = {"cell_load", "world cell", "cell",
                      "A cell in a player's range is all there. It comes again after a reload.", NULL},
    [ON_CELL_ENTER] = {"cell_enter", "player world cell", "cell", "A player has come into it, in any way.",
                       NULL},
    [ON_CELL_TICK] = {"cell_tick", "world cell", "cell", "Each tick, from its load to its release.", NULL},
    [ON_CELL_LEAVE] = {"cell_leave", "player world cell", "cell", "That player has gone out of it.", NULL},
    [ON_CELL_RELEASE] = {"cell_release", "world cell", "cell", "It is about to leave memory.", NULL},
    [ON_WRAP] = {"wrap", "player world cell from_cell", "", "A player has crossed into another cell.", NULL},
    [ON_PRESS] = {"press", "player id stack", "action", "A player has pressed a mod's action.",
                  "keeps it from later listeners"},
    [ON_RELEASE] = {"release", "player id stack", "action", "And has let it go.",
                    "keeps it from later listeners"},
    [ON_COMMAND] = {"command", "player id args", "command",
                    "A mod's console command. Return a table of fields, or some text, for the reply.",
                    "fails it, with the next value as the reason"},
    [ON_CHANGE] = {"change", "at block old", "block tag",
                   "Such a block has come, gone or changed its state, in any way but by being generated. It "
                   "needs a filter.",
                   NULL},
    [ON_TOUCH] = {"touch", "entity player at block", "block tag",
                  "A body's feet have come into this block. It needs a filter.", NULL},
    [ON_SHOOT] = {"shoot", "player stack amount", "item tag", "A player lets go of an item that has `draw`.",
                  NULL},
    [ON_EAT] = {"eat", "player stack", "item tag", "A player is about to swallow it.", "keeps it"},
    [ON_HURT] = {"hurt", "entity player amount cause by", "entity tag", "It is about to lose health.",
                 "spares it"},
    [ON_DEATH] = {"death", "entity player cause by", "entity tag",
                  "It has no health left. Unless it is a player, it then drops what it carries and is gone.",
                  NULL},
    [ON_RESPAWN] = {"respawn", "player world", "", "A dead player is back, where new players begin.", NULL},
    [ON_FORM] = {"form", "player id entity at block widget value", "form",
                 "A player has pressed a form's button, or changed its field.", "keeps the old value"},
    [ON_FORM_CLOSE] = {"form_close", "player id entity at block", "form", "A player's form has closed.",
                       NULL},
    [ON_INVENTORY] = {"inventory", "player entity at block", "entity block tag",
                      "A player has moved items into or out of it, through a form.", NULL},
    [ON_CRAFT] = {"craft", "player id stack", "recipe item tag",
                  "A player has made something on a crafting grid.", NULL},
    [ON_SPAWN] = {"spawn", "entity", "entity tag", "An entity has been made, by any means but loading.",
                  NULL},
    [ON_ARRIVE] = {"arrive", "entity name", "entity tag",
                   "It has reached the place that it was travelling to.", NULL},
    [ON_GIVE_UP] = {"give_up", "entity name cause", "entity tag",
                    "It has no way to that place, and has stopped trying.", NULL},
    [ON_CONTACT] = {"contact", "entity player by", "entity tag", "Its body has begun to touch another.",
                    NULL},
    [ON_SIGHT] = {"sight", "entity by", "entity tag", "It has caught sight of another.",
                  "makes it take no notice"},
    [ON_ACTIVITY] = {"activity", "entity name", "entity tag",
                     "It has turned to another part of its schedule.", NULL},
    [ON_DOOR] = {"door", "entity player by", "entity tag", "It is about to go through the door `by`.",
                 "keeps it out"},
    [ON_CRIME] = {"crime", "entity player by cause", "entity tag", "`by` has seen its theft or assault.",
                  "forgives it"},
    [ON_BREED] = {"breed", "entity by player", "entity tag", "Two animals are about to have young.",
                  "stops them"},
    [ON_TALK] = {"talk", "id player entity name", "dialogue entity tag",
                 "A player has reached a line of a dialogue.", NULL},
    [ON_TRADE] = {"trade", "player entity stack", "entity item tag",
                  "A player is about to get a stack by barter.", "refuses it"},
    [ON_QUEST] = {"quest", "id player name", "quest", "A quest has begun, reached a step, or ended.", NULL},
    [ON_SIGNAL] = {"signal", "name player entity data", "name",
                   "A script, a dialogue or a quest has raised this signal.", NULL},
    [ON_CONDITION] = {"condition", "name player entity data", "name",
                      "A dialogue or a quest asks this mod whether its condition of that name holds. Return "
                      "true if it does.",
                      NULL},
};

// Every field has these parameters, and few need them all.
#define PUSH(name)                                                                                           \
    static void name(lua_State *L, __attribute__((unused)) const Sim *sim, const GameEvent *event)

static void push_cell_place(lua_State *L, const StreamedWorld *place, CellPos cell) {
    lua_createtable(L, 0, 3);
    table_set_text(L, "world", place->world->path);
    table_set_integer(L, "x", cell.x);
    table_set_integer(L, "z", cell.z);
}

PUSH(player) { lua_pushstring(L, event->player ? event->player->entity->ref : NULL); }
PUSH(world) { lua_pushstring(L, event->place->world->path); }
PUSH(first) { lua_pushboolean(L, event->first); }
PUSH(at) {
    if (event->block) push_block_place(L, event->place, event->at);
    else lua_pushnil(L);
}
PUSH(from) { push_block_place(L, event->place, event->from); }
PUSH(block) { lua_pushstring(L, event->block ? content_block_id(sim->content, event->block) : NULL); }
PUSH(old) { lua_pushstring(L, content_block_id(sim->content, event->old)); }
PUSH(face) { lua_pushstring(L, event->block && event->face < FACE_COUNT ? FACE_NAMES[event->face] : NULL); }
PUSH(stack) { push_stack(L, sim, event->stack); }
PUSH(entity) { lua_pushstring(L, event->entity); }
PUSH(name) { lua_pushstring(L, event->name); }
PUSH(data) { values_push_json(L, event->data); }
PUSH(late) { lua_pushnumber(L, (double)event->late / TICKS_PER_SECOND); }
PUSH(cell) {
    if (event->place && !event->entity) push_cell_place(L, event->place, event->cell);
    else lua_pushnil(L);
}
PUSH(from_cell) { push_cell_place(L, event->place, event->from_cell); }
PUSH(id) { lua_pushstring(L, event->subjects[0]->id); }
PUSH(amount) { lua_pushnumber(L, event->amount); }
PUSH(cause) { lua_pushstring(L, event->cause); }
PUSH(by) { lua_pushstring(L, event->by); }
PUSH(widget) { lua_pushstring(L, event->widget); }
PUSH(args) {
    lua_newtable(L);
    for (size_t i = 0; event->words[i]; i++) table_set_item(L, i, event->words[i]);
}

static const EventField FIELDS[] = {
    {"player", "string", "the player's RefID; nil if the entity is no player, and for a server's console",
     player},
    {"world", "string", "its path", world},
    {"first", "boolean", "whether it is the player's first time in this save", first},
    {"at", "Point?", "the block's place, if there is a block", at},
    {"from", "Point", "the place of the block that changed", from},
    {"block", "string?", "the block's state", block},
    {"old", "string", "the state before; by now the block may have changed again", old},
    {"face", "string?", "the side of it: up, down, north, south, east or west", face},
    {"stack", "Stack?", "what is in the player's hand, or is being picked up", stack},
    {"entity", "string?", "the entity's RefID", entity},
    {"name", "string", "of the timer, the errand, the activity, the line, the step or the signal", name},
    {"text", "string", "what the player wrote", name},
    {"to", "string?", "the RefID of the one player that it is for", by},
    {"data", "any", "what the timer was set with, or the signal or the condition was given", data},
    {"late", "number", "seconds since it was due, if its cell or its mod was away", late},
    {"cell", "Cell", "which cell", cell},
    {"from_cell", "Cell", "the one before", from_cell},
    {"id", "string", "of the action, command, form, recipe, dialogue or quest", id},
    {"amount", "number", "the health, after armour; or how far the item was drawn, from 0 to 1", amount},
    {"cause", "string", "a word for the harm, such as fall, blow, shot, fire, drowning or hunger", cause},
    {"by", "string?", "the RefID of whoever did it, or of the other party", by},
    {"widget", "string", "its name in the form", widget},
    {"value", "any", "what it holds now", data},
    {"args", "string[]", "its arguments, with each PATH spelt out in full and loaded", args},
};

const EventField *event_next_field(const char **cursor) {
    *cursor += strspn(*cursor, " ");
    size_t size = strcspn(*cursor, " ");
    for (const EventField *field = FIELDS; size && field < FIELDS + COUNT_OF(FIELDS); field++)
        if (strncmp(field->name, *cursor, size) == 0 && !field->name[size]) {
            *cursor += size;
            return field;
        }
    return NULL;
}

GameEventKind event_read_kind(lua_State *L, const char *wanted) {
    NearMatch near = {.word = wanted};
    for (GameEventKind kind = 0; kind < GAME_EVENT_KINDS; kind++) {
        if (text_equal(EVENTS[kind].name, wanted)) return kind;
        near_match_offer(&near, EVENTS[kind].name);
    }
    script_fail(L, "no event \"%.64s\"%s", wanted, near_match_hint(&near));
}

void event_push(lua_State *L, const Sim *sim, const GameEvent *event) {
    lua_newtable(L);
    const char *cursor = EVENTS[event->kind].fields;
    for (const EventField *field = NULL; (field = event_next_field(&cursor));) {
        field->push(L, sim, event);
        lua_setfield(L, -2, field->name);
    }
}
