#include "ui/screens/map/marks.h"

#include <math.h>

#include "ui/widgets/theme.h"

enum { EDGE_GAP = 20, BADGE = 20, MOST_CLAIMS = 128, MOST_SIDESTEPS = 30 };
static const Color OTHER_PLAYER = {130, 200, 255, 255}, OWN_PLAYER = {240, 70, 56, 255};

// The places that are taken, so that pins at the edge and labels keep off one another.
typedef struct {
    Rect rects[MOST_CLAIMS];
    int count;
} Claims;

static bool claim(Claims *claims, Rect rect) {
    for (int i = 0; i < claims->count; i++)
        if (!rect_is_empty(rect_overlap(rect, claims->rects[i]))) return false;
    if (claims->count == MOST_CLAIMS) return false;
    claims->rects[claims->count++] = rect;
    return true;
}

typedef struct {
    MapPoint at;
    bool beyond; // The frame, and then `at` is on the way there,
    float angle; // which is this.
} Pin;

static Pin pin_of(const MapView *view, Position place) {
    MapPoint at = map_view_point(view, place), middle = map_view_point(view, view->middle);
    MapPoint away = {at.x - middle.x, at.y - middle.y};
    float over = fmaxf(fabsf(away.x) / fmaxf((float)view->frame.width / 2 - EDGE_GAP, 1),
                       fabsf(away.y) / fmaxf((float)view->frame.height / 2 - EDGE_GAP, 1));
    if (over <= 1) return (Pin){.at = at};
    return (Pin){{middle.x + away.x / over, middle.y + away.y / over}, true, atan2f(away.x, -away.y)};
}

static Rect badge_of(Pin pin) {
    return (Rect){(int)pin.at.x - BADGE / 2, (int)pin.at.y - BADGE / 2, BADGE, BADGE};
}

// Moves one that is at the edge along it, to either side in turn, until it has room.
static Pin sidestepped(Rect frame, Claims *claims, Pin pin) {
    bool upright = MIN(pin.at.x - (float)frame.x, (float)rect_right(frame) - pin.at.x) < EDGE_GAP + 1;
    for (int step = 0; step <= (pin.beyond ? MOST_SIDESTEPS : 0); step++) {
        int by = (step + 1) / 2 * (step % 2 ? 1 : -1) * (BADGE + 2);
        Pin moved = pin;
        *(upright ? &moved.at.y : &moved.at.x) += (float)by;
        if (rect_has(rect_inset(frame, EDGE_GAP - 2, EDGE_GAP - 2), (int)moved.at.x, (int)moved.at.y) &&
            claim(claims, badge_of(moved)))
            return moved;
    }
    return pin;
}

static void paint_badge(Painter *painter, Pin pin, const ItemState *icon) {
    Rect badge = icon ? badge_of(pin) : rect_inset(badge_of(pin), 6, 6);
    float reach = (float)badge.width / 2 + 5;
    if (pin.beyond)
        map_paint_dart(painter,
                       (MapPoint){pin.at.x + sinf(pin.angle) * reach, pin.at.y - cosf(pin.angle) * reach},
                       pin.angle, 4, COLOR_ACCENT);
    paint_fill(painter, rect_inset(badge, 1, 0), COLOR_OUTLINE);
    paint_fill(painter, rect_inset(badge, 0, 1), COLOR_OUTLINE);
    paint_fill(painter, rect_inset(badge, 1, 1), COLOR_ACCENT);
    if (icon) paint_fill(painter, rect_inset(badge, 2, 2), BEVEL_SLOT.face);
    if (icon) paint_item(painter, badge.x + (BADGE - ICON_SIZE) / 2, badge.y + (BADGE - ICON_SIZE) / 2, icon);
}

// Under the pin, over it or beside it; with no room in any of those it is left out.
static void paint_pin_label(Painter *painter, Rect frame, Claims *claims, Pin pin, const char *text,
                            Color color) {
    Rect size = map_tag_size(painter, text);
    Rect badge = badge_of(pin);
    Rect level = rect_centred(badge, size.width, size.height);
    int x = MAX(MIN(level.x, rect_right(frame) - size.width - 2), frame.x + 2);
    const int corners[][2] = {{x, rect_bottom(badge) + 1},
                              {x, badge.y - size.height - 1},
                              {rect_right(badge) + 1, level.y},
                              {badge.x - size.width - 1, level.y}};
    for (size_t i = 0; *text && i < COUNT_OF(corners); i++) {
        Rect tag = {corners[i][0], corners[i][1], size.width, size.height}, seen = rect_overlap(tag, frame);
        if (seen.width < tag.width || seen.height < tag.height || !claim(claims, tag)) continue;
        map_paint_tag(painter, tag, text, color);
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

static void paint_other_players(Painter *painter, const MapView *view, const Mirror *mirror, Claims *claims) {
    for (size_t i = 0; i < mirror_puppet_count(mirror); i++) {
        const PuppetState *puppet = &mirror_puppet(mirror, i)->state;
        Pin pin = pin_of(view, puppet->position);
        if (!puppet->is_player || pin.beyond) continue;
        map_paint_dart(painter, pin.at, glm_rad(puppet->pose.yaw), 5, OTHER_PLAYER);
        paint_pin_label(painter, view->frame, claims, pin, puppet->label ? puppet->label : "", COLOR_TEXT);
    }
}

bool map_paint_marks(Ui *ui, const MapView *view, const Client *client, Position *pointed) {
    Painter *painter = ui_painter(ui);
    Rect frame = view->frame;
    // The compass and the scale come first, and then the newest marks.
    Claims claims = {{{frame.x, frame.y, 28, 38}, {frame.x, rect_bottom(frame) - 28, 110, 28}}, 2};
    Pin own = sidestepped(frame, &claims, pin_of(view, client->prediction.body.position));
    const ChartMarks *marks = client_chart_marks(client);
    Pin *pins = mem_alloc(marks->count + 1, sizeof *pins);
    for (size_t i = marks->count; i-- > 0;)
        pins[i] = sidestepped(frame, &claims, pin_of(view, place_of(&marks->items[i])));
    size_t chosen = marks->count;
    int x = 0, y = 0;
    ui_pointer(ui, &x, &y);
    for (size_t i = 0; i < marks->count; i++) {
        StateId icon = marks->items[i].icon;
        paint_badge(painter, pins[i], icon ? &client->mirror.content->items[icon] : NULL);
        if (ui_device(ui) == DEVICE_MOUSE && rect_has(badge_of(pins[i]), x, y)) chosen = i;
    }
    for (size_t i = marks->count; i-- > 0;)
        if (i != chosen)
            paint_pin_label(painter, frame, &claims, pins[i],
                            label_of(ui, client, &marks->items[i], pins[i].beyond), COLOR_TEXT);
    paint_other_players(painter, view, &client->mirror, &claims);
    map_paint_dart(painter, own.at, own.beyond ? own.angle : glm_rad(client->pose.yaw), own.beyond ? 5 : 7,
                   OWN_PLAYER);
    if (chosen < marks->count) {
        *pointed = place_of(&marks->items[chosen]);
        paint_pin_label(painter, frame, &(Claims){0}, pins[chosen],
                        label_of(ui, client, &marks->items[chosen], true), COLOR_ACCENT);
    }
    free(pins);
    return chosen < marks->count;
}
