// Health, food, armour and breath, as rows of icons. Each icon has two halves.
#include "content/trimmings.h"
#include "ui/hud/parts.h"

enum {
    ICONS = 10,
    HALVES = 2 * ICONS,
    EDGE = GAUGE_ICON_PIXELS,
    PITCH = EDGE - 1,
    LOW = 4, // In halves. So few make it tremble.
};
static const Color EMPTY = {30, 24, 30, 170}, JUST_LOST = {255, 235, 220, 150};
static const Color POISONED = {120, 255, 110, 255};

typedef struct {
    TextureId texture;
    int x, y;
    bool leftward; // It fills from the right.
    int halves, halves_before;
    bool sockets; // What is empty shows dark.
    Color tint;
    uint64_t tremor; // 0 to keep still.
} Gauge;

// The icon's columns from `from` up to `to`.
static void paint_icon(Painter *painter, const Gauge *gauge, int x, int y, int from, int to, Color color) {
    if (gauge->leftward) {
        int width = to - from;
        from = EDGE - to, to = from + width;
    }
    DrawQuad quad = {.color = color, .ink = INK_TEXTURE, .texture = gauge->texture};
    for (int corner = 0; corner < 4; corner++) {
        int across = corner >= 2 ? to : from, down = corner == 1 || corner == 2 ? EDGE : 0;
        quad.corners[corner][0] = (float)((x + across) * painter->scale);
        quad.corners[corner][1] = (float)((y + down) * painter->scale);
        quad.uv[corner][0] = (float)across / 16, quad.uv[corner][1] = (float)down / 16;
    }
    if (to > from) paint_quad(painter, &quad);
}

static int columns(int halves, int icon) { return (CLAMP(halves - 2 * icon, 0, 2) * EDGE + 1) / 2; }

static void paint_gauge(Painter *painter, const Gauge *gauge) {
    for (int i = ICONS - 1; i >= 0; i--) { // The empty end first, so that its outline lies under the full.
        int x = gauge->leftward ? gauge->x - EDGE - i * PITCH : gauge->x + i * PITCH;
        int y = gauge->y + (gauge->tremor ? (int)(hash_mix(gauge->tremor + (uint64_t)i) % 3) - 1 : 0);
        int full = columns(gauge->halves, i);
        if (gauge->sockets) paint_icon(painter, gauge, x, y, full, EDGE, EMPTY);
        paint_icon(painter, gauge, x, y, full, columns(gauge->halves_before, i), JUST_LOST);
        paint_icon(painter, gauge, x, y, 0, full, gauge->tint);
    }
}

// Rounded up, so that only nothing looks like nothing.
static int halves_of(float value, float most) {
    return most > 0 ? (int)ceilf(HALVES * glm_clamp_zo(value / most) - 1e-3F) : 0;
}

static bool is_poisoned(const Mirror *mirror) {
    for (int i = 0; i < EFFECTS_MAX && mirror->condition.effects[i].effect; i++) {
        StateId effect = mirror->condition.effects[i].effect;
        if (((const Effect *)content_definition(mirror->content, KIND_EFFECT, effect))->heal < 0) return true;
    }
    return false;
}

int paint_gauges(const Hud *hud, Painter *painter, const Client *client, Rect hotbar) {
    const Condition *condition = &client->mirror.condition;
    const TextureId *icons = client->mirror.content->trimmings->of;
    int y = hotbar.y - EDGE - 2, upper = y - EDGE - 1, left = hotbar.x, right = rect_right(hotbar);
    int health = halves_of(condition->health, condition->max_health);
    int food = halves_of(condition->food, FOOD_MAX);
    uint64_t beat = (uint64_t)(hud->seconds * 16) * ICONS + 1;
    Gauge hearts = {icons[TRIM_HEART],
                    left,
                    y,
                    .halves = health,
                    .halves_before = halves_of(hud->health, condition->max_health),
                    .sockets = true,
                    .tint = is_poisoned(&client->mirror) ? POISONED : COLOR_WHITE,
                    .tremor = hud->hurt > 0.3F || health <= LOW ? beat : 0};
    Gauge hunger = {icons[TRIM_FOOD],
                    right,
                    y,
                    .leftward = true,
                    .halves = food,
                    .sockets = true,
                    .tint = COLOR_WHITE,
                    .tremor = food <= LOW && fmodf(hud->seconds, 2) < 0.4F ? beat : 0};
    Gauge armour = {icons[TRIM_ARMOUR],
                    left,
                    upper,
                    .halves = halves_of(condition->protection, PROTECTION_MAX),
                    .sockets = true,
                    .tint = COLOR_WHITE};
    Gauge breath = {icons[TRIM_BREATH],
                    right,
                    upper,
                    .leftward = true,
                    .halves = (halves_of(condition->breath, 1) + 1) / 2 * 2, // Whole bubbles.
                    .tint = COLOR_WHITE};
    paint_gauge(painter, &hearts);
    paint_gauge(painter, &hunger);
    if (condition->protection > 0) paint_gauge(painter, &armour);
    if (condition->breath < 1) paint_gauge(painter, &breath);
    return condition->protection > 0 || condition->breath < 1 ? upper : y;
}
