// On the HUD: the goals of the tracked quest, with the way to each, and news of any quest.
#include "ui/tales/parts.h"

enum { MARGIN = 4, PAD = 4, TEXT_WIDTH = 130, WAY_ROOM = 42, MOST_GOALS = 5, MOST_BLOCKS = 99999 };
static const double NEWS_SECONDS = 4, STEP_SECONDS = 2.5, FADE_RATE = 4;

static bool find_way(const Client *client, Json goal, Vec3 *way) {
    Json at = json_get(goal, "at");
    if (!client->mirror.world || !text_equal(page_text(goal, "world"), client->mirror.world)) return false;
    int64_t xyz[3];
    for (int i = 0; i < 3; i++)
        xyz[i] = (int64_t)CLAMP(json_number(page_at(at, i)), -(double)WORLD_LIMIT, (double)WORLD_LIMIT);
    *way = position_delta(client->prediction.body.position,
                          position_at((BlockPos){xyz[0], xyz[1], xyz[2]}, vec3_of(0.5F, 0, 0.5F)));
    return true;
}

// An arrow about that point, turned so many eighths clockwise from up.
static void paint_bearing(Painter *painter, int x, int y, int eighths) {
    static const int STEPS[8][2] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    const int *ahead = STEPS[eighths & 7];
    for (int stroke = 3; stroke <= 5; stroke++) { // Back from its tip: a barb, the shaft and the other barb.
        const int *step = STEPS[(eighths + stroke) & 7];
        for (int i = 0; i < (stroke == 4 ? 7 : 4); i++)
            paint_rect(painter, x + 3 * ahead[0] + i * step[0], y + 3 * ahead[1] + i * step[1], 1, 1,
                       COLOR_ACCENT);
    }
}

// An arrow that points up when the goal is straight ahead, and the blocks to go.
static void paint_way(Painter *painter, const Client *client, Json goal, Rect row) {
    Vec3 way;
    if (!find_way(client, goal, &way)) return;
    char *blocks = text_format("%.0f", fminf(glms_vec3_norm(way), MOST_BLOCKS));
    float turn = glm_deg(atan2f(way.x, -way.z)) - client->pose.yaw;
    paint_bearing(painter, rect_right(row) - 4, row.y + LINE_HEIGHT / 2, (int)lroundf(turn / 45));
    paint_label(painter, rect_right(row) - 12, row.y, blocks, 1, COLOR_DIM);
    free(blocks);
}

void paint_tracker(Painter *painter, const HudView *view) {
    const Client *client = view->client;
    Json quest = json_first(json_get(client_page(client, PAGE_ACTIVE), "quests"));
    while (json_exists(quest) && !page_flag(quest, "tracked")) quest = json_next(quest);
    if (!json_exists(quest) || view->covered || client->mirror.condition.dead) return;
    const char *title = lang_text(view->lang, page_text(quest, "title"));
    Json goals = json_get(quest, "goals");
    char *texts[MOST_GOALS];
    int count = MIN((int)json_count(goals), MOST_GOALS), height = LINE_HEIGHT, widest = 0, way_room = 0;
    for (int i = 0; i < count; i++) {
        texts[i] = goal_text(view->lang, client->mirror.content, page_at(goals, i));
        height += font_rows(painter->font, texts[i], TEXT_WIDTH) * LINE_HEIGHT + 1;
        widest = MAX(widest, MIN(font_width(painter->font, TEXT_KEY(texts[i])), TEXT_WIDTH));
        if (find_way(client, page_at(goals, i), &(Vec3){0})) way_room = WAY_ROOM;
    }
    int width = MAX(CHECK_ROOM + widest + way_room,
                    MIN(font_width(painter->font, TEXT_KEY(title)), TEXT_WIDTH + WAY_ROOM));
    Rect area = {MARGIN + PAD + 1, painter->height / 4, width, height};
    Rect plate = rect_inset(area, -PAD, -PAD + 1);
    paint_fill(painter, plate, COLOR_PANEL);
    paint_rect(painter, plate.x - 1, plate.y, 1, plate.height, COLOR_BRASS);
    paint_line(painter, rect_cut_top(&area, LINE_HEIGHT, 1), title, 0, COLOR_ACCENT);
    for (int i = 0; i < count; i++) {
        bool met = page_flag(page_at(goals, i), "met");
        paint_check(painter, area.x, area.y, met);
        paint_way(painter, client, page_at(goals, i), area);
        Rect words = {area.x + CHECK_ROOM, area.y, TEXT_WIDTH, area.height};
        rect_cut_top(&area, paint_wrapped(painter, words, texts[i], 0, met ? COLOR_FAINT : COLOR_TEXT), 1);
        free(texts[i]);
    }
}

static void paint_banner(Painter *painter, const HudView *view, Json news, float shown) {
    const Content *content = view->client->mirror.content;
    const char *kind = page_text(news, "news"), *title = lang_text(view->lang, page_text(news, "title"));
    char *key = text_join("journal.news.", kind, "");
    char *prompt = lang_phrase(view->lang, bindings_prompt(view->bindings, "game.journal"));
    char *caption = *prompt ? text_format("%s [%s]", lang_text(view->lang, key), prompt)
                            : mem_copy_text(lang_text(view->lang, key));
    StateId icon = page_item(content, news, "icon");
    int words = MAX(font_width(painter->font, TEXT_KEY(caption)), font_width(painter->font, TEXT_KEY(title)));
    int width = MIN(words + (icon ? ICON_SIZE + 2 * PAD : 0) + 4 * PAD, painter->width);
    int height = 2 * LINE_HEIGHT + 3 * PAD;
    Rect plate = {(painter->width - width) / 2, (int)((float)(height + 3 * MARGIN) * shown) - height, width,
                  height};
    Color color = text_equal(kind, "done") ? COLOR_GOOD : COLOR_BRASS;
    if (text_equal(kind, "failed")) color = COLOR_ERROR;
    paint_fill(painter, rect_inset(plate, 1, 1), color_faded(COLOR_OUTLINE, 0.85F));
    paint_outline(painter, plate, color);
    Rect area = rect_inset(plate, 2 * PAD, PAD + 1);
    if (icon) {
        Rect place = rect_centred(rect_cut_left(&area, ICON_SIZE, 2 * PAD), ICON_SIZE, ICON_SIZE);
        paint_item(painter, place.x, place.y, &content->items[icon]);
    }
    paint_line(painter, rect_cut_top(&area, LINE_HEIGHT, 1), caption, 0, color);
    paint_line(painter, area, title, 0, COLOR_TEXT);
    free(key), free(prompt), free(caption);
}

void paint_news(NewsBanner *banner, Painter *painter, const HudView *view, Client *client, double seconds) {
    Json news = client_page(client, PAGE_NEWS);
    if (!json_exists(news)) return;
    if (banner->since == 0) banner->since = seconds;
    double age = seconds - banner->since;
    double left = (text_equal(page_text(news, "news"), "step") ? STEP_SECONDS : NEWS_SECONDS) - age;
    if (left > 0) {
        paint_banner(painter, view, news, glm_smoothstep(0, 1, (float)(fmin(age, left) * FADE_RATE)));
    } else {
        client_drop_news(client);
        banner->since = 0;
    }
}
