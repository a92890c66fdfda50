#include "ui/hud/hints.h"

#include "core/json/writer.h"
#include "core/os/file.h"
#include "ui/widgets/theme.h"

enum { TEXT_WIDTH = 216, PAD = 6 };
static const float SLIDE_SECONDS = 0.3F, PRAISE_SECONDS = 1.2F, QUIET_SECONDS = 2;

void hints_init(Hints *hints, const char *user_folder) {
    *hints = (Hints){.path = text_format("%s/hints.json", user_folder), .rest = QUIET_SECONDS};
    Error err;
    JsonDocument *record = json_parse_file(hints->path, &err);
    JSON_EACH(id, json_get(json_root(record), "done")) map_insert(&hints->done, TEXT_KEY(json_string(id)));
    json_destroy(record);
}

void hints_deinit(Hints *hints) {
    map_deinit(&hints->done);
    map_deinit(&hints->pressed);
    map_deinit(&hints->shown);
    free(hints->path);
    free(hints->current);
}

static bool is_done(const Hints *hints, const Hint *hint) {
    return map_find(&hints->done, TEXT_KEY(hint->definition.id));
}

static void write_record(const Hints *hints) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_begin_array(&out, "done");
    for (size_t i = 0; i < hints->done.entries.count; i++)
        json_write_string(&out, NULL, hints->done.entries.items[i].key);
    json_end_array(&out);
    json_end_object(&out);
    text_print(&out.text, "\n");
    Error err;
    if (!file_write(hints->path, out.text.items, out.text.count, &err)) log_line("%s", err.message);
    array_deinit(&out.text);
}

static bool carries(const Mirror *mirror, const Circumstance *wanted) {
    bool item = !wanted->item, tag = !wanted->tag, food = !wanted->food, tool = !wanted->tool;
    for (int i = 0; i < PLAYER_SLOTS && !(item && tag && food && tool); i++) {
        StateId state = mirror->inventory.slots[i].item;
        if (!state) continue;
        const Gear *gear = &mirror->content->items[state].gear;
        item |= state == wanted->item;
        food |= gear->food && gear->food->hunger > 0;
        tool |= gear->tool != NULL;
        tag = tag || content_has_tag(wanted->tag, content_definition(mirror->content, KIND_ITEM, state));
    }
    return item && tag && food && tool;
}

static bool suits_mode(const Mirror *mirror, const Circumstance *wanted) {
    return mirror->creative ? !wanted->survival : !wanted->creative;
}

static bool holds(const Hints *hints, const Mirror *mirror, const Circumstance *wanted) {
    float hour = (float)(mirror->time.ticks % DAY_TICKS) * 24 / DAY_TICKS;
    float from = wanted->hours[0];
    float to = wanted->hours[1];
    return (from < to ? hour >= from && hour < to : hour >= from || hour < to) &&
           suits_mode(mirror, wanted) &&
           (wanted->food_below <= 0 || mirror->condition.food < wanted->food_below) &&
           hints->walked >= wanted->walked && hints->ate >= wanted->ate && hints->lit >= wanted->lit &&
           (!wanted->pressed || map_find(&hints->pressed, TEXT_KEY(wanted->pressed))) &&
           carries(mirror, wanted);
}

// What a creative player was given teaches nothing about surviving.
static bool is_achieved(const Hints *hints, const Mirror *mirror, const Hint *hint) {
    const MapEntry *shown = map_find(&hints->shown, TEXT_KEY(hint->definition.id));
    return (shown && (float)shown->number >= hint->seconds * 1000) ||
           (hint->has_goal && suits_mode(mirror, &hint->when) && holds(hints, mirror, &hint->until));
}

static bool is_due(const Hints *hints, const Mirror *mirror, const Hint *hint) {
    for (const Hint *const *earlier = hint->after; *earlier; earlier++)
        if (!is_done(hints, *earlier)) return false;
    return holds(hints, mirror, &hint->when);
}

static void watch_player(Hints *hints, const Client *client, float seconds) {
    Vec3 velocity = client->prediction.body.velocity;
    hints->walked += hypotf(velocity.x, velocity.z) * seconds;
    for (size_t i = 0; i < client->happenings.count; i++) {
        const Happening *happening = &client->happenings.items[i];
        hints->ate |= happening->own && happening->kind == HAPPEN_CHEW;
        hints->lit |= happening->own && happening->kind == HAPPEN_PLACE &&
                      client->mirror.content->blocks[happening->block].emission;
    }
}

static const Hint *current_hint(const Hints *hints, const Content *content) {
    return hints->current ? map_get(&content->registries[KIND_HINT].definitions, TEXT_KEY(hints->current))
                          : NULL;
}

// Marks those that are done now, and returns the most urgent of the rest that is due, or NULL.
static const Hint *review(Hints *hints, const Mirror *mirror, const Hint *current) {
    const Registry *all = &mirror->content->registries[KIND_HINT];
    const Hint *best = NULL;
    size_t done = hints->done.entries.count;
    for (size_t i = 0; i < registry_count(all); i++) {
        const Hint *hint = registry_at(all, i);
        if (is_done(hints, hint)) continue;
        if (is_achieved(hints, mirror, hint)) {
            map_insert(&hints->done, TEXT_KEY(hint->definition.id));
            if (hint == current) hints->rest = PRAISE_SECONDS;
        } else if (is_due(hints, mirror, hint) && (!best || hint->urgency > best->urgency ||
                                                   (hint->urgency == best->urgency && hint == current)))
            best = hint;
    }
    if (hints->path && hints->done.entries.count > done) write_record(hints);
    return best;
}

void hints_update(Hints *hints, const HudView *view, float seconds) {
    const Mirror *mirror = &view->client->mirror;
    if (!view->client->joined) return;
    watch_player(hints, view->client, seconds);
    const Hint *current = current_hint(hints, mirror->content), *best = review(hints, mirror, current);
    if (!view->hints || mirror->condition.dead) return;
    if ((hints->rest = fmaxf(hints->rest - seconds, 0)) > 0) return;
    if (!hints->current && best) {
        current = best;
        hints->current = mem_copy_text(best->definition.id);
    }
    if (!hints->current) return;
    bool stays = current && current == best;
    hints->open = glm_clamp_zo(hints->open + (stays ? seconds : -seconds) / SLIDE_SECONDS);
    if (stays) map_insert(&hints->shown, TEXT_KEY(hints->current))->number += (size_t)(seconds * 1000 + 0.5F);
    if (stays || hints->open > 0) return;
    free(hints->current);
    hints->current = NULL;
    hints->rest = QUIET_SECONDS;
}

char *hints_text(const Hints *hints, const HudView *view) {
    const Hint *hint = current_hint(hints, view->client->mirror.content);
    if (!hint) return NULL;
    TextList keys = {0};
    for (const char *const *action = hint->actions; *action; action++) {
        const char *prompt = bindings_prompt(view->bindings, *action);
        char *key = lang_phrase(view->lang, *prompt ? prompt : "hud.unbound");
        array_push(&keys, text_format("[%s]", key));
        free(key);
    }
    array_push(&keys, NULL);
    const char *id = hint->definition.id;
    char *text = lang_format_list(view->lang, lang_find(view->lang, id) || !hint->text ? id : hint->text,
                                  (const char *const *)keys.items);
    text_list_deinit(&keys);
    return text;
}

// What is in square brackets stands out.
static void paint_advice(Painter *painter, Rect area, const char *text, Color color) {
    bool within = false;
    for (int y = area.y; *text; y += LINE_HEIGHT) {
        const char *end = text + font_row(painter->font, text, area.width);
        for (int x = area.x; text < end;) {
            within |= *text == '[';
            size_t size = within ? strcspn(text, "]") + (strchr(text, ']') != NULL) : strcspn(text, "[");
            size = MIN(size, (size_t)(end - text));
            paint_text(painter, x, y, text, size, within ? COLOR_ACCENT : color);
            x += font_width(painter->font, text, size);
            text += size;
            within &= text[-1] != ']';
        }
    }
}

void hints_paint(const Hints *hints, Painter *painter, const HudView *view) {
    const Content *content = view->client->mirror.content;
    const Hint *hint = current_hint(hints, content);
    if (!hint || hints->open <= 0) return;
    char *text = hints_text(hints, view);
    int width = MIN(font_width(painter->font, TEXT_KEY(text)), TEXT_WIDTH);
    int icon = hint->icon ? ICON_SIZE + PAD : 0;
    int height = font_rows(painter->font, text, width) * LINE_HEIGHT;
    Rect note = {PAD, PAD, width + icon + 2 * PAD, MAX(height, hint->icon ? ICON_SIZE : 0) + 2 * PAD - 2};
    note.x -= (int)(glm_pow2(1 - hints->open) * (float)rect_right(note));
    paint_fill(painter, rect_inset(note, 1, 1), color_faded(COLOR_OUTLINE, 0.78F));
    paint_outline(painter, note, is_done(hints, hint) ? COLOR_GOOD : COLOR_BRASS);
    if (hint->icon)
        paint_item(painter, note.x + PAD, note.y + (note.height - ICON_SIZE) / 2,
                   &content->items[hint->icon]);
    paint_advice(painter, (Rect){note.x + PAD + icon, note.y + (note.height - height) / 2, width, height},
                 text, is_done(hints, hint) ? COLOR_GOOD : COLOR_TEXT);
    free(text);
}
