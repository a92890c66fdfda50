// Forms: opening them, and their values.
#include "sim/forms/forms.h"
#include "script/api.h"

enum { WORK_TO_OPEN = 2000, WORK_PER_VALUE = 300, MOST_RATE = 1000, MOST_KEPT = 128 << 20 };

static Player *read_player(lua_State *L, const Script *script, int index) {
    const Entity *entity = argument_entity(L, script, index).entity;
    Player *player = players_find(script->scripts->sim, entity);
    if (!player) script_fail(L, "%s is not a player who is here", entity->ref);
    return player;
}

static const Form *read_hud(lua_State *L, const Script *script, int index) {
    const Form *form = argument_definition(L, script, index, KIND_FORM);
    if (!form->is_hud) script_fail(L, "%s has no anchor, so it is for game.open_form", form->definition.id);
    return form;
}

static FormHolder read_holder(lua_State *L, const Script *script, int index) {
    FormHolder holder = {0};
    if (lua_isnoneornil(L, index)) return holder;
    Target target = argument_target(L, script, index);
    if (!holder_of(script->scripts->sim, &target, &holder)) script_fail(L, NOT_LOADED);
    return holder;
}

static Player *read_switching_player(lua_State *L, const Script *script) {
    Player *player = read_player(L, script, 1);
    if (player->forms->closing >= FORMS_MOST_NESTED)
        script_fail(L, "the limit is %d forms that close because of one another", FORMS_MOST_NESTED);
    vm_charge(L, WORK_TO_OPEN);
    return player;
}

static int open_form(lua_State *L, Script *script) {
    const Form *form = argument_definition(L, script, 2, KIND_FORM);
    if (form->is_hud) script_fail(L, "%s has an anchor, so it is for game.show_form", form->definition.id);
    FormHolder holder = read_holder(L, script, 3);
    lua_pushboolean(L, forms_open(script->scripts->sim, read_switching_player(L, script), form, &holder));
    return 1;
}

static int close_form(lua_State *L, Script *script) {
    forms_close(script->scripts->sim, read_switching_player(L, script));
    return 0;
}

static int show_form(lua_State *L, Script *script) {
    const Form *form = read_hud(L, script, 2);
    FormHolder holder = read_holder(L, script, 3);
    if (!forms_show(read_player(L, script, 1), form, &holder))
        script_fail(L, "the limit is %d HUD elements for a player", FORM_MAX_HUDS);
    return 0;
}

static int hide_form(lua_State *L, Script *script) {
    const Form *form = read_hud(L, script, 2);
    forms_hide(read_player(L, script, 1), form);
    return 0;
}

// One widget's value, checked and not yet set.
typedef struct {
    int widget;
    const char *json, *text; // With neither, it is a progress.
    double value, rate;
} Setting;

static void read_progress(lua_State *L, int index, Setting *setting) {
    bool runs = lua_istable(L, index);
    if (runs) {
        lua_getfield(L, index, "value");
        lua_getfield(L, index, "rate");
    } else {
        lua_pushvalue(L, index);
        lua_pushnil(L);
    }
    setting->value = lua_isnil(L, -2) ? 0 : fmin(fmax(argument_number(L, -2, -1e9, 1e9), 0), 1);
    setting->rate = lua_isnil(L, -1) ? 0 : argument_number(L, -1, -MOST_RATE, MOST_RATE);
}

// Leaves on the stack what keeps its text alive.
static Setting read_setting(lua_State *L, const Script *script, const Form *form, int widget, int index) {
    Setting setting = {.widget = widget};
    FormWidgetKind kind = form->widgets[widget].kind;
    bool switches = kind == FORM_TOGGLE || kind == FORM_BUTTON || kind == FORM_PICTURE;
    if (switches && lua_isboolean(L, index)) setting.json = lua_toboolean(L, index) ? "true" : "false";
    else if (kind == FORM_PROGRESS && (lua_istable(L, index) || lua_type(L, index) == LUA_TNUMBER))
        read_progress(L, index, &setting);
    else if (kind == FORM_PICTURE)
        setting.text =
            content_item_id(script->scripts->sim->content, argument_state(L, script, index, KIND_ITEM));
    else if (kind == FORM_FIELD) setting.text = argument_text(L, index);
    else if (kind == FORM_LABEL || kind == FORM_BUTTON) setting.text = argument_phrase(L, script, index);
    else
        script_fail(L, "\"%s\" is of the type \"%s\", which cannot be set to a %s",
                    form->widgets[widget].name, FORM_WIDGET_NAMES[kind], luaL_typename(L, index));
    if (setting.text && strlen(setting.text) > FORM_VALUE_BYTES)
        script_fail(L, "the limit is %d bytes in \"%s\"", FORM_VALUE_BYTES, form->widgets[widget].name);
    return setting;
}

static void check_names(lua_State *L, const Form *form, int table) {
    luaL_checktype(L, table, LUA_TTABLE);
    Error err;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        vm_charge(L, WORK_PER_VALUE + form->widget_count);
        if (form_find_widget(form, argument_text(L, -2), &err) < 0) script_fail(L, "%s", err.message);
    }
}

// All are checked before any is set.
static int set_form(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    const Form *form = argument_definition(L, script, 1, KIND_FORM);
    lua_settop(L, 3);
    check_names(L, form, 3);
    if (notes_bytes_of(&sim->notes, form->definition.mod) > MOST_KEPT)
        script_fail(L, "the limit is %d MB of a mod's data, timers and values in memory", MOST_KEPT >> 20);
    Setting settings[FORM_MAX_WIDGETS];
    int count = 0;
    for (int i = 0; i < form->widget_count; i++) {
        if (!form->widgets[i].name) continue;
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        lua_pushstring(L, form->widgets[i].name);
        if (lua_rawget(L, 3) != LUA_TNIL) settings[count++] = read_setting(L, script, form, i, lua_gettop(L));
    }
    FormHolder holder = read_holder(L, script, 2);
    for (const Setting *one = settings; one < settings + count; one++) {
        if (one->json) form_values_set(sim, form, &holder, one->widget, one->json);
        else if (one->text) form_values_set_text(sim, form, &holder, one->widget, one->text);
        else form_values_set_progress(sim, form, &holder, one->widget, one->value, one->rate);
    }
    return 0;
}

static int get_form(lua_State *L, Script *script) {
    const Sim *sim = script->scripts->sim;
    const Form *form = argument_definition(L, script, 1, KIND_FORM);
    FormHolder holder = read_holder(L, script, 2);
    lua_newtable(L);
    for (const FormWidget *widget = form->widgets; widget < form->widgets + form->widget_count; widget++) {
        if (!widget->name) continue;
        vm_charge(L, WORK_PER_VALUE);
        void **guard = values_push_guard(L, free);
        FormValue value = form_values_get(sim, &holder, widget, NULL);
        *guard = value.text;
        if (!value.set) lua_pushnil(L);
        else if (widget->kind == FORM_PROGRESS) lua_pushnumber(L, value.fraction);
        else if (value.item) lua_pushstring(L, content_item_id(sim->content, value.item));
        else if (value.text) lua_pushstring(L, value.text);
        else lua_pushboolean(L, value.on);
        lua_setfield(L, -3, widget->name);
        lua_pop(L, 1);
    }
    return 1;
}

static int form_viewers(lua_State *L, Script *script) {
    const Sim *sim = script->scripts->sim;
    const Form *form = argument_definition(L, script, 1, KIND_FORM);
    FormHolder holder = read_holder(L, script, 2);
    lua_newtable(L);
    for (size_t i = 0, found = 0; i < sim->players.count; i++) {
        if (!forms_find(sim->players.items[i], form, &holder)) continue;
        table_set_item(L, found++, sim->players.items[i]->entity->ref);
    }
    return 1;
}

const ApiFunction FORM_API[] = {
    {"game.open_form", "player: Place, form: string, holder?: Place", "opened: boolean", WHILE_PLAYING,
     open_form,
     "Opens a file of `forms/` on an entity, a block or nothing, in place of any other. False if the player "
     "is "
     "dead or out of reach."},
    {"game.close_form", "player: Place", NULL, WHILE_PLAYING, close_form,
     "Closes whatever is open. `form_close` is heard before it returns."},
    {"game.show_form", "player: Place, form: string, holder?: Place", NULL, WHILE_PLAYING, show_form,
     "Puts a form that has an `anchor` on that player's HUD, until they leave."},
    {"game.hide_form", "player: Place, form: string", NULL, WHILE_PLAYING, hide_form, "Takes it off again."},
    {"game.set_form", "form: string, holder: Place?, values: table", NULL, WHILE_PLAYING, set_form,
     "Sets widgets' values by name, for everyone who has or will have it open on that holder. They are "
     "saved."},
    {"game.form", "form: string, holder?: Place", "values: table", WHILE_PLAYING, get_form,
     "The values that have been set, with each progress as it stands now."},
    {"game.form_viewers", "form: string, holder?: Place", "players: string[]", WHILE_PLAYING, form_viewers,
     "Who has it open or shown on that holder."},
    {0},
};
