// What the editor shows over play: its tools, what the keys do with the one in hand, and words in the world.
#include "ui/editor/parts.h"
#include "ui/widgets/theme.h"

enum { MARGIN = 4, MOST_LABELS = 160, MIND_WIDTH = 170, OUTCOME_SECONDS = 4 };

typedef struct {
    const char *action; // NULL ends a list.
    const char *does;   // With this tool: the phrase editor.does.DOES.
} KeyHelp;

static const KeyHelp KEYS[TOOLS][9] = {
    [TOOL_BUILD] = {{"editor.primary", "dig"}, {"editor.secondary", "build"}},
    [TOOL_REGION] = {{"editor.primary", "corner"},
                     {"editor.secondary", "stretch"},
                     {"editor.fill", "fill"},
                     {"editor.replace", "replace"},
                     {"editor.hollow", "hollow"},
                     {"editor.copy", "copy"},
                     {"editor.cut", "cut"},
                     {"editor.delete", "clear"}},
    [TOOL_PASTE] = {{"editor.primary", "paste"},
                    {"editor.turn", "turn"},
                    {"editor.mirror", "mirror"},
                    {"editor.more", "higher"},
                    {"editor.less", "lower"}},
    [TOOL_BRUSH] = {{"editor.primary", "stroke"},
                    {"editor.secondary", "opposite"},
                    {"editor.cycle", "next_brush"},
                    {"editor.more", "wider"},
                    {"editor.less", "narrower"}},
    [TOOL_PLACE] = {{"editor.primary", "place"}, {"editor.turn", "turn"}, {"editor.cycle", "snap"}},
    [TOOL_OBJECT] = {{"editor.primary", "drag"},
                     {"editor.secondary", "clone"},
                     {"editor.turn", "turn"},
                     {"editor.delete", "delete"},
                     {"editor.cycle", "snap"},
                     {"editor.join", "join"}},
    [TOOL_NETWORK] = {{"editor.primary", "lay"},
                      {"editor.secondary", "link"},
                      {"editor.delete", "delete"},
                      {"editor.more", "dearer"},
                      {"editor.less", "cheaper"}},
    [TOOL_ROUTE] = {{"editor.primary", "from"}, {"editor.secondary", "to"}},
};

static int width_of(const Painter *painter, const char *text) {
    return font_width(painter->font, text, strlen(text));
}

static const char *say(const HudView *view, const char *prefix, const char *name) {
    char *key = text_join(prefix, name, "");
    const char *text = lang_find(view->lang, key);
    free(key);
    return text ? text : name;
}

static const char *key_for(const HudView *view, const char *action) {
    return lang_text(view->lang, bindings_prompt(view->bindings, action));
}

void editor_paint_labels(const Toolkit *kit, Painter *painter, const HudView *view, float fov) {
    const Camera *camera = &view->client->camera;
    Vec3 ahead = look_direction(camera->yaw, camera->pitch);
    Vec3 right = look_direction(camera->yaw + 90, 0);
    Vec3 up = glms_vec3_cross(right, ahead);
    float scale = (float)painter->height / 2 / tanf(glm_rad(fov * camera->zoom) / 2);
    for (size_t i = 0, shown = 0; i < kit->guides.labels.count && shown < MOST_LABELS; i++) {
        const GuideLabel *label = &kit->guides.labels.items[i];
        float depth = glms_vec3_dot(label->at, ahead);
        float x = glms_vec3_dot(label->at, right) / depth * scale;
        float y = glms_vec3_dot(label->at, up) / depth * scale;
        if (depth < 0.3F || fabsf(x) > (float)painter->width || fabsf(y) > (float)painter->height) continue;
        const char *text = lang_text(view->lang, label->text);
        int width = width_of(painter, text) + MARGIN;
        Rect plate = {(painter->width - width) / 2 + (int)x, painter->height / 2 - (int)y - LINE_HEIGHT,
                      width, LINE_HEIGHT};
        paint_fill(painter, plate, COLOR_PANEL);
        paint_line(painter, plate, text, 0.5F, label->color);
        shown++;
    }
}

static void paint_tools(const Toolkit *kit, Painter *painter, const HudView *view, Rect *area) {
    Rect bar = rect_cut_top(area, SMALL_ROW, MARGIN);
    bool is_narrow = painter->width < 560 || view->covered;
    for (Tool tool = 0; tool < TOOLS; tool++) {
        char *action = text_join("editor.tool.", TOOL_NAMES[tool], "");
        const char *key = key_for(view, action);
        const char *name = is_narrow && tool != kit->tool ? "" : lang_text(view->lang, action);
        Rect tab = rect_cut_left(
            &bar, width_of(painter, key) + (*name ? width_of(painter, name) + MARGIN : 0) + 3 * MARGIN, 1);
        paint_raised(painter, tab, tool == kit->tool ? BEVEL_MOSS : BEVEL_TITLE, false);
        tab = rect_inset(tab, MARGIN + 2, 0);
        paint_line(painter, tab, key, 0, COLOR_ACCENT);
        paint_line(painter, tab, name, 1, tool == kit->tool ? COLOR_TEXT : COLOR_DIM);
        free(action);
    }
}

static void paint_note_line(Painter *painter, Rect *area, const char *key, const char *text, Color color) {
    int indent = *key ? width_of(painter, key) + MARGIN : 0;
    Rect line = rect_cut_top(area, LINE_HEIGHT + 1, 0);
    line.width = MIN(indent + width_of(painter, text) + 2 * MARGIN, line.width);
    paint_fill(painter, line, COLOR_PANEL);
    line = rect_inset(line, MARGIN, 0);
    paint_line(painter, rect_cut_left(&line, indent, 0), key, 0, COLOR_ACCENT);
    paint_line(painter, line, text, 0, color);
}

// Free the result.
static char *state_of(const Toolkit *kit, const HudView *view) {
    Region region;
    bool selected = toolkit_region(kit, view->client, &region);
    BlockPos size = kit->tool == TOOL_PASTE
                        ? json_block(json_get(toolkit_answer(kit, ASK_CLIPBOARD), "size"))
                        : region_size(kit->grip.kind == GRIP_SIDE ? kit->grip.region : region);
    Json route = json_root(kit->inquiries[ASK_ROUTE].answer);
    if (kit->picking) return mem_copy_text(lang_text(view->lang, "editor.picking"));
    if (kit->door) return lang_format(view->lang, "editor.joining", kit->door);
    if ((kit->tool == TOOL_REGION && selected) || (kit->tool == TOOL_PASTE && size.x))
        return text_format("%d × %d × %d", (int)size.x, (int)size.y, (int)size.z);
    if (kit->tool == TOOL_BRUSH)
        return text_format("%s · %d", say(view, "editor.brush.", BRUSH_NAMES[kit->brush]),
                           kit->radius + BRUSH_USUAL_RADIUS);
    const char *subject = kit->tool == TOOL_PLACE ? kit->what : toolkit_chosen(kit);
    if (kit->tool == TOOL_PLACE || kit->tool == TOOL_OBJECT)
        return text_join(subject, *subject ? " · " : "", say(view, "editor.snap.", SNAP_NAMES[kit->snap]));
    if (kit->tool != TOOL_ROUTE || !json_exists(route)) return mem_copy_text("");
    if (json_exists(json_get(route, "error"))) return mem_copy_text(json_string(json_get(route, "error")));
    return text_format("%s %.0f", lang_text(view->lang, "editor.cost"), json_number(json_get(route, "cost")));
}

static void paint_outcome(const Toolkit *kit, Painter *painter, const HudView *view, Rect *area) {
    JSON_EACH(field, kit->seconds - kit->outcome_at < OUTCOME_SECONDS ? json_root(kit->outcome) : (Json){0}) {
        char *key = text_join("editor.outcome.", json_key(field), ""), *value = json_tidy(field);
        for (char *at = value; (at = strchr(at, '\n'));) *at = ' ';
        char *text = lang_format(view->lang, key, value);
        if (lang_find(view->lang, key) && !text_equal(value, "0"))
            paint_note_line(painter, area, "", text, COLOR_GOOD);
        free(text), free(value), free(key);
    }
}

static void paint_mind(const Toolkit *kit, Painter *painter, const HudView *view) {
    Json mind = toolkit_answer(kit, ASK_WHY), opinions = json_get(mind, "opinions");
    Rect area = {painter->width - MIND_WIDTH - MARGIN, painter->height / 4, MIND_WIDTH, painter->height};
    const char *why = json_string(json_get(mind, "why")), *activity = json_string(json_get(mind, "activity"));
    paint_note_line(painter, &area, json_string(json_get(mind, "ref")),
                    json_exists(mind) ? json_string(json_get(mind, "doing"))
                                      : lang_text(view->lang, "editor.choose_someone"),
                    COLOR_TEXT);
    if (*activity) paint_note_line(painter, &area, lang_text(view->lang, "editor.day"), activity, COLOR_TEXT);
    if (*why) rect_cut_top(&area, paint_wrapped(painter, area, why, 0, COLOR_TEXT), 2);
    JSON_EACH(opinion, opinions) {
        char *number = text_format("%+.0f", json_number(opinion));
        const char *colon = strrchr(json_key(opinion), ':');
        paint_note_line(painter, &area, number, colon ? colon + 1 : json_key(opinion),
                        json_number(opinion) < 0 ? COLOR_ERROR : COLOR_DIM);
        free(number);
    }
}

static void paint_progress(Painter *painter, const HudView *view) {
    Rect bar = {painter->width / 2 - 80, painter->height / 3, 160, 10};
    paint_sunken(painter, bar, BEVEL_WELL);
    Rect done = rect_inset(bar, 2, 2);
    done.width = (int)((float)done.width * view->client->progress);
    paint_fill(painter, done, COLOR_GOOD);
    char *text = lang_format(view->lang, "editor.working", key_for(view, "game.menu"));
    paint_label(painter, painter->width / 2, rect_bottom(bar) + MARGIN, text, 0.5F, COLOR_TEXT);
    free(text);
}

static void paint_keys(const Toolkit *kit, Painter *painter, const HudView *view, Rect *area) {
    static const char *const ALWAYS[] = {"editor.undo", "editor.redo", "editor.panel"};
    for (const KeyHelp *help = KEYS[kit->tool]; help->action && !kit->picking; help++) {
        const char *key = key_for(view, help->action);
        if (*key) paint_note_line(painter, area, key, say(view, "editor.does.", help->does), COLOR_DIM);
    }
    for (size_t i = 0; i < COUNT_OF(ALWAYS); i++)
        paint_note_line(painter, area, key_for(view, ALWAYS[i]), lang_text(view->lang, ALWAYS[i]), COLOR_DIM);
}

void editor_paint_hud(const Toolkit *kit, Painter *painter, const HudView *view) {
    if (view->client->working) paint_progress(painter, view);
    if (kit->overlays[OVERLAY_MIND] && !view->covered) paint_mind(kit, painter, view);
    if (!kit->open) return;
    Rect area = {MARGIN, MARGIN, painter->width - 2 * MARGIN, painter->height};
    paint_tools(kit, painter, view, &area);
    char *state = state_of(kit, view);
    if (*state) {
        paint_note_line(painter, &area, "", state, COLOR_TEXT);
        rect_cut_top(&area, 2, 0);
    }
    free(state);
    if (!view->covered) paint_keys(kit, painter, view, &area);
    rect_cut_top(&area, 2, 0);
    paint_outcome(kit, painter, view, &area);
}
