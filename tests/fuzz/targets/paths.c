// Object paths, and the other small things that people type: addresses, versions and their ranges.
#include "content/mods/version.h"
#include "fuzz/target.h"
#include "net/endpoint.h"
#include "protocol/path.h"

static bool run_path(const char *text, Position player) {
    ObjectPath path, again;
    if (!path_parse(text, player, &path, &(Error){0})) return false;
    for (int axis = 0; axis < 3; axis++)
        require(path.within.raw[axis] >= 0 && path.within.raw[axis] < 1, "a fraction is out of range");
    char *written = *path.ref ? path_of_entity(path.world, path.ref) : path_of_block(path.world, path.block);
    require(path_parse(written + !*path.world, player, &again, &(Error){0}) &&
                text_equal(again.world, path.world) && text_equal(again.ref, path.ref) &&
                !memcmp(&again.block, &path.block, sizeof path.block),
            "%s reads back as something else", written);
    free(written);
    return true;
}

static bool run_endpoint(const char *text) {
    Endpoint at, again;
    bool own = endpoint_parse_own(text, &again, &(Error){0});
    if (!endpoint_parse(text, &at, &(Error){0})) return own;
    char *written = endpoint_text(&at);
    require(endpoint_parse(written, &again, &(Error){0}) && text_equal(again.host, at.host) &&
                again.port == at.port,
            "%s reads back as something else", written);
    free(written);
    return true;
}

static bool run(void *state, const Text *input) {
    (void)state;
    Position far = position_at((BlockPos){WORLD_LIMIT, -5, -WORLD_LIMIT}, vec3_of(0.25F, 0.999F, 0));
    Version version = {{1, 2, 3}};
    int accepted = run_path(input->items, (Position){0}) + run_path(input->items, far);
    accepted += run_endpoint(input->items) + version_parse(input->items, &version);
    return accepted + (version_in_range(version, input->items) != RANGE_MALFORMED) > 0;
}

static void seed(void *state, Seeds *out) {
    static const char *const SEEDS[] = {"/base.dimension.overworld/surface/10,64,-3",
                                        "/overworld/surface/ada",
                                        "~1.5,~-1,~",
                                        "~",
                                        "1e3, -0.25,+7.",
                                        "@1_2_3",
                                        "127.0.0.1:29090",
                                        "1.2.3-beta",
                                        ">=1.2, <2 ^1.0 ~1.2 *"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) seeds_add(out, TEXT_KEY(SEEDS[i]));
}

const FuzzTarget PATHS = {"paths", 1024, .seed = seed, run, .is_text = true};
