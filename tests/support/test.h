// test.h: cmocka, and what most tests need beside it. Tests run from the top of the checkout.
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "content/content.h"
#include "core/hash.h"

#define TEST(name) static void name(__attribute__((unused)) void **unused)

// Fails the test with a message. The abort is never reached, and tells the analyser so.
#define check(ok, ...)                                                                                       \
    ((ok) ? (void)0 : (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__), abort()))
#define check_contains(text, part) check(strstr(text, part), "expected \"%s\" in: %s", part, text)

Random test_seeded(void); // Prints its seed. Set TEST_SEED to try another.

char *test_folder_create(void);                                          // Empty, and this test's own.
void test_folder_destroy(char *folder);                                  // With all that is in it.
void test_write(const char *folder, const char *path, const char *text); // Makes the folders on the way.

// The base mod, and the mods in `more_mods` unless that is NULL. With no `problems`, any problem fails the
// test.
Content *test_content(const char *more_mods, Problems *problems);
// Gives a test file the base mod as `content`, with `set_up` and `tear_down` for its group.
#define SHARE_BASE_CONTENT()                                                                                 \
    static Content *content;                                                                                 \
    static int set_up(__attribute__((unused)) void **unused) {                                               \
        return !(content = test_content(NULL, NULL));                                                        \
    }                                                                                                        \
    static int tear_down(__attribute__((unused)) void **unused) { return content_destroy(content), 0; }
StateId test_block(const Content *content, const char *id);
