#include "ui/screens/map/view.h"

#include <math.h>

#include "ui/widgets/theme.h"

enum { SHEET_MOST_EDGE = 800, SHEET_MARGIN = 8, SHEET_SNAP = 32 }; // In the sheet's pixels.
enum { TAG_MOST_WIDTH = 130 };

static MapPoint middle_of(Rect r) {
    return (MapPoint){(float)r.x + (float)r.width / 2, (float)r.y + (float)r.height / 2};
}

MapPoint map_view_point(const MapView *view, Position place) {
    Vec3 away = position_delta(view->middle, place);
    MapPoint middle = middle_of(view->frame);
    return (MapPoint){middle.x + away.x * view->zoom, middle.y + away.z * view->zoom};
}

static MapPoint corner_of(const MapView *view, int64_t x, int64_t z) {
    return map_view_point(view, position_at((BlockPos){x, 0, z}, glms_vec3_zero()));
}

Position map_view_place(const MapView *view, float x, float y) {
    MapPoint middle = middle_of(view->frame);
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
    MapPoint origin = corner_of(view, extent.west, extent.north);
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

void map_paint_dart(Painter *painter, MapPoint at, float angle, float size, Color color) {
    static const float SHAPE[4][2] = {{0, -1}, {0.75F, 0.85F}, {0, 0.4F}, {-0.75F, 0.85F}};
    static const float NUDGES[][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0},
                                      {-1, 1},  {0, 1},  {1, 1},  {0, 0}};
    float sine = sinf(angle) * size, cosine = cosf(angle) * size;
    for (size_t n = 0; n < COUNT_OF(NUDGES); n++) {
        DrawQuad quad = {.color = n + 1 < COUNT_OF(NUDGES) ? COLOR_OUTLINE : color};
        for (int i = 0; i < 4; i++) {
            quad.corners[i][0] =
                (at.x + NUDGES[n][0] + SHAPE[i][0] * cosine - SHAPE[i][1] * sine) * (float)painter->scale;
            quad.corners[i][1] =
                (at.y + NUDGES[n][1] + SHAPE[i][0] * sine + SHAPE[i][1] * cosine) * (float)painter->scale;
        }
        paint_quad(painter, &quad);
    }
}

Rect map_tag_size(const Painter *painter, const char *text) {
    return (Rect){0, 0, MIN(font_width(painter->font, TEXT_KEY(text)), TAG_MOST_WIDTH) + 6, LINE_HEIGHT + 1};
}

void map_paint_tag(Painter *painter, Rect rect, const char *text, Color color) {
    paint_fill(painter, rect, color_faded(COLOR_OUTLINE, 0.78F));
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
    paint_fill(painter, bar, COLOR_OUTLINE);
    paint_rect(painter, bar.x + 1, bar.y + 1, length / 2 - 1, 2, COLOR_TEXT);
    const char *text = ui_say_with(ui, "map.blocks", ui_print(ui, "%d", spacing));
    Rect tag = map_tag_size(painter, text);
    map_paint_tag(painter, (Rect){bar.x, bar.y - tag.height - 2, tag.width, tag.height}, text, COLOR_TEXT);
    MapPoint north = {(float)frame.x + 16, (float)frame.y + 15};
    map_paint_dart(painter, north, 0, 6, COLOR_TEXT);
    map_paint_tag(painter, (Rect){(int)north.x - 6, (int)north.y + 8, 12, LINE_HEIGHT + 1},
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
