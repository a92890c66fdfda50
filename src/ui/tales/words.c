// Reading a page, and putting its names and goals in the player's words.
#include "ui/tales/parts.h"

Json page_at(Json list, int index) {
    Json member = json_first(list);
    for (; index > 0 && json_exists(member); index--) member = json_next(member);
    return member;
}

StateId page_item(const Content *content, Json object, const char *key) {
    const char *id = page_text(object, key);
    return *id ? registry_find_nearest(&content->registries[KIND_ITEM], id) : STATE_NONE;
}

const char *tale_name(const Lang *lang, const Content *content, const char *key) {
    Kind kind = content_kind_of(content, key);
    const Definition *named =
        kind < KIND_COUNT ? map_get(&content->registries[kind].definitions, TEXT_KEY(key)) : NULL;
    if (!named) return lang_text(lang, key);
    StateId item = STATE_NONE;
    if (kind == KIND_ITEM) item = named->first_state;
    if (kind == KIND_BLOCK) item = content->blocks[named->first_state].item;
    return item ? lang_item(lang, content, item) : lang_title(lang, named, NULL);
}

char *goal_text(const Lang *lang, const Content *content, Json goal) {
    const char *kind = page_text(goal, "kind");
    char *usual = text_join("journal.goal.", kind, "");
    char *text = lang_format(lang, *page_text(goal, "text") ? page_text(goal, "text") : usual,
                             tale_name(lang, content, page_text(goal, "what")),
                             tale_name(lang, content, page_text(goal, "name")));
    int count = page_number(goal, "count"), of = page_number(goal, "of"), left = of - count;
    bool is_time = text_equal(kind, "wait") || text_equal(kind, "survive");
    Text whole = {0};
    text_print(&whole, "%s", text);
    if (is_time && left > 0) text_print(&whole, " %d:%02d", left / 60, left % 60);
    if (!is_time && of > 1) text_print(&whole, " %d/%d", count, of);
    free(usual), free(text);
    return text_take(&whole);
}

void paint_check(Painter *painter, int x, int y, bool met) {
    static const int TICK[][2] = {{0, 3}, {1, 4}, {2, 5}, {3, 4}, {4, 3}, {5, 2}, {6, 1}};
    y += 2;
    if (!met) paint_frame(painter, x, y, 7, 7, COLOR_BRASS);
    for (size_t i = 0; met && i < COUNT_OF(TICK); i++)
        paint_rect(painter, x + TICK[i][0], y + TICK[i][1] - 1, 1, 2, COLOR_GOOD);
}
