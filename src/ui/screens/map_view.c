#include "ui/screens/map_view.h"

#include <math.h>

enum { SHEET_MOST_EDGE = 800, SHEET_MARGIN = 8, SHEET_SNAP = 32 }; // In the sheet's pixels.
enum { EDGE_GAP = 20, BADGE = 20, LABEL_MOST_WIDTH = 130, MOST_LABELS = 64 };
static const Color OUTLINE = {40, 26, 22, 255}, OTHER_PLAYER = {130, 200, 255, 255},
                   OWN_PLAYER = {240, 70, 56, 255};

typedef struct {
    float x, y;
} Point;

static Point middle_of(Rect r) {
    return (Point){(float)r.x + (float)r.width / 2, (float)r.y + (float)r.height / 2};
}

static Point point_of(const MapView *view, Position place) {
    Vec3 away = position_delta(view->middle, place);
    Point middle = middle_of(view->frame);
    return (Point){middle.x + away.x * view->zoom, middle.y + away.z * view->zoom};
}

static Point corner_of(const MapView *view, int64_t x, int64_t z) {
    return point_of(view, position_at((BlockPos){x, 0, z}, glms_vec3_zero()));
}

Position map_view_place(const MapView *view, float x, float y) {
    Point middle = middle_of(view->frame);
    return position_moved(view->middle, vec3_of((x - middle.x) / view->zoom, 0, (y - middle.y) / view->zoom));
}

float map_view_least_zoom(Rect frame) {
    return (float)MAX(MAX(frame.width, frame.height), 1) / ((CHART_MOST_SPAN - 2) * CELL_EDGE);
}

// It reaches past the frame and moves in jumps, so that most frames of a pan draw none of it afresh.
static MapExtent extent_of(const MapView *view, BlockPos least) {
    float longest = (float)MAX(view->frame.width, view->frame.height) / view->zoom;
    int step = CHART_STEP;
    while (step < CELL_HALF && longest / (float)step > SHEET_MOST_EDGE) step *= 2;
    int64_t snap = (int64_t)SHEET_SNAP * step, margin = (int64_t)SHEET_MARGIN * step;
    int more = SHEET_SNAP + 2 * SHEET_MARGIN;
    return (MapExtent){floor_div(least.x - margin, snap) * snap, floor_div(least.z - margin, snap) * snap,
                       step, (int)((float)view->frame.width / view->zoom) / step + more,
                       (int)((float)view->frame.height / view->zoom) / step + more};
}

static void paint_sheet(Painter *painter, const MapView *view, const MapSheet *sheet) {
    MapExtent extent = sheet->extent;
    Point origin = corner_of(view, extent.west, extent.north);
    DrawQuad quad = {.color = COLOR_WHITE, .ink = INK_PICTURE, .picture = &sheet->picture};
    float pixel = view->zoom * (float)extent.step;
    for (int i = 0; i < 4; i++) {
        float x = (float)(i == 1 || i == 2 ? rect_right(view->frame) : view->frame.x);
        float y = (float)(i < 2 ? view->frame.y : rect_bottom(view->frame));
        quad.corners[i][0] = x * (float)painter->scale, quad.corners[i][1] = y * (float)painter->scale;
        quad.uv[i][0] = (x - origin.x) / pixel / (float)extent.width;
        quad.uv[i][1] = (y - origin.y) / pixel / (float)extent.height;
    }
    paint_quad(painter, &quad);
}

// An arrowhead with a notch, in an outline. `angle` is clockwise from north, in radians.
static void paint_dart(Painter *painter, Point at, float angle, float size, Color color) {
    static const float SHAPE[4][2] = {{0, -1}, {0.75F, 0.85F}, {0, 0.4F}, {-0.75F, 0.85F}};
    static const float NUDGES[][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0},
                                      {-1, 1},  {0, 1},  {1, 1},  {0, 0}};
    float sine = sinf(angle) * size, cosine = cosf(angle) * size;
    for (size_t n = 0; n < COUNT_OF(NUDGES); n++) {
        DrawQuad quad = {.color = n + 1 < COUNT_OF(NUDGES) ? OUTLINE : color};
        for (int i = 0; i < 4; i++) {
            quad.corners[i][0] =
                (at.x + NUDGES[n][0] + SHAPE[i][0] * cosine - SHAPE[i][1] * sine) * (float)painter->scale;
            quad.corners[i][1] =
                (at.y + NUDGES[n][1] + SHAPE[i][0] * sine + SHAPE[i][1] * cosine) * (float)painter->scale;
        }
        paint_quad(painter, &quad);
    }
}

static Rect tag_size(const Painter *painter, const char *text) {
    return (Rect){0, 0, MIN(font_width(painter->font, TEXT_KEY(text)), LABEL_MOST_WIDTH) + 6,
                  LINE_HEIGHT + 1};
}

static void paint_tag(Painter *painter, Rect rect, const char *text, Color color) {
    paint_fill(painter, rect, color_faded(OUTLINE, 0.78F));
    paint_line(painter, rect_inset(rect, 2, 0), text, 0.5F, color);
}

// The lines are a round number of blocks apart, and the scale in the corner is one square long.
static void paint_grid(Ui *ui, const MapView *view, BlockPos least, BlockPos most) {
    static const int SPACINGS[] = {10, 20, 50, 100, 200, 500, 1000}, LEAST_SQUARE = 60;
    size_t choice = 0;
    while (choice + 1 < COUNT_OF(SPACINGS) && (float)SPACINGS[choice] * view->zoom < (float)LEAST_SQUARE)
        choice++;
    int spacing = SPACINGS[choice], length = (int)((float)spacing * view->zoom);
    Painter *painter = ui_painter(ui);
    Rect frame = view->frame;
    Color faint = color_faded(MAP_INK, 0.13F);
    for (int64_t x = (floor_div(least.x, spacing) + 1) * spacing; x <= most.x; x += spacing)
        paint_fill(painter,
                   rect_overlap((Rect){(int)corner_of(view, x, least.z).x, frame.y, 1, frame.height}, frame),
                   faint);
    for (int64_t z = (floor_div(least.z, spacing) + 1) * spacing; z <= most.z; z += spacing)
        paint_fill(painter,
                   rect_overlap((Rect){frame.x, (int)corner_of(view, least.x, z).y, frame.width, 1}, frame),
                   faint);
    for (int i = 0; i < 4; i++)
        paint_frame(painter, frame.x + i, frame.y + i, frame.width - 2 * i, frame.height - 2 * i,
                    color_faded(MAP_INK, 0.6F / (float)(1 + i * i)));

    Rect bar = {frame.x + UI_PAD, rect_bottom(frame) - UI_PAD - 4, length, 4};
    paint_fill(painter, bar, OUTLINE);
    paint_rect(painter, bar.x + 1, bar.y + 1, length / 2 - 1, 2, COLOR_TEXT);
    const char *text = ui_say_with(ui, "map.blocks", ui_print(ui, "%d", spacing));
    Rect tag = tag_size(painter, text);
    paint_tag(painter, (Rect){bar.x, bar.y - tag.height - 2, tag.width, tag.height}, text, COLOR_TEXT);
    Point north = {(float)frame.x + 16, (float)frame.y + 15};
    paint_dart(painter, north, 0, 6, COLOR_TEXT);
    paint_tag(painter, (Rect){(int)north.x - 6, (int)north.y + 8, 12, LINE_HEIGHT + 1},
              ui_say(ui, "map.north"), COLOR_TEXT);
}

void map_paint_land(Ui *ui, const MapView *view, MapSheet *sheet, Client *client) {
    Rect frame = view->frame;
    BlockPos least = position_block(map_view_place(view, (float)frame.x, (float)frame.y));
    BlockPos most = position_block(map_view_place(view, (float)rect_right(frame), (float)rect_bottom(frame)));
    Region wanted = region_grown((Region){least, most}, CHUNK_EDGE);
    client_chart_look(client, cell_of(column_of(wanted.min)), cell_of(column_of(wanted.max)));
    map_sheet_update(sheet, client, extent_of(view, least));
    paint_sheet(ui_painter(ui), view, sheet);
    paint_grid(ui, view, least, most);
}

typedef struct {
    Point at;
    bool beyond; // The frame, and then `at` is on the way there,
    float angle; // which is this.
} Pin;

static Pin pin_of(const MapView *view, Position place) {
    Point at = point_of(view, place), middle = middle_of(view->frame),
          away = {at.x - middle.x, at.y - middle.y};
    float over = fmaxf(fabsf(away.x) / fmaxf((float)view->frame.width / 2 - EDGE_GAP, 1),
                       fabsf(away.y) / fmaxf((float)view->frame.height / 2 - EDGE_GAP, 1));
    if (over <= 1) return (Pin){.at = at};
    return (Pin){{middle.x + away.x / over, middle.y + away.y / over}, true, atan2f(away.x, -away.y)};
}

static Rect badge_of(Pin pin) {
    return (Rect){(int)pin.at.x - BADGE / 2, (int)pin.at.y - BADGE / 2, BADGE, BADGE};
}

static void paint_badge(Painter *painter, Pin pin, const ItemState *icon) {
    Rect badge = icon ? badge_of(pin) : rect_inset(badge_of(pin), 6, 6);
    float reach = (float)badge.width / 2 + 5;
    if (pin.beyond)
        paint_dart(painter, (Point){pin.at.x + sinf(pin.angle) * reach, pin.at.y - cosf(pin.angle) * reach},
                   pin.angle, 4, COLOR_ACCENT);
    paint_fill(painter, rect_inset(badge, 1, 0), OUTLINE),
        paint_fill(painter, rect_inset(badge, 0, 1), OUTLINE);
    paint_fill(painter, rect_inset(badge, 1, 1), icon ? COLOR_TEXT : COLOR_ACCENT);
    if (icon) paint_item(painter, badge.x + (BADGE - ICON_SIZE) / 2, badge.y + (BADGE - ICON_SIZE) / 2, icon);
}

typedef struct {
    Rect rects[MOST_LABELS];
    int count;
} Labels;

// Under the pin, or else over it. With other labels in both places it is left out, unless it `must` show.
static void paint_pin_label(Painter *painter, Rect frame, Labels *labels, Pin pin, const char *text,
                            bool must) {
    Rect tag = tag_size(painter, text), badge = badge_of(pin);
    tag.x = MAX(MIN((int)pin.at.x - tag.width / 2, rect_right(frame) - tag.width - 2), frame.x + 2);
    for (int above = 0; *text && above < 2; above++) {
        tag.y = above ? badge.y - tag.height - 1 : rect_bottom(badge) + 1;
        bool fits = tag.y >= frame.y && rect_bottom(tag) <= rect_bottom(frame) && labels->count < MOST_LABELS;
        for (int i = 0; fits && !must && i < labels->count; i++)
            fits = rect_is_empty(rect_overlap(tag, labels->rects[i]));
        if (!fits) continue;
        labels->rects[labels->count++] = tag;
        paint_tag(painter, tag, text, must ? COLOR_ACCENT : COLOR_TEXT);
        return;
    }
}

static Position place_of(const ChartMark *mark) { return position_at(mark->at, vec3_of(0.5F, 0, 0.5F)); }

static const char *label_of(Ui *ui, const Client *client, const ChartMark *mark, bool with_distance) {
    const char *label = ui_say(ui, mark->label);
    if (!*label && mark->icon) label = lang_item(ui_lang(ui), client->mirror.content, mark->icon);
    if (!with_distance) return label;
    Vec3 away = position_delta(client->prediction.body.position, place_of(mark));
    float blocks = hypotf(away.x, away.z);
    const char *distance = blocks < 10000 ? ui_print(ui, "%.0f", blocks) : ui_say(ui, "map.far");
    return *label ? ui_say_with(ui, "map.distance", label, distance) : distance;
}

static void paint_players(Painter *painter, const MapView *view, const Client *client, Labels *labels) {
    for (size_t i = 0; i < mirror_puppet_count(&client->mirror); i++) {
        const MirrorPuppet *puppet = mirror_puppet(&client->mirror, i);
        Pin pin = pin_of(view, puppet->shown);
        if (!puppet->state.is_player || pin.beyond) continue;
        paint_dart(painter, pin.at, glm_rad(puppet->state.pose.yaw), 5, OTHER_PLAYER);
        paint_pin_label(painter, view->frame, labels, pin, puppet->state.label ? puppet->state.label : "",
                        false);
    }
    Pin own = pin_of(view, client->prediction.body.position);
    paint_dart(painter, own.at, own.beyond ? own.angle : glm_rad(client->pose.yaw), own.beyond ? 5 : 7,
               OWN_PLAYER);
}

bool map_paint_marks(Ui *ui, const MapView *view, const Client *client, Position *pointed) {
    Painter *painter = ui_painter(ui);
    const ChartMarks *marks = client_chart_marks(client);
    const ChartMark *chosen = NULL;
    int x = 0, y = 0;
    ui_pointer(ui, &x, &y);
    for (size_t i = 0; i < marks->count; i++) {
        const ChartMark *mark = &marks->items[i];
        Pin pin = pin_of(view, place_of(mark));
        paint_badge(painter, pin, mark->icon ? &client->mirror.content->items[mark->icon] : NULL);
        if (ui_device(ui) == DEVICE_MOUSE && rect_has(badge_of(pin), x, y)) chosen = mark;
    }
    Labels labels = {0};
    for (size_t i = marks->count; i-- > 0;) { // The newest have the first claim to room.
        const ChartMark *mark = &marks->items[i];
        Pin pin = pin_of(view, place_of(mark));
        if (mark != chosen)
            paint_pin_label(painter, view->frame, &labels, pin, label_of(ui, client, mark, pin.beyond),
                            false);
    }
    paint_players(painter, view, client, &labels);
    if (!chosen) return false;
    *pointed = place_of(chosen);
    paint_pin_label(painter, view->frame, &(Labels){0}, pin_of(view, *pointed),
                    label_of(ui, client, chosen, true), true);
    return true;
}
