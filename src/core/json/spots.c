// Every value of a document is located in one pass, so that many problems take no longer to place than one.
#include <stdatomic.h>

#include "core/json/document.h"

typedef struct {
    const cJSON *node;
    TextSpot value, key;
} NodeSpot;

struct JsonSpots {
    ARRAY(NodeSpot) nodes; // By address.
};

const char *json_skip_string(const char *at) {
    for (at++; *at && *at != '"' && *at != '\n'; at++)
        if (*at == '\\' && at[1]) at++;
    return *at == '"' ? at + 1 : NULL;
}

TextSpot text_spot_on(TextSpot from, const char *to) {
    for (; from.at != to; from.at++) {
        from.column += (*from.at & 0xC0) != 0x80;
        if (*from.at == '\n') {
            from.line++;
            from.column = 1;
        }
    }
    return from;
}

// The next key, value or opening bracket.
static TextSpot take_token(TextSpot *cursor) {
    TextSpot token = text_spot_on(*cursor, cursor->at + strspn(cursor->at, " \t\n,:]}"));
    const char *at = token.at;
    *cursor = text_spot_on(token, *at == '"' ? json_skip_string(at)
                                             : at + MAX(strcspn(at, " \t\n,{}[]"), (size_t)(*at != '\0')));
    return token;
}

static void add_spots(struct JsonSpots *spots, const cJSON *node, TextSpot *cursor) {
    TextSpot first = take_token(cursor);
    array_push(&spots->nodes, (NodeSpot){node, node->string ? take_token(cursor) : first, first});
    for (const cJSON *child = node->child; child; child = child->next) add_spots(spots, child, cursor);
}

static int compare_addresses(const void *a, const void *b) {
    return COMPARE((uintptr_t)((const NodeSpot *)a)->node, (uintptr_t)((const NodeSpot *)b)->node);
}

static void destroy_spots(struct JsonSpots *spots) {
    if (spots) array_deinit(&spots->nodes);
    free(spots);
}

static const struct JsonSpots *spots_of(JsonDocument *document) {
    struct JsonSpots *known = document->spots;
    if (known) return known;
    struct JsonSpots *made = mem_alloc(1, sizeof *made);
    TextSpot cursor = json_start(document);
    add_spots(made, document->root, &cursor);
    array_sort(&made->nodes, compare_addresses);
    if (atomic_compare_exchange_strong(&document->spots, &known, made)) return made;
    destroy_spots(made);
    return known;
}

TextSpot json_locate(Json value, bool of_key) {
    const struct JsonSpots *spots = spots_of((JsonDocument *)value.document);
    const NodeSpot *found = bsearch(&(NodeSpot){.node = value.node}, spots->nodes.items, spots->nodes.count,
                                    sizeof *found, compare_addresses);
    if (!found) return json_start(value.document);
    return of_key ? found->key : found->value;
}

void json_forget_spots(JsonDocument *document) { destroy_spots(atomic_exchange(&document->spots, NULL)); }
