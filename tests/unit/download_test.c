// What a server sends of its mods, and what a guest does with it.
#include "content/rig/rig.h"
#include "core/os/file.h"
#include "net/guest/cache.h"
#include "resource/clip.h"
#include "support/party.h"
#include "support/workshop.h"

static const char LUA[] =
    "game.define('block', 'zinc', {light = {15, 2, 2}, on_use = function() return false end})\n"
    "game.define('block', 'alum', {texture = 'base.texture.stone'})\n"
    "game.define('texture', 'zinc', {from = 'base.texture.sand', steps = {{tint = {255, 0, 0}}, {dent = "
    "true}}})\n"
    "game.step('texture', 'dent', function(image) image:set(1, 2, 3, 4, 5, 255) end)\n"
    "game.transform('texture', function(image, id) if id == 'base.texture.dirt' then image:set(0, 0, 9, 9, "
    "9, 255) end end)\n"
    "game.patch('base.block.gravel', {texture = 'zinc', drops = 'alum'})\n"
    "game.define('sound', 'thud', {from = 'base.sound.click', steps = {}})\n"
    "game.define('loot', 'secret', {})\n";

static Party party;

static int set_up(__attribute__((unused)) void **unused) {
    party_init(&party, FILES("lua/mod.json", "{\"id\": \"lua\", \"depends\": {\"base\": \"*\"}}",
                             "lua/init.lua", LUA));
    party_open(&party, (Occasion){0});
    return 0;
}
static int tear_down(__attribute__((unused)) void **unused) { return party_deinit(&party), 0; }

static void empty_the_cache(void) { cache_trim(party.cache, 0); }

static uint64_t download(LinkDesc desc) {
    Bot *bot = party_try(&party, &desc);
    uint64_t bytes = bot->status.downloaded;
    check(bot->status.stage == LINK_PLAYING, "%s", bot->status.ending);
    party_leave(&party, bot);
    return bytes;
}

static void check_same_picture(const Image *a, const Image *b, const char *name) {
    check(a->width == b->width && a->height == b->height &&
              !memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height * sizeof(Color)),
          "%s differs", name);
}

static void check_same_blocks(const Content *host, const Content *guest) {
    for (StateId id = 1; id < content_state_count(host, KIND_BLOCK); id++) {
        const BlockState *a = &host->blocks[id], *b = &guest->blocks[id];
        const char *name = content_block_id(host, id);
        assert_string_equal(name, content_block_id(guest, id));
        check(blocks_light_alike(a, b) && a->usable == b->usable && a->solid == b->solid &&
                  a->hardness == b->hardness && a->drops == b->drops && a->pass == b->pass &&
                  a->model.quad_count == b->model.quad_count,
              "%s differs", name);
        for (uint32_t i = 0; i < a->model.quad_count; i++)
            check_same_picture(&host->textures.items[a->model.quads[i].texture],
                               &guest->textures.items[b->model.quads[i].texture], name);
    }
}

TEST(a_guest_with_nothing_gets_what_the_host_made_and_no_script_or_secret) {
    assert_true(download(party_desc(&party, "Ada", 1)) > 1 << 20);
    const Content *host = party.mods.content, *guest = party.guests_mods.content;
    check_same_blocks(host, guest);
    assert_true(guest->blocks[test_block(guest, "zinc")].usable);
    assert_int_equal(guest->skins.count, host->skins.count);
    for (size_t i = 0; i < host->skins.count; i++)
        check_same_picture(&host->skins.items[i], &guest->skins.items[i], "a skin");
    assert_int_equal(guest->strips.count, host->strips.count);
    assert_int_equal(guest->sounds.entries.count, host->sounds.entries.count);
    const Clip *made = map_get(&host->sounds, TEXT_KEY("lua.sound.thud")),
               *got = map_get(&guest->sounds, TEXT_KEY("lua.sound.thud"));
    assert_true(made->sound.length && made->sound.length == got->sound.length &&
                made->sound.rate == got->sound.rate);
    assert_memory_equal(made->sound.samples, got->sound.samples, made->sound.length * sizeof(int16_t));

    const Bundle *bundle = party.mods.offer->bundle;
    for (size_t i = 0; i < bundle->files.count; i++)
        assert_false(text_ends_with(bundle->files.items[i].path, ".lua"));
    for (Kind kind = KIND_STRUCTURE; kind < KIND_COUNT; kind++)
        assert_int_equal(registry_count(&guest->registries[kind]) > 0, kind == KIND_DIMENSION);
}

TEST(only_what_is_neither_cached_nor_installed_is_downloaded) {
    LinkDesc desc = party_desc(&party, "Ada", 1);
    assert_int_equal(download(desc), 0);
    const Text *victim = offer_file(party.mods.offer, 5);
    test_write(party.cache, key_text(digest_of(victim).bytes).hex, "rotten");
    assert_int_equal(download(desc), victim->count);

    empty_the_cache();
    desc.mod_folders = &(TextList){(char *[]){"mods"}, 1, 1};
    assert_true(download(desc) < party.mods.offer->bytes / 10);
    assert_int_equal(download(desc), 0);
}

TEST(a_download_that_is_cut_off_goes_on_from_there) {
    LinkDesc desc = party_desc(&party, "Ada", 1);
    empty_the_cache();
    uint64_t whole = download(desc);
    empty_the_cache();
    Bot *bot = party.bots;
    *bot = (Bot){link_create(&desc), .mods = &party.guests_mods};
    while (bot->status.downloaded < whole / 2) party_step(&party, 1);
    uint64_t first = bot->status.downloaded;
    link_destroy(bot->link), bot->link = NULL;
    assert_true(download(desc) <= whole - first);

    // Its beginning is wrong, which shows only at its end.
    const Text *victim = offer_file(party.mods.offer, 0);
    char *path = text_format("%s/%s", party.cache, key_text(digest_of(victim).bytes).hex),
         *part = text_join(path, ".part", "");
    file_remove(path);
    assert_true(file_write(part, "rotten", 6, &(Error){0}));
    assert_int_equal(download(desc), 2 * victim->count - 6);
    assert_true(file_size(path) == victim->count && file_kind(part) == FILE_MISSING);
    free(path), free(part);
}

TEST(a_large_download_is_asked_about_first_and_the_cache_keeps_to_its_size) {
    LinkDesc desc = party_desc(&party, "Ada", 1);
    empty_the_cache();
    desc.allowance = desc.cache_bytes = 1 << 20;
    Bot *bot = party_try(&party, &desc);
    assert_true(bot->status.doubt == DOUBT_SIZE &&
                bot->status.downloaded == party.mods.offer->manifest.count);
    desc.allowance = bot->status.total;
    party_expect_ending(&party, bot, "net.large");
    test_write(party.cache, "notes.txt", "mine");
    download(desc);
    TextList names = {0};
    uint64_t kept = 0;
    assert_true(folder_list(party.cache, &names, &(Error){0}));
    for (size_t i = 0; i < names.count; i++) {
        char *path = text_join(party.cache, "/", names.items[i]);
        kept += file_size(path), free(path);
    }
    assert_true(kept > 4 && kept <= (1 << 20) + 4 && text_equal(names.items[names.count - 1], "notes.txt"));
    text_list_deinit(&names);
}

static Bundle *bundle_of(const char *const *files) {
    Bundle *bundle = bundle_create();
    for (; *files; files += 2) {
        array_push(&bundle->files,
                   (BundleFile){mem_copy_text("evil"), mem_copy_text(files[0]), .packed = *files[1] == '['});
        text_add(&bundle->files.items[bundle->files.count - 1].bytes, TEXT_KEY(files[1]));
    }
    return bundle;
}

TEST(a_server_can_name_no_path_and_send_nothing_but_what_it_promised) {
    Bundle *bundle = bundle_of(FILES("../../escaped.txt", "gotcha", "/tmp/escaped.txt", "gotcha too"));
    Offer *offer = offer_create(bundle, &(Error){0});
    server_offer(party.server, offer);
    bundle->files.items[1].bytes.items[0] = 'G';
    empty_the_cache();
    LinkDesc desc = party_desc(&party, "Ada", 1);
    party_expect_ending(&party, party_try(&party, &desc), "net.bad_mods");
    TextList names = {0};
    assert_true(folder_list(party.cache, &names, &(Error){0}));
    assert_int_equal(names.count, 3); // The manifest, the sound file, and notes.txt.
    assert_true(strlen(names.items[0]) == 2 * DIGEST_BYTES && strlen(names.items[1]) == 2 * DIGEST_BYTES);
    text_list_deinit(&names);
    offer_release(offer), bundle_release(bundle);
}

TEST(mods_that_make_no_sense_are_refused_whole) {
    static const char *const FAULTS[][3] = {
        {"blocks/a.json", "[{\"template\": \"x\"}, \"nobody\", 2]", "its writers"},
        {"blocks/a.json", "[{}, \"evil\", 7]", "its writers"},
        {"blocks/a.json", "{\"hardness\": \"very\"}", "blocks/a.json:1:"},
        {"textures/a.pixels", "\x10\x01\x01\x01\x10\x01\x01\x01zzzzzzzz", "other things"},
        {"init.lua", "while true do end", "other things"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Bundle *bundle = bundle_of(FILES("mod.json", "{\"id\": \"evil\"}", "blocks/b.json",
                                         "{\"texture\": \"a\"}", FAULTS[i][0], FAULTS[i][1]));
        ModSet mods;
        Problems problems = {0};
        Error err;
        assert_false(modset_init(&mods, &(ModSetDesc){"assets", .from = bundle}, &problems, &err));
        check_contains(err.message, FAULTS[i][2]);
        modset_deinit(&mods), problems_deinit(&problems), bundle_release(bundle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_with_nothing_gets_what_the_host_made_and_no_script_or_secret),
        cmocka_unit_test(only_what_is_neither_cached_nor_installed_is_downloaded),
        cmocka_unit_test(a_download_that_is_cut_off_goes_on_from_there),
        cmocka_unit_test(a_large_download_is_asked_about_first_and_the_cache_keeps_to_its_size),
        cmocka_unit_test(a_server_can_name_no_path_and_send_nothing_but_what_it_promised),
        cmocka_unit_test(mods_that_make_no_sense_are_refused_whole),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
