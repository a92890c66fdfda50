// Writes the API's tables out for people, and for the Lua language server.
#include "script/api.h"

static const struct {
    const char *name, *type, *doc;
} TYPES[] = {
    {"Point", "{x: number, y: number, z: number, world: string?}|number[]",
     "Coordinates. Without `world` they are in the world of the event being heard."},
    {"Place", "Point|string|{ref: string}",
     "A Point, or a path as the console reads it: `10,64,-3`, `~,~-1,~`, a RefID, `player`, or any of those "
     "after a world's path."},
    {"Slot", "{ref: string, slot: integer|\"hand\", inventory: string?}",
     "A stack, by its slot from 0. `hand` is the selected one, or a lying item's own. `inventory` may be "
     "`armour` or `workspace`."},
    {"Cell", "{x: integer, z: integer, world: string?}",
     "In cells of 128 blocks. It has no `y`, and holds data and timers as a block does."},
    {"Canvas", "CanvasMethods",
     "One column. It has `x` and `z`, its lowest corner; `bottom` and `top`; and the file's `settings`."},
    {"Stack", "{id: string, count: integer?, wear: integer?, data: table?, ref: string?}",
     "Items. `data` has a member for each mod. Only a unique item has a `ref`."},
    {"Phrase", "string|{text: string}|(string|number|{text: string})[]",
     "Text or a key of the language files, or a list of one and its arguments. Give what a player wrote as "
     "`{text = ...}`, which is never translated."},
    {"Entity", "{ref: string, base: string, path: string, position: Point, name: string?, components: table}",
     "As the console's `get` gives it. Only a player has a `name`."},
    {"Hit", "{distance: number, point: Point, at: Point?, block: string?, face: string?, entity: string?}",
     "What a ray met."},
    {"AssetKind", "\"texture\"|\"model\"|\"sound\"|\"animation\"", "What the pipeline makes."},
    {"Asset", "Image|Sound|table",
     "An Image has `width` and `height`, and a Sound `length`, `rate` and `channels`. A model or an "
     "animation is its JSON."},
};
static const char *const PHASES[] = {[ANY_TIME] = "",
                                     [WHILE_LOADING] = " Only while `init.lua` runs.",
                                     [WHILE_PLAYING] = "",
                                     [WHILE_LAND_LOADS] = ""};

// Steps over one "name: type" of a list, whose type may have commas within brackets.
static bool next_item(const char **cursor, int *name_size, int *size) {
    *cursor += *size;
    *cursor += strspn(*cursor, ", ");
    *name_size = (int)strcspn(*cursor, ":");
    *size = 0;
    for (int depth = 0; (*cursor)[*size] && (depth || (*cursor)[*size] != ','); ++*size)
        depth += (strchr("({<", (*cursor)[*size]) != NULL) - (strchr(")}>", (*cursor)[*size]) != NULL);
    return *size > 0;
}

// A | would end a table's cell.
static void add_cell(Text *out, const char *text) {
    for (; *text; text++) text_print(out, "%s%c", *text == '|' ? "\\" : "", *text);
}

static void write_event_rows(Text *out) {
    Map described = {0};
    Text fields = {0};
    text_print(
        out, "\n## Events\n\n| event | when | fields | filter | returning false |\n|---|---|---|---|---|\n");
    for (const EventInfo *event = EVENTS; event < EVENTS + GAME_EVENT_KINDS; event++) {
        text_print(out, "| `%s` | %s | %s | %s | %s |\n", event->name, event->doc, event->fields,
                   event->filters, event->cancelled ? event->cancelled : "");
        const char *cursor = event->fields;
        for (const EventField *field = NULL; (field = event_next_field(&cursor));)
            if (!map_insert(&described, TEXT_KEY(field->name))->number++)
                text_print(&fields, "| `%s` | `%s` | %s |\n", field->name, field->type, field->doc);
    }
    text_print(out, "\n| field | type | meaning |\n|---|---|---|\n%s", text_string(&fields));
    array_deinit(&fields);
    map_deinit(&described);
}

void scripts_write_reference(Text *out) {
    text_print(out, "# Lua reference\n\n`make docs` writes this page from the tables in `src/script`. "
                    "[lua.md](lua.md) has the rules. "
                    "`game.mod` is the\nmod's own id, and `game.null` is JSON's null.\n");
    for (const ApiSection *section = API; section->title; section++) {
        text_print(out, "\n## %s\n", section->title);
        for (const ApiFunction *function = section->functions; function->name; function++)
            text_print(out, "\n`%s(%s)%s%s`\\\n%s%s\n", function->name, function->parameters,
                       function->returns ? " -> " : "", function->returns ? function->returns : "",
                       function->doc, PHASES[function->phase]);
    }
    write_event_rows(out);
    text_print(out, "\n## Types\n\n| name | is | meaning |\n|---|---|---|\n");
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        text_print(out, "| %s | `", TYPES[i].name);
        add_cell(out, TYPES[i].type);
        text_print(out, "` | %s |\n", TYPES[i].doc);
    }
}

static void define_event_overloads(Text *out) {
    for (const EventInfo *event = EVENTS; event < EVENTS + GAME_EVENT_KINDS; event++)
        for (int filtered = 0; filtered <= (*event->filters != '\0'); filtered++)
            text_print(out, "---@overload fun(event: \"%s\", %slistener: fun(event: game.%s): any)\n",
                       event->name, filtered ? "filter: string, " : "", event->name);
}

static void define_function(Text *out, const ApiFunction *function) {
    Text names = {0};
    int name = 0, size = 0;
    text_print(out, "\n---%s%s\n", function->doc, PHASES[function->phase]);
    for (const char *at = function->parameters; next_item(&at, &name, &size);) {
        text_print(out, "---@param %.*s%.*s\n", name, at, size - name - 1, at + name + 1);
        text_print(&names, "%s%.*s", names.count ? ", " : "", name - (at[name - 1] == '?'), at);
    }
    size = 0;
    for (const char *at = function->returns ? function->returns : ""; next_item(&at, &name, &size);)
        text_print(out, "---@return%.*s %.*s\n", size - name - 1, at + name + 1, name, at);
    if (text_equal(function->name, "game.on")) define_event_overloads(out);
    if (text_equal(function->name, "game.set_data")) text_print(out, "---@overload fun(value: any)\n");
    text_print(out, "function %s(%s) end\n", function->name, text_string(&names));
    array_deinit(&names);
}

void scripts_write_definitions(Text *out) {
    text_print(out, "---@meta\n\n---@class game\n---@field mod string\n---@field null any\ngame = {}\n\n"
                    "---@class Image\n---@field width integer\n---@field height integer\nlocal Image = {}\n\n"
                    "---@class Sound\n---@field length integer\n---@field rate integer\n---@field channels "
                    "integer\nlocal Sound = {}\n\n"
                    "---@class CanvasMethods\n---@field x integer\n---@field z integer\n---@field bottom "
                    "integer\n---@field top integer\n---@field settings table\nlocal Canvas = "
                    "{}\n\n---@alias Kind \"game\"");
    for (Kind kind = 0; kind < KIND_COUNT; kind++) text_print(out, "|\"%s\"", KINDS[kind].name);
    text_print(out, "|AssetKind\n");
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        text_print(out, "\n---%s\n---@alias %s %s\n", TYPES[i].doc, TYPES[i].name, TYPES[i].type);
    for (const EventInfo *event = EVENTS; event < EVENTS + GAME_EVENT_KINDS; event++) {
        text_print(out, "\n---%s\n---@class game.%s\n", event->doc, event->name);
        const char *cursor = event->fields;
        for (const EventField *field = NULL; (field = event_next_field(&cursor));)
            text_print(out, "---@field %s %s %s\n", field->name, field->type, field->doc);
    }
    for (const ApiSection *section = API; section->title; section++)
        for (const ApiFunction *function = section->functions; function->name; function++)
            if (strpbrk(function->name, ".:")) define_function(out, function); // It knows Lua's own.
}
