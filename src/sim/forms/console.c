// The console's `form`: it sees and clicks what a player would, for scripts and for games with no window.
#include <stdio.h>

#include "sim/console/request.h"
#include "sim/forms/forms.h"

enum { SLOT_NAME_BYTES = 32 };
static const char *const STORE_NAMES[STORES + 1] = {"player", "armour",        "grid",
                                                    "holder", "holder_armour", "result"};

typedef struct Verb {
    CommandInfo info;
    bool (*run)(Sim *sim, Request *request, const struct Verb *verb, const char *const *args);
    FormClick click;
} Verb;

static void name_slot(const FormSlot *slot, char name[SLOT_NAME_BYTES]) {
    int index = slot->index - (slot->store == STORE_WORKSPACE ? WORKSPACE_GRID : 0);
    if (slot->store == STORE_RESULT) snprintf(name, SLOT_NAME_BYTES, "%s", STORE_NAMES[slot->store]);
    else snprintf(name, SLOT_NAME_BYTES, "%s.%d", STORE_NAMES[slot->store], index);
}

static void write_stack(const Content *content, JsonWriter *out, const char *key, ItemStack stack) {
    if (!stack.count) return;
    json_begin_object(out, key);
    json_write_string(out, "id", content_item_id(content, stack.item));
    json_write_integer(out, "count", stack.count);
    if (stack.wear) json_write_integer(out, "wear", stack.wear);
    json_end_object(out);
}

static void write_values(const Sim *sim, JsonWriter *out, const Form *form, const FormHolder *holder) {
    json_begin_object(out, "values");
    for (const FormWidget *widget = form->widgets; widget < form->widgets + form->widget_count; widget++) {
        FormValue value = form_values_get(sim, holder, widget, NULL);
        if (!value.set) continue;
        if (widget->kind == FORM_PROGRESS)
            json_write_number(out, widget->name, round(value.fraction * 1e4) / 1e4);
        else if (value.item) json_write_string(out, widget->name, content_item_id(sim->content, value.item));
        else if (value.text) json_write_string(out, widget->name, value.text);
        else json_write_bool(out, widget->name, value.on);
        free(value.text);
    }
    json_end_object(out);
}

static void describe(Sim *sim, Player *player, JsonWriter *out) {
    const Form *form = forms_current(sim, player);
    json_write_string(out, "form", form ? form->definition.id : NULL);
    json_begin_array(out, "hud");
    for (size_t i = 0; i < player->forms->huds.count; i++) {
        const Form *hud = content_form(sim->content, player->forms->huds.items[i].form);
        if (hud) json_write_string(out, NULL, hud->definition.id);
    }
    json_end_array(out);
    if (!form) return;
    const Showing *screen = &player->forms->screen;
    Counter counter = holder_counter(sim, screen, player);
    json_write_string(out, "holder", *screen->holder.ref ? screen->holder.ref : NULL);
    write_stack(sim->content, out, "cursor", counter_cursor(&counter));
    json_begin_object(out, "slots");
    for (int slot = 0; slot < form->slot_count; slot++) {
        char name[SLOT_NAME_BYTES];
        name_slot(&form->slots[slot], name);
        write_stack(sim->content, out, name, counter_shown(&counter, slot));
    }
    json_end_object(out);
    write_values(sim, out, form, &screen->holder);
}

static bool read_slot(const Form *form, const char *word, int *slot, Error *err) {
    for (*slot = 0; *slot < form->slot_count; ++*slot) {
        char name[SLOT_NAME_BYTES];
        name_slot(&form->slots[*slot], name);
        if (text_equal(name, word)) return true;
    }
    return error_set(err,
                     "expected a slot such as player.0, holder.0, grid.0 or result, and %s has no \"%s\"",
                     form->definition.id, word);
}

static bool read_number(const char *word, int most, int *out, Error *err) {
    int64_t number = 0;
    if (!text_to_integer(word, &number) || number < 1 || number > most)
        return error_set(err, "expected a number from 1 to %d, not \"%s\"", most, word);
    *out = (int)number;
    return true;
}

// The verb's usage says what each word is.
static bool read_word(const Sim *sim, const Form *form, const char *kind, const char *word, FormClick *click,
                      Error *err) {
    if (strstr(kind, "all"))
        return (click->all = text_equal(word, "all")) || error_set(err, "expected \"all\", not \"%s\"", word);
    if (strstr(kind, "COUNT")) return read_number(word, STACK_MAX, &click->count, err);
    if (strstr(kind, "KEY")) {
        if (!read_number(word, HOTBAR_SLOTS, &click->hotbar, err)) return false;
        click->hotbar--; // Keys are numbered from 1, and slots from 0.
        return true;
    }
    if (strstr(kind, "ITEM")) return (click->item = content_item(sim->content, NULL, word, err));
    if (strstr(kind, "RECIPE"))
        return (click->recipe = registry_find_state(&sim->content->registries[KIND_RECIPE], NULL, word, err));
    if (click->kind == CLICK_DROP && text_equal(word, "cursor")) return true;
    if (!read_slot(form, word, &click->slot, err)) return false;
    if (click->kind != CLICK_SPREAD) return true;
    if (click->count == FORM_MAX_SPREAD) return error_set(err, "the limit is %d slots", FORM_MAX_SPREAD);
    click->spread[click->count++] = (uint16_t)click->slot;
    return true;
}

static bool run_click(Sim *sim, Request *request, const Verb *verb, const char *const *args) {
    const Form *form = content_form(sim->content, request->player->forms->screen.form);
    FormClick click = verb->click;
    click.slot = NO_SLOT;
    if (click.kind >= CLICK_COPY && !player_is_creative(request->player))
        return error_set(&request->error, "only a creative player can do that");
    Words usage;
    bool ok = words_init(&usage, verb->info.arguments, &request->error);
    for (size_t i = 0; ok && args[i]; i++)
        ok = read_word(sim, form, usage.items[MIN(i, usage.count - 1)], args[i], &click, &request->error);
    words_deinit(&usage);
    if (ok) forms_click(sim, request->player, &click);
    return ok;
}

static bool run_open(Sim *sim, Request *request, const Verb *verb, const char *const *args) {
    (void)verb;
    Error *err = &request->error;
    const Form *form = args[0] ? registry_find(&sim->content->registries[KIND_FORM], NULL, args[0], err)
                               : content_inventory_form(sim->content);
    if (!form) return args[0] ? false : error_set(err, "no mod has a form with the role \"inventory\"");
    if (form->is_hud) return error_set(err, "%s is a HUD element", form->definition.id);
    const char *path = args[0] ? args[1] : NULL;
    if (!path && form->is_inventory) path = "player";
    Target target;
    FormHolder holder = {0};
    if (path && !request_target(sim, request, path, &target)) return false;
    if (path && !request_load(request, target.place, (Region){target.block, target.block})) return false;
    return ((!path || holder_of(sim, &target, &holder)) && forms_open(sim, request->player, form, &holder)) ||
           error_set(err, "%s is dead or out of reach", request->player->name);
}

static bool run_close(Sim *sim, Request *request, const Verb *verb, const char *const *args) {
    (void)verb, (void)args;
    forms_close(sim, request->player);
    return true;
}

static bool run_operate(Sim *sim, Request *request, const Verb *verb, const char *const *args) {
    (void)verb;
    const Form *form = content_form(sim->content, request->player->forms->screen.form);
    int widget = form_find_widget(form, args[0], &request->error);
    if (widget < 0) return false;
    FormWidgetKind kind = form->widgets[widget].kind;
    bool on = args[1] && text_equal(args[1], "true");
    if (!args[1] && kind != FORM_BUTTON) return error_set(&request->error, "\"%s\" is no button", args[0]);
    if (args[1] && kind != FORM_FIELD && kind != FORM_TOGGLE)
        return error_set(&request->error, "\"%s\" is no field or toggle", args[0]);
    if (kind == FORM_TOGGLE && !on && !text_equal(args[1], "false"))
        return error_set(&request->error, "expected true or false, not \"%s\"", args[1]);
    forms_operate(sim, request->player, widget, on, args[1]);
    return true;
}

static const Verb VERBS[] = {
    {{"open", "[FORM] [PATH]", ""}, .run = run_open},
    {{"close", "", ""}, .run = run_close},
    {{"press", "WIDGET", ""}, .run = run_operate},
    {{"set", "WIDGET VALUE", ""}, .run = run_operate},
    {{"left", "SLOT", ""}, run_click, {.kind = CLICK_LEFT}},
    {{"right", "SLOT", ""}, run_click, {.kind = CLICK_RIGHT}},
    {{"send", "SLOT", ""}, run_click, {.kind = CLICK_SEND}},
    {{"swap", "SLOT KEY", ""}, run_click, {.kind = CLICK_SWAP}},
    {{"drop", "SLOT [all]", ""}, run_click, {.kind = CLICK_DROP}},
    {{"gather", "", ""}, run_click, {.kind = CLICK_GATHER}},
    {{"spread", "SLOT [...]", ""}, run_click, {.kind = CLICK_SPREAD, .all = true}},
    {{"deal", "SLOT [...]", ""}, run_click, {.kind = CLICK_SPREAD}},
    {{"fill", "RECIPE [all]", ""}, run_click, {.kind = CLICK_FILL}},
    {{"copy", "SLOT", ""}, run_click, {.kind = CLICK_COPY}},
    {{"bin", "[all]", ""}, run_click, {.kind = CLICK_BIN}},
    {{"take", "ITEM [COUNT]", ""}, run_click, {.kind = CLICK_CONJURE, .count = 1}},
};

static bool run_verb(Sim *sim, Request *request, const char *const *args) {
    Words words = {.count = request->words.count - 1};
    memcpy(words.items, args, words.count * sizeof *args);
    NearMatch near = {.word = args[0]};
    for (const Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++) {
        near_match_offer(&near, verb->info.name);
        if (!text_equal(verb->info.name, args[0])) continue;
        if (!command_check(&verb->info, &words, &request->error)) return false;
        if (verb->run != run_open && verb->run != run_close && !forms_current(sim, request->player))
            return error_set(&request->error, "no form is open");
        return verb->run(sim, request, verb, words.items + 1);
    }
    return error_set(&request->error, "a form cannot \"%s\"%s", args[0], near_match_hint(&near));
}

static bool run_form(Sim *sim, Request *request, const char *const *args) {
    if (args[0] && !run_verb(sim, request, args)) return false;
    describe(sim, request->player, &request->reply);
    return true;
}

const ConsoleCommand FORM_COMMANDS[] = {
    {{"form", "[VERB] [...]",
      "shows the open form, after: open, close, left, right, send, swap, drop, gather, spread, deal, fill, "
      "press, set, copy, bin or take"},
     run_form,
     0},
    {{0}, NULL, 0},
};
