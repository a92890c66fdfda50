// The editor's actions. While it is open their inputs come before the game's.
#include "app/action.h"
#include "app/editor/editor.h"
#include "core/os/system.h"

static Toolkit *kit_of(void *user) { return &((App *)user)->stay.toolkit; }

// Unless it is open already. If it may not be, the player is told.
static bool open_editor(App *app) {
    bool allowed = toolkit_is_allowed(app->game->client);
    if (allowed) app->stay.toolkit.open = true;
    else app_say(app, TONE_ERROR, "editor.not_allowed");
    return allowed;
}

ACTION(toggle) {
    toolkit_take(kit_of(user), client_of(user), kit_of(user)->tool);
    if (kit_of(user)->open) kit_of(user)->open = false;
    else open_editor(user);
}

// It opens at what the tool in hand needs.
ACTION(show_panel) {
    static const EditorTab TABS[TOOLS] = {
        // EDITOR_TABS leaves it where it was.
        [TOOL_BUILD] = EDITOR_TABS,   [TOOL_REGION] = TAB_BLOCKS, [TOOL_PASTE] = TAB_BLOCKS,
        [TOOL_BRUSH] = TAB_BLOCKS,    [TOOL_PLACE] = TAB_PLACE,   [TOOL_OBJECT] = TAB_INSPECT,
        [TOOL_NETWORK] = EDITOR_TABS, [TOOL_ROUTE] = EDITOR_TABS,
    };
    App *app = user;
    app->stay.panel.open = !app->stay.panel.open && open_editor(app) && app->window;
    if (TABS[kit_of(user)->tool] != EDITOR_TABS) app->stay.panel.tab = (int)TABS[kit_of(user)->tool];
}

ACTION(take_tool) {
    if (open_editor(user))
        toolkit_take(kit_of(user), client_of(user),
                     argument < TOOLS ? (Tool)argument : (kit_of(user)->tool + 1) % TOOLS);
}
ACTION(primary) {
    if (!down || open_editor(user)) toolkit_primary(kit_of(user), client_of(user), down);
}
ACTION(secondary) {
    if (!down || open_editor(user)) toolkit_secondary(kit_of(user), client_of(user), down);
}
ACTION(deed) {
    if (open_editor(user)) toolkit_do(kit_of(user), client_of(user), (ToolDeed)argument);
}
ACTION(overlay) {
    if (kit_of(user)->overlays[argument] || client_of(user)->mirror.commands)
        kit_of(user)->overlays[argument] ^= true;
    else app_say(user, TONE_ERROR, "editor.not_allowed");
}

// clang-format off
#define TOOL(name, tool, inputs) {"editor.tool." name, inputs, take_tool, tool, .context = CONTEXT_EDITOR}
#define DEED(name, what, inputs, again) {"editor." name, inputs, deed, what, CONTEXT_EDITOR, .repeats = (again)}
#define OVERLAY(name, kind) {"overlay." name, "", overlay, .argument = (kind)}

static const Action ACTIONS[] = {
    {"editor.toggle", "key.f4", .run = toggle},
    {"editor.panel", "key.tab pad.x", show_panel, .context = CONTEXT_EDITOR},
    {"editor.primary", "mouse.left pad.right_trigger", primary, .context = CONTEXT_EDITOR, .held = true},
    {"editor.secondary", "mouse.right pad.left_trigger", secondary, .context = CONTEXT_EDITOR, .held = true},
    TOOL("build", TOOL_BUILD, "key.1"), TOOL("region", TOOL_REGION, "key.2"), TOOL("paste", TOOL_PASTE, "key.3"),
    TOOL("brush", TOOL_BRUSH, "key.4"), TOOL("place", TOOL_PLACE, "key.5"), TOOL("object", TOOL_OBJECT, "key.6"),
    TOOL("network", TOOL_NETWORK, "key.7"), TOOL("route", TOOL_ROUTE, "key.8"), TOOL("next", TOOLS, "pad.right"),
    DEED("fill", DEED_FILL, "key.g", false), DEED("replace", DEED_REPLACE, "key.b", false),
    DEED("hollow", DEED_HOLLOW, "key.h", false), DEED("copy", DEED_COPY, "key.c", false),
    DEED("cut", DEED_CUT, "key.x", false), DEED("turn", DEED_TURN, "key.r pad.up", false),
    DEED("mirror", DEED_MIRROR, "key.n", false), DEED("delete", DEED_DELETE, "key.delete key.backspace", false),
    DEED("join", DEED_JOIN, "key.l", false), DEED("cycle", DEED_CYCLE, "key.v pad.left", false),
    DEED("more", DEED_MORE, "key.right_bracket", true), DEED("less", DEED_LESS, "key.left_bracket", true),
    DEED("undo", DEED_UNDO, "key.z pad.down", true), DEED("redo", DEED_REDO, "key.y", true),
    OVERLAY("cells", OVERLAY_CELLS), OVERLAY("chunks", OVERLAY_CHUNKS), OVERLAY("light", OVERLAY_LIGHT),
    OVERLAY("boxes", OVERLAY_BOXES), OVERLAY("mind", OVERLAY_MIND), OVERLAY("network", OVERLAY_NETWORK),
};
// clang-format on

void editor_add_actions(App *app) {
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) actions_add(&app->actions, &ACTIONS[i], app);
}

// With no window no time passes by itself, so it goes by the lines that have been run.
void editor_follow(App *app) {
    Stay *stay = &app->stay;
    toolkit_update(&stay->toolkit, app->game->client,
                   app->window ? clock_seconds()
                               : (double)app->game->client->mirror.time.ticks * TICK_SECONDS);
    stay->panel.open &= stay->toolkit.open && !stay->dead;
    if (stay->panel.line) runner_add(&app->typed, stay->panel.line);
    free(stay->panel.line);
    stay->panel.line = NULL;
}

void editor_take_file(App *app, const char *path) {
    toolkit_order(&app->stay.toolkit, app->game->client, "load", path);
    toolkit_take(&app->stay.toolkit, app->game->client, TOOL_PASTE);
}
