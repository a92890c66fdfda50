// fold.h: text as a search compares it.
#pragma once
#include "core/text.h"

// Adds it in small letters, without the accents that people leave out when typing, and with _ as a space.
// Knows the Latin, Greek and Cyrillic alphabets.
void text_add_folded(Text *out, const char *text);
