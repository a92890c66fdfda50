#include <stdio.h>

#include "client/feel/feel.h"
#include "ui/hud/parts.h"

enum { SLOT = 20, RIM = 2, MARGIN = 4, TAG_HEIGHT = ICON_SIZE + 4 };
static const float NAME_SECONDS = 2, GAIN_SECONDS = 3, HURT_SECONDS = 0.7F, FADE_RATE = 3;
static const float CLOCK_PERIOD = 1024;
static const float LAST_SECONDS = 10; // Of an effect, which show in red.

void hud_init(Hud *hud, const char *user_folder) {
    *hud = (Hud){0};
    hints_init(&hud->hints, user_folder);
}

void hud_deinit(Hud *hud) {
    hints_deinit(&hud->hints);
    array_deinit(&hud->lettering.glyphs);
    array_deinit(&hud->lettering.inscriptions);
    *hud = (Hud){0};
}

void hud_note_action(Hud *hud, const char *action) { map_insert(&hud->hints.pressed, TEXT_KEY(action)); }

// More of the same adds to its count. Anything else takes the place of the oldest.
static void note_gain(Hud *hud, const Happening *happening) {
    Gain *chosen = hud->gains;
    for (Gain *gain = hud->gains; gain < hud->gains + HUD_MAX_GAINS; gain++) {
        if (gain->left > 0 && gain->item == happening->item) {
            *gain = (Gain){gain->item, MIN(gain->count + (int)happening->strength, STACK_MAX), GAIN_SECONDS};
            return;
        }
        if (gain->left < chosen->left) chosen = gain;
    }
    *chosen = (Gain){happening->item, (int)happening->strength, GAIN_SECONDS};
}

void hud_update(Hud *hud, const HudView *view, float seconds) {
    const Client *client = view->client;
    const Condition *condition = &client->mirror.condition;
    hud->seconds = fmodf(hud->seconds + seconds, CLOCK_PERIOD);
    hud->name_left = fmaxf(hud->name_left - seconds, 0);
    hud->hurt = fmaxf(hud->hurt - seconds / HURT_SECONDS, 0);
    hud->blaze = ease(hud->blaze, condition->burning && !condition->dead, 8, seconds);
    for (int i = 0; i < HUD_MAX_GAINS; i++) hud->gains[i].left = fmaxf(hud->gains[i].left - seconds, 0);
    StateId held = mirror_held(&client->mirror).item;
    if (held != hud->named_item) {
        hud->named_item = held;
        hud->name_left = NAME_SECONDS;
    }
    for (size_t i = 0; i < client->happenings.count; i++) {
        const Happening *happening = &client->happenings.items[i];
        if (happening->own && happening->kind == HAPPEN_PICK_UP) note_gain(hud, happening);
        if (happening->own && happening->kind == HAPPEN_HURT) hud->hurt = 1;
    }
    if (hud->hurt <= 0) hud->health = condition->health;
    hints_update(&hud->hints, view, seconds);
}

static void paint_crosshair(Painter *painter) {
    Painter fine = {.list = painter->list, .scale = 1};
    int s = painter->scale, x = painter->width * s / 2 - s / 2, y = painter->height * s / 2 - s / 2;
    for (int edge = 1; edge >= 0; edge--) { // A dark edge keeps it visible on snow.
        Color color = edge ? (Color){0, 0, 0, 70} : COLOR_TEXT;
        paint_rect(&fine, x - 4 * s - edge, y - edge, 9 * s + 2 * edge, s + 2 * edge, color);
        paint_rect(&fine, x - edge, y - 4 * s - edge, s + 2 * edge, 9 * s + 2 * edge, color);
    }
}

// In software every pixel counts, so the frame is only a frame, and none is painted twice.
static Rect paint_hotbar(Painter *painter, const Mirror *mirror) {
    Rect row = {(painter->width - HOTBAR_SLOTS * SLOT) / 2, painter->height - SLOT - RIM - MARGIN,
                HOTBAR_SLOTS * SLOT, SLOT};
    paint_outline(painter, rect_inset(row, -RIM, -RIM), COLOR_OUTLINE);
    paint_rect(painter, row.x - 1, row.y - 1, row.width + 2, 1, BEVEL_OAK.light);
    paint_rect(painter, row.x - 1, rect_bottom(row), row.width + 2, 1, BEVEL_OAK.shade);
    for (int side = 0; side < 2; side++)
        paint_rect(painter, side ? rect_right(row) : row.x - 1, row.y, 1, SLOT, BEVEL_OAK.face);
    Bevel well = {color_faded(BEVEL_PANEL.face, 0.8F), BEVEL_PANEL.light, BEVEL_WELL.face};
    for (int i = 0; i < HOTBAR_SLOTS; i++)
        paint_sunken(painter, rect_column(row, i, HOTBAR_SLOTS, 0),
                     i == mirror->inventory.selected ? BEVEL_SLOT : well);
    Rect chosen = rect_column(row, mirror->inventory.selected, HOTBAR_SLOTS, 0);
    paint_outline(painter, chosen, COLOR_BRASS);
    paint_outline(painter, rect_inset(chosen, -1, -1), BEVEL_BRASS.light);
    paint_outline(painter, rect_inset(chosen, -RIM, -RIM), COLOR_OUTLINE);
    for (int i = 0; i < HOTBAR_SLOTS; i++) {
        Rect icon = rect_centred(rect_column(row, i, HOTBAR_SLOTS, 0), ICON_SIZE, ICON_SIZE);
        paint_stack(painter, icon.x, icon.y, mirror->content, mirror->inventory.slots[i]);
    }
    return rect_inset(row, -RIM, -RIM);
}

static void paint_caption(Painter *painter, int y, const char *text, float strength) {
    int width = font_width(painter->font, TEXT_KEY(text)) + 8;
    paint_rect(painter, (painter->width - width) / 2, y - 1, width, LINE_HEIGHT + 2,
               color_faded(COLOR_PANEL, strength));
    paint_label(painter, painter->width / 2, y, text, 0.5F, color_faded(COLOR_TEXT, strength));
}

static void paint_placeholder_label(Painter *painter, const HudView *view) {
    const Mirror *mirror = &view->client->mirror;
    RayHit hit = client_aim(view->client);
    const Definition *aimed = NULL;
    if (hit.kind == HIT_BLOCK) aimed = (const Definition *)terrain_state(&mirror->terrain, hit.block)->type;
    if (hit.kind == HIT_TARGET) {
        const PuppetState *puppet = &mirror_puppet(mirror, hit.target)->state;
        aimed = puppet->item ? content_definition(mirror->content, KIND_ITEM, puppet->item)
                             : content_definition(mirror->content, KIND_ENTITY, puppet->type);
    }
    if (!aimed || !aimed->placeholder) return;
    char *label = lang_format(view->lang, "hud.missing", aimed->id);
    paint_caption(painter, painter->height / 2 + 18, label, 1);
    free(label);
}

// The humblest that would harvest it, or STATE_NONE.
static StateId tool_for(const Content *content, const BlockState *block) {
    StateId best = STATE_NONE;
    for (StateId item = 1; item < content_state_count(content, KIND_ITEM); item++) {
        const Gear *gear = &content->items[item].gear, *rival = &content->items[best].gear;
        if (gear_harvests(gear, block) &&
            (!best || gear->tier < rival->tier || (gear->tier == rival->tier && gear->speed < rival->speed)))
            best = item;
    }
    return best;
}

char *hud_warning(const HudView *view) {
    const Mirror *mirror = &view->client->mirror;
    if (!view->client->hands.ticks || mirror->creative) return NULL;
    const BlockState *block = terrain_state(&mirror->terrain, view->client->hands.block);
    if (gear_harvests(&mirror->content->items[mirror_held(mirror).item].gear, block)) return NULL;
    StateId tool = tool_for(mirror->content, block);
    return tool ? lang_format(view->lang, "hud.needs", lang_item(view->lang, mirror->content, tool)) : NULL;
}

// A plate against the right edge, with room for an icon at its left. It slides out as `shown` falls from 1.
static Rect paint_tag(Painter *painter, int y, const char *text, Color color, float shown) {
    int width = ICON_SIZE + 10 + font_width(painter->font, TEXT_KEY(text));
    Rect plate = {painter->width - (int)((float)(width + MARGIN) * fminf(shown, 1)), y, width, TAG_HEIGHT};
    paint_fill(painter, plate, COLOR_PANEL);
    paint_label(painter, plate.x + ICON_SIZE + 6, y + (TAG_HEIGHT - LINE_HEIGHT) / 2, text, 0, color);
    return (Rect){plate.x + 2, y + 2, ICON_SIZE, ICON_SIZE};
}

// Returns the top of the room below them.
static int paint_effects(Painter *painter, const HudView *view) {
    const Mirror *mirror = &view->client->mirror;
    int y = MARGIN;
    for (int i = 0; i < EFFECTS_MAX && mirror->condition.effects[i].effect; i++, y += TAG_HEIGHT + 1) {
        const Effect *effect = (const Effect *)content_definition(mirror->content, KIND_EFFECT,
                                                                  mirror->condition.effects[i].effect);
        float left = mirror->condition.effects[i].seconds;
        int whole = (int)ceilf(left);
        char *text = text_format("%s %d:%02d", lang_title(view->lang, &effect->definition, effect->title),
                                 whole / 60, whole % 60);
        Color color = effect->heal < 0 || left < LAST_SECONDS ? COLOR_ERROR : COLOR_TEXT;
        paint_texture(painter, paint_tag(painter, y, text, color, 1), effect->texture, COLOR_WHITE);
        free(text);
    }
    return y;
}

static void paint_gains(const Hud *hud, Painter *painter, const HudView *view, int y) {
    const Content *content = view->client->mirror.content;
    for (const Gain *gain = hud->gains; gain < hud->gains + HUD_MAX_GAINS; gain++, y += TAG_HEIGHT + 1) {
        if (gain->left <= 0 || gain->item >= content_state_count(content, KIND_ITEM))
            continue; // After a reload.
        char count[16];
        snprintf(count, sizeof count, "%d", gain->count);
        char *text = lang_format(view->lang, "hud.gained", count, lang_item(view->lang, content, gain->item));
        Rect icon = paint_tag(painter, y, text, COLOR_TEXT, gain->left * 2 * FADE_RATE);
        paint_item(painter, icon.x, icon.y, &content->items[gain->item]);
        free(text);
    }
}

void hud_paint_play(const Hud *hud, Painter *painter, const HudView *view) {
    const Client *client = view->client;
    const Mirror *mirror = &client->mirror;
    ViewMode mode = client->feel ? client->feel->lens.mode : VIEW_EYES;
    if (mode == VIEW_EYES) paint_blaze(painter, hud->blaze, hud->seconds);
    paint_wound(painter, hud->hurt);
    if (mirror->condition.dead) return;
    if (!view->covered && mode == VIEW_EYES) {
        paint_crosshair(painter);
        paint_placeholder_label(painter, view);
    }
    char *warning = hud_warning(view);
    if (warning) paint_caption(painter, painter->height / 2 + 18, warning, 1);
    free(warning);
    Rect hotbar = paint_hotbar(painter, mirror);
    int top = mirror->creative ? hotbar.y : paint_gauges(hud, painter, client, hotbar);
    paint_gains(hud, painter, view, MAX(paint_effects(painter, view), painter->height / 4));
    StateId held = mirror_held(mirror).item;
    if (held && hud->name_left > 0 && !view->covered)
        paint_caption(painter, top - LINE_HEIGHT - 5, lang_item(view->lang, mirror->content, held),
                      hud->name_left * FADE_RATE);
    if (view->hints) hints_paint(&hud->hints, painter, view);
}
