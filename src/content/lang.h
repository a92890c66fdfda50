// lang.h: what players read. A phrase is a key of the language files, and then each of its arguments after a
// PHRASE_SEPARATOR. Text that is no key stands for itself.
#pragma once

#define PHRASE_SEPARATOR "\x1f"
