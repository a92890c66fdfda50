// workshop.h: a mods folder of a test's own, loaded beside the base mod.
#pragma once
#include "content/load/load.h"
#include "support/test.h"

typedef struct {
    char *folder;
    TextList saved_ids;
    Content *content; // From the last load, as are the rest.
    Text said;        // Every problem, a line each.
    Text order;       // The mods that loaded, with spaces between.
} Workshop;

// `files` is each path and then its text, and ends with NULL. A path with no text gets a plain red picture.
void workshop_init(Workshop *shop, const char *const *files);
#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})
void workshop_deinit(Workshop *shop);
void workshop_load(Workshop *shop);
void workshop_paint(const Workshop *shop, const char *path, int width, int height, Color color);

#define check_said(shop, part) check_contains(text_string(&(shop)->said), part)
#define check_silent(shop) check(!(shop)->said.count, "%s", text_string(&(shop)->said))
#define check_order(shop, ids) assert_string_equal(text_string(&(shop)->order), ids)
