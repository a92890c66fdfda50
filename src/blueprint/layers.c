// Our own files, as structures/ has them.
#include <ctype.h>

#include "blueprint/formats.h"
#include "worldgen/structures/structures.h"

static void draw(const Structure *structure, const Piece *piece, Blueprint *out) {
    Region region = {{0}, {piece->size[0] - 1, piece->size[1] - 1, piece->size[2] - 1}};
    Swatch *known = mem_alloc((size_t)structure->palette_size, sizeof *known);
    REGION_EACH(at, region) {
        Letter letter = piece->letters[(at.y * piece->size[2] + at.z) * piece->size[0] + at.x];
        BlockChoice choice = structure->palette[letter];
        if (letter == ' ') continue;
        if (!known[letter] || choice.count > 1)
            known[letter] = blueprint_swatch(out, structure->content,
                                             choice_pick(choice, hash_point((uint64_t)at.y, at.x, at.z)));
        *blueprint_at(out, block_plus(at, (BlockPos){piece->at[0], piece->at[1], piece->at[2]})) =
            known[letter];
    }
    free(known);
}

bool layers_read(Import *import, const Content *content, const char *name, const Text *bytes, Error *err) {
    if (!(import->document = json_parse(name, bytes->items, bytes->count, err))) return false;
    Structure structure = {0};
    Problems problems = {0};
    bool ok =
        structure_read_large(&structure, content, json_root(import->document), &import->arena, &problems);
    if (!ok) *err = problems.last_error;
    problems_deinit(&problems);
    if (!ok) return false;
    if (structure.scripted)
        return error_set(err, "%s: a script paints it, so it has no layers to import", name);
    if (!blueprint_init(&import->blueprint,
                        (BlockPos){structure.size[0], structure.size[1], structure.size[2]}, err))
        return error_set(err, "%s: %s", name, err->message);
    for (int i = 0; i < structure.piece_count; i++)
        draw(&structure, &structure.pieces[i], &import->blueprint);
    import->records = structure.records;
    import->joins = structure.joins;
    return true;
}

static const char ASCII[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#%&*+-=@^_|~<>!$?/:;()[]{}";
enum { ASCII_LETTERS = sizeof ASCII - 1 };

// For when ASCII has run out. All have one width for as long as can be.
static uint32_t nth_other_letter(size_t n) {
    enum { FIRST_ACCENTED = 0x100, ACCENTED = 0xC0, FIRST_IDEOGRAPH = 0x3400, LAST_IDEOGRAPH = 0xD7A3 };
    return (uint32_t)(n < ACCENTED ? FIRST_ACCENTED + n : MIN(FIRST_IDEOGRAPH + n, LAST_IDEOGRAPH));
}

static bool claim(Map *taken, uint32_t letter) { return !map_insert(taken, VALUE_KEY(letter))->number++; }

// A block's letter depends on the others as little as can be, so that an edit changes few lines.
static uint32_t choose_letter(const char *id, Map *taken) {
    const char *dot = strrchr(id, '.');
    uint32_t initial = (uint8_t)(dot ? dot[1] : 'x'), capital = (uint32_t)toupper((int)initial);
    if (claim(taken, initial)) return initial;
    if (claim(taken, capital)) return capital;
    size_t start = hash_bytes(TEXT_KEY(id)) % ASCII_LETTERS + 2;
    for (size_t i = 0; i < ASCII_LETTERS; i++) {
        uint32_t letter = (uint8_t)ASCII[(start + i) % ASCII_LETTERS];
        if (claim(taken, letter)) return letter;
    }
    uint32_t letter = nth_other_letter(taken->entries.count - ASCII_LETTERS);
    claim(taken, letter);
    return letter;
}

static uint32_t *write_palette(const Blueprint *blueprint, const Content *content, JsonWriter *out) {
    const Map *palette = &blueprint->palette;
    uint32_t *letters = mem_alloc(palette->entries.count + 1, sizeof *letters);
    TextList ids = {0};
    Map taken = {0};
    for (size_t i = 0; i < palette->entries.count; i++)
        array_push(&ids, mem_copy_text(palette->entries.items[i].key));
    text_list_sort(&ids);
    letters[0] = ' ';
    json_begin_object(out, "palette");
    for (size_t i = 0; i < ids.count; i++) {
        bool is_air = text_equal(ids.items[i], content_block_id(content, content->air));
        uint32_t letter = is_air ? '.' : choose_letter(ids.items[i], &taken);
        letters[map_find(palette, TEXT_KEY(ids.items[i])) - palette->entries.items + 1] = letter;
        Text key = {0};
        text_add_code_point(&key, letter);
        if (!is_air) json_write_string(out, key.items, ids.items[i]);
        array_deinit(&key);
    }
    json_end_object(out);
    text_list_deinit(&ids);
    map_deinit(&taken);
    return letters;
}

void blueprint_write_layers(const Blueprint *blueprint, const Content *content, JsonWriter *out) {
    uint32_t *letters = write_palette(blueprint, content, out);
    Text row = {0};
    json_begin_array(out, "layers");
    for (BlockPos at = {0}; at.y < blueprint->size.y; at.y++) {
        json_begin_array(out, NULL);
        for (at.z = 0; at.z < blueprint->size.z; at.z++) {
            text_truncate(&row, 0);
            for (at.x = 0; at.x < blueprint->size.x; at.x++)
                text_add_code_point(&row, letters[*blueprint_at(blueprint, at)]);
            json_write_string(out, NULL, row.items);
        }
        json_end_array(out);
    }
    json_end_array(out);
    array_deinit(&row);
    free(letters);
}
