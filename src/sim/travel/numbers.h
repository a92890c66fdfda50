// numbers.h: a list of whole numbers as text, which is how notes hold links and gateways.
#pragma once
#include "core/text.h"

NEVER_NULL char *write_whole_numbers(const int64_t *numbers, size_t count); // Free the result.
bool read_whole_numbers(const char *text, int64_t *numbers, size_t count);  // Each within WORLD_LIMIT.
