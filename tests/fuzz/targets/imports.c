// .vox, .mts and .schem files, and structures. What follows PACK in an input is packed first, since a change
// to packed bytes would only ever find the checksum.
#include <zlib.h>

#include "blueprint/import.h"
#include "fuzz/meadow.h"

#define PACK "<pack>"
#define ADD(text, literal) text_add(text, literal, sizeof(literal) - 1)

static Text packed(const Text *input) {
    const char *mark = memmem(input->items, input->count, TEXT_KEY(PACK));
    Text out = {0};
    text_add(&out, input->items, mark ? (size_t)(mark - input->items) : input->count);
    if (!mark) return out;
    enum { GZIP = MAX_WBITS + 16 };
    z_stream stream = {.next_in = (Bytef *)mark + strlen(PACK),
                       .avail_in = (uInt)(input->count - out.count - strlen(PACK))};
    deflateInit2(&stream, Z_NO_COMPRESSION, Z_DEFLATED, GZIP, 1, Z_DEFAULT_STRATEGY);
    uLong room = deflateBound(&stream, stream.avail_in);
    Bytef *bytes = stream.next_out = mem_alloc(stream.avail_out = (uInt)room, 1);
    require(deflate(&stream, Z_FINISH) == Z_STREAM_END, "cannot pack the input");
    text_add(&out, bytes, stream.total_out);
    deflateEnd(&stream), free(bytes);
    return out;
}

// What is exported must come back as it was.
static void export_and_import(const Blueprint *blueprint, const Content *content) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    blueprint_write_layers(blueprint, content, &out);
    json_end_object(&out);
    Import again;
    Error err;
    require(import_read(&again, content, "the export", &out.text, &err), "%s", err.message);
    require(blueprint_count(&again.blueprint, content) == blueprint_count(blueprint, content),
            "the export has other blocks");
    import_deinit(&again), array_deinit(&out.text);
}

static bool run(void *base, const Text *input) {
    enum { MOST_USED = 4096 };
    Text bytes = packed(input);
    Import import;
    bool ok = import_read(&import, base_content(base), "input", &bytes, &(Error){0});
    if (ok && blueprint_volume(&import.blueprint) <= MOST_USED) {
        blueprint_flip(&import.blueprint, base_content(base), (Flip)(input->count % 3));
        export_and_import(&import.blueprint, base_content(base));
    }
    import_deinit(&import), array_deinit(&bytes);
    return ok;
}

static void add_chunk(Text *out, const char *name, const void *body, size_t size, size_t inner) {
    text_add(out, name, 4);
    text_add(out, (uint32_t[]){(uint32_t)size, (uint32_t)inner}, 8);
    text_add(out, body, size);
}
#define CHUNK(out, name, body) add_chunk(out, name, body, sizeof(body) - 1, 0)
#define N(byte) byte "\0\0\0"

static void seed_vox(Seeds *out, bool has_scene) {
    Text chunks = {0}, file = {0};
    CHUNK(&chunks, "SIZE", N("\2") N("\3") N("\2"));
    CHUNK(&chunks, "XYZI", N("\2") "\0\0\0\1\1\2\1\x50");
    if (has_scene) {
        CHUNK(&chunks, "nTRN",
              N("\0") N("\0") N("\1") N("\0") N("\0") N("\1") N("\2")
                  N("\2") "_t" N("\6") "1 -2 3" N("\2") "_r" N("\2") "17");
        CHUNK(&chunks, "nGRP", N("\1") N("\0") N("\2") N("\2") N("\2"));
        CHUNK(&chunks, "nSHP", N("\2") N("\0") N("\1") N("\0") N("\0"));
        CHUNK(&chunks, "LAYR", N("\0") N("\1") N("\7") "_hidden" N("\1") "0" N("\0"));
    } else add_chunk(&chunks, "RGBA", (uint8_t[1024]){200, 30, 30, 255}, 1024, 0);
    ADD(&file, "VOX " N("\x96"));
    add_chunk(&file, "MAIN", "", 0, chunks.count);
    text_add(&file, chunks.items, chunks.count);
    seeds_give(out, &file), array_deinit(&chunks);
}

#define SCHEM_SIZE                                                                                           \
    "\2\0\5Width\0\2"                                                                                        \
    "\2\0\6Height\0\1"                                                                                       \
    "\2\0\6Length\0\2"
#define SCHEM_PALETTE                                                                                        \
    "\12\0\7Palette"                                                                                         \
    "\3\0\3air\0\0\0\0"                                                                                      \
    "\3\0\21m:oak_log[axis=x]\0\0\0\1"                                                                       \
    "\3\0\3m:?\0\0\0\2\0"
#define SCHEM_BLOCKS "\0\0\0\4\0\1\2\1"
#define SEED(out, literal) seeds_add(out, literal, sizeof(literal) - 1)

static void seed(void *base, Seeds *out) {
    (void)base;
    seed_vox(out, false), seed_vox(out, true);
    SEED(out, "MTSM\0\4\0\2\0\1\0\2\x7f\0\4"
              "\0\3air"
              "\0\15default:torch"
              "\0\21stairs:stair_wood"
              "\0\3m:?" PACK "\0\0\0\1\0\2\0\3\xff\x7f\x7f\x7f\0\2\x15\0");
    SEED(out, PACK "\12\0\11Schematic" SCHEM_SIZE SCHEM_PALETTE "\7\0\11BlockData" SCHEM_BLOCKS
                   "\11\0\1L\12\0\0\0\1\10\0\1s\0\1x\0"
                   "\13\0\1I\0\0\0\1\0\0\0\0\0");
    SEED(out, PACK "\12\0\0\12\0\11Schematic" SCHEM_SIZE "\12\0\6Blocks" SCHEM_PALETTE
                   "\7\0\4Data" SCHEM_BLOCKS "\0\0\0");
    // Only one, or structures would crowd out the rest. The target `definitions` has all of the base mod's.
    SEED(out, "{\"palette\":{\"#\":[\"stone\",\"log[axis=x]\"]},\"layers\":[[\"#.\",\" #\"]],\"joins\":true,"
              "\"pieces\":[{\"at\":[[0,1,0]],\"layers\":[[\"#\"]]}],\"markers\":[{\"name\":\"m\",\"at\":[0,0,"
              "0]}]}");
}

const FuzzTarget IMPORTS = {"imports", 4096, base_open, base_close, seed, run, .is_text = true};
