#include "protocol/names.h"

bool player_name_check(const char *name, Error *err) {
    size_t length = 0;
    bool printable = true;
    for (uint32_t c = 0; (c = utf8_next(&name)); length++)
        printable &= c >= ' ' && c != 0x7F && c != UTF8_INVALID;
    return (printable && length && length <= PLAYER_NAME_MAX_CHARACTERS) ||
           error_set(err, "a player's name must be 1 to %d printable characters", PLAYER_NAME_MAX_CHARACTERS);
}

static bool is_unseen(uint32_t c) {
    static const uint32_t RANGES[][2] = {
        {0xA0, 0xA0},     {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
        {0x115F, 0x1160}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x202F, 0x202F},
        {0x205F, 0x206F}, {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
        {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0xE0000, 0xE0FFF}};
    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        if (c >= RANGES[i][0] && c <= RANGES[i][1]) return true;
    return !code_point_is_printable(c);
}

bool player_name_is_plain(const char *name) {
    bool plain = player_name_check(name, &(Error){0}) && *name != ' ' && !text_ends_with(name, " ") &&
                 !strstr(name, "  ");
    for (uint32_t c = 0; plain && (c = utf8_next(&name));) plain = !is_unseen(c);
    return plain;
}
