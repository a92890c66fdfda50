// Mods' own decoders, steps and transforms, and the pictures and sounds that they work on. Those are copies
// in Lua's memory, so they count toward the mod's cap, and a script may keep them.
#include <math.h>

#include "script/api.h"

#define IMAGE_CLASS "Image"
#define SOUND_CLASS "Sound"
enum { WORK_PER_BYTE = 100 };

typedef struct {
    Image image;
    Color pixels[];
} LuaImage;

typedef struct {
    Sound sound;
    int16_t samples[];
} LuaSound;

static Image *read_image(lua_State *L, int index) { return luaL_checkudata(L, index, IMAGE_CLASS); }
static Sound *read_sound(lua_State *L, int index) { return luaL_checkudata(L, index, SOUND_CLASS); }

static int image_field(lua_State *L) {
    const char *name = luaL_checkstring(L, 2);
    if (!text_equal(name, "width") && !text_equal(name, "height")) return 0;
    lua_pushinteger(L, *name == 'w' ? read_image(L, 1)->width : read_image(L, 1)->height);
    return 1;
}

static int sound_field(lua_State *L) {
    const Sound *sound = read_sound(L, 1);
    const char *name = luaL_checkstring(L, 2);
    if (text_equal(name, "rate")) {
        lua_pushinteger(L, sound->rate);
        return 1;
    }
    if (text_equal(name, "channels")) {
        lua_pushinteger(L, sound->channels);
        return 1;
    }
    if (text_equal(name, "length")) {
        lua_pushinteger(L, (lua_Integer)sound->length);
        return 1;
    }
    return 0;
}

static void copy_or_clear(void *to, const void *from, size_t size) {
    if (from) memcpy(to, from, size);
    else memset(to, 0, size);
}

static int push_image(lua_State *L, Image image) {
    LuaImage *copy = lua_newuserdatauv(L, sizeof *copy + image_bytes(&image), 0);
    copy_or_clear(copy->pixels, image.pixels, image_bytes(&image));
    copy->image = (Image){image.width, image.height, copy->pixels};
    api_set_class(L, IMAGE_CLASS, image_field);
    return 1;
}

static int push_sound(lua_State *L, Sound sound) {
    LuaSound *copy = lua_newuserdatauv(L, sizeof *copy + sound_bytes(&sound), 0);
    copy_or_clear(copy->samples, sound.samples, sound_bytes(&sound));
    copy->sound = sound;
    copy->sound.samples = copy->samples;
    api_set_class(L, SOUND_CLASS, sound_field);
    return 1;
}

UNOWNED(new_image) {
    return push_image(L, (Image){(int)argument_number(L, 1, 1, IMAGE_MAX_EDGE),
                                 (int)argument_number(L, 2, 1, IMAGE_MAX_EDGE), NULL});
}

UNOWNED(new_sound) {
    int channels = lua_isnoneornil(L, 3) ? 1 : (int)argument_number(L, 3, 1, 2);
    return push_sound(
        L, (Sound){.length = (size_t)argument_number(L, 1, 1, (double)SOUND_MAX_SAMPLES / channels),
                   .rate = (int)argument_number(L, 2, 1000, SOUND_MAX_RATE),
                   .channels = channels});
}

static Color *read_pixel(lua_State *L) {
    const Image *image = read_image(L, 1);
    return image_at(image, (int)argument_number(L, 2, 0, image->width - 1),
                    (int)argument_number(L, 3, 0, image->height - 1));
}

UNOWNED(get_pixel) {
    Color color = *read_pixel(L);
    lua_pushinteger(L, color.r);
    lua_pushinteger(L, color.g);
    lua_pushinteger(L, color.b);
    lua_pushinteger(L, color.a);
    return 4;
}

static uint8_t to_byte(double level) { return (uint8_t)lround(fmin(fmax(level, 0), 255)); }

UNOWNED(set_pixel) {
    *read_pixel(L) = (Color){to_byte(luaL_checknumber(L, 4)), to_byte(luaL_checknumber(L, 5)),
                             to_byte(luaL_checknumber(L, 6)), to_byte(luaL_optnumber(L, 7, 255))};
    return 0;
}

static int16_t *read_sample(lua_State *L, int channel_index) {
    const Sound *sound = read_sound(L, 1);
    size_t channel = lua_isnoneornil(L, channel_index)
                         ? 0
                         : (size_t)argument_number(L, channel_index, 0, sound->channels - 1);
    size_t index = (size_t)argument_number(L, 2, 0, (double)sound->length - 1);
    return &sound->samples[index * (size_t)sound->channels + channel];
}

UNOWNED(get_sample) {
    lua_pushnumber(L, *read_sample(L, 3) / (double)INT16_MAX);
    return 1;
}

UNOWNED(set_sample) {
    *read_sample(L, 4) = (int16_t)lround(fmin(fmax(luaL_checknumber(L, 3), -1), 1) * INT16_MAX);
    return 0;
}

typedef struct {
    Loader *loader;
    const Stage *stage;
    Asset *asset;
    const StageInput *input;
} StageCall;

static void take_result(lua_State *L, const StageCall *call) {
    Asset *asset = call->asset;
    const char *class = asset->kind == ASSET_TEXTURE ? IMAGE_CLASS : SOUND_CLASS;
    bool is_json = ASSET_INFO[asset->kind].is_json;
    if (is_json ? !lua_istable(L, -1) : !luaL_testudata(L, -1, class))
        script_fail(L, "%s must return %s for %s, not %s", call->stage->name, is_json ? "a table" : class,
                    call->input->id, luaL_typename(L, -1));
    if (is_json) { // Its bare names are still its own mod's.
        const char *json = values_to_json(L, -1, JSON_MAX_BYTES), *id = call->input->id;
        const Shelf *owner = map_get(&call->loader->shelves, id, strcspn(id, "."));
        asset->json = files_parse(call->loader, owner->mod, id, json);
        return;
    }
    asset_deinit(asset);
    if (asset->kind == ASSET_TEXTURE) {
        asset->image = *read_image(L, -1);
        asset->image.pixels = mem_copy(asset->image.pixels, image_bytes(&asset->image));
    } else {
        asset->sound = *read_sound(L, -1);
        asset->sound.samples = mem_copy(asset->sound.samples, sound_bytes(&asset->sound));
    }
}

static void call_stage(lua_State *L, void *context) {
    const StageCall *call = context;
    const StageInput *input = call->input;
    if (input->bytes) lua_pushlstring(L, text_string(input->bytes), input->bytes->count);
    else if (call->asset->kind == ASSET_TEXTURE) push_image(L, call->asset->image);
    else if (call->asset->kind == ASSET_SOUND) push_sound(L, call->asset->sound);
    else values_push_json(L, call->asset->json);
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->stage->handle);
    lua_pushvalue(L, 1);
    if (call->stage->role == STAGE_STEP) values_push_json(L, input->arguments);
    else lua_pushstring(L, input->id);
    lua_call(L, 2, 1);
    if (lua_isnil(L, -1) && !input->bytes) lua_pop(L, 1);
    take_result(L, call);
}

static bool run_stage(Loader *loader, const Stage *stage, Asset *asset, const StageInput *input, Text *why) {
    Script *script = stage->user;
    const Image *image = &asset->image;
    size_t size = (input->bytes ? input->bytes->count : 0) + image_bytes(image) + sound_bytes(&asset->sound);
    // The budget grows with what there is to do, so a texture pack of any size can go through.
    if (!script->stopped)
        vm_refill(script->vm, WORK_PER_TICK + WORK_PER_BYTE * (int64_t)size, 4 * (int64_t)WORK_TO_LOAD);
    VmResult result = script->stopped
                          ? VM_STOPPED
                          : vm_run(script->vm, call_stage, &(StageCall){loader, stage, asset, input}, why);
    if (result != VM_STOPPED) return result == VM_OK;
    script->stopped = true; // That is its own mod's fault, whoever's file this was.
    loader_blame(loader, stage->mod, text_string(why));
    text_truncate(why, 0);
    return false;
}

static int add_stage(lua_State *L, Script *script, StageRole role, const char *name, int function) {
    const char *kind_name = argument_text(L, 1);
    AssetKind kind = 0;
    while (kind < ASSET_KINDS && !text_equal(ASSET_INFO[kind].name, kind_name)) kind++;
    if (kind == ASSET_KINDS || (role == STAGE_STEP && ASSET_INFO[kind].is_json))
        script_fail(L, "expected %s, not \"%.64s\"",
                    role == STAGE_STEP ? "texture or sound" : "texture, model, sound or animation",
                    kind_name);
    luaL_checktype(L, function, LUA_TFUNCTION);
    lua_pushvalue(L, function);
    Stage stage = {role, kind, name, run_stage, script->mod, script, luaL_ref(L, LUA_REGISTRYINDEX)};
    Error err;
    if (!pipeline_add(script->scripts->loader, &stage, &err)) script_fail(L, "%s", err.message);
    return 0;
}

static int file_type(lua_State *L, Script *script) {
    const char *ending = argument_text(L, 2);
    ending += *ending == '.';
    if (!name_check(ending, &(Error){0}))
        script_fail(L, "expected a file ending in lower case, such as \".txt\"");
    lua_settop(L, 3);
    return add_stage(L, script, STAGE_DECODER, lua_pushfstring(L, ".%s", ending), 3);
}

static int step(lua_State *L, Script *script) {
    lua_settop(L, 3);
    return add_stage(L, script, STAGE_STEP, lua_pushfstring(L, "%s.step.%s", script->id, argument_name(L, 2)),
                     3);
}

static int transform(lua_State *L, Script *script) {
    return add_stage(L, script, STAGE_TRANSFORM, "a transform", 2);
}

const ApiFunction PIPELINE_API[] = {
    {"game.file_type", "kind: AssetKind, ending: string, decode: fun(bytes: string, id: string): Asset", NULL,
     WHILE_LOADING, file_type,
     "Makes files with that ending, in any mod, into textures, models, sounds or animations."},
    {"game.step", "kind: AssetKind, name: string, step: fun(asset: Asset, arguments: any): Asset?", NULL,
     WHILE_LOADING, step,
     "Adds a step for recipes of textures or sounds, as `MOD.step.NAME`. It changes the asset, or returns "
     "another."},
    {"game.transform", "kind: AssetKind, transform: fun(asset: Asset, id: string): Asset?", NULL,
     WHILE_LOADING, transform, "Likewise changes every asset of that kind, in every mod, after its recipe."},
    {"game.image", "width: integer, height: integer", "image: Image", ANY_TIME, new_image,
     "A clear picture."},
    {"Image:get", "x: integer, y: integer", "red: integer, green: integer, blue: integer, alpha: integer",
     ANY_TIME, get_pixel, "A pixel, counting from 0 at the top left. Levels are from 0 to 255."},
    {"Image:set", "x: integer, y: integer, red: number, green: number, blue: number, alpha?: number", NULL,
     ANY_TIME, set_pixel, "Sets one; levels are rounded and clamped."},
    {"game.sound", "length: integer, rate: integer, channels?: integer", "sound: Sound", ANY_TIME, new_sound,
     "Silence."},
    {"Sound:get", "index: integer, channel?: integer", "level: number", ANY_TIME, get_sample,
     "A sample, counting from 0. Levels are from -1 to 1."},
    {"Sound:set", "index: integer, level: number, channel?: integer", NULL, ANY_TIME, set_sample,
     "Sets one."},
    {0},
};
