// The pipeline's own decoders and steps.
#include "content/load/loader.h"

typedef struct {
    int tint[3], crop[4];
    float animate;
    Json layer;
} Arguments;

enum { STEP_TINT, STEP_LAYER, STEP_CROP, STEP_ANIMATE };
static const Field STEP_FIELDS[] = {
    [STEP_TINT] = {FIELD(Arguments, tint, FIELD_INT), .max = 255, .count = 3,
                   .doc = "multiplies by a colour"},
    [STEP_LAYER] = {FIELD(Arguments, layer, FIELD_ANY), .fields = RECIPE_FIELDS,
                    .doc = "a texture's name, or a recipe, to lay on top"},
    [STEP_CROP] = {FIELD(Arguments, crop, FIELD_INT), .max = IMAGE_MAX_EDGE, .count = 4,
                   .doc = "keeps [x, y, width, height], from the top left"},
    [STEP_ANIMATE] = {FIELD(Arguments, animate, FIELD_FLOAT), .min = 0.025, .max = 3600,
                      .doc = "plays a strip of squares from the top down, with this many seconds for each"},
    {.is_map = true},
};

const Field RECIPE_FIELDS[] = {
    {FIELD(Recipe, from, FIELD_ANY), .fields = RECIPE_FIELDS,
     .doc = "a name or a recipe to start with; by default the file of this name"},
    {FIELD(Recipe, steps, FIELD_LIST), .fields = STEP_FIELDS, .doc = "each is {\"STEP\": ARGUMENTS}"},
    {0},
};

static uint8_t times(int a, int b) { return (uint8_t)((a * b + 127) / 255); }

static void tint(Image *image, const int color[3]) {
    for (Color *pixel = image->pixels; pixel < image_at(image, 0, image->height); pixel++)
        *pixel = (Color){times(pixel->r, color[0]), times(pixel->g, color[1]), times(pixel->b, color[2]),
                         pixel->a};
}

static Color over(Color top, Color under) {
    int below = times(under.a, 255 - top.a), alpha = top.a + below;
    if (!alpha) return under;
    return (Color){(uint8_t)((top.r * top.a + under.r * below + alpha / 2) / alpha),
                   (uint8_t)((top.g * top.a + under.g * below + alpha / 2) / alpha),
                   (uint8_t)((top.b * top.a + under.b * below + alpha / 2) / alpha), (uint8_t)alpha};
}

static int frame_count(const Asset *asset) {
    return asset->frame_seconds > 0 ? MAX(asset->image.height / asset->image.width, 1) : 1;
}

static Color sample(const Asset *asset, int frame, int x, int y, int width, int height) {
    int rows = asset->image.height / frame_count(asset);
    return *image_at(&asset->image, x * asset->image.width / width,
                     frame % frame_count(asset) * rows + y * rows / height);
}

// Both are stretched to the larger, since a texture pack may have replaced only one, and a still picture is
// laid on every frame of a moving one.
static bool layer(Loader *loader, Asset *asset, Json name_or_recipe, Text *why) {
    Asset top;
    bool ok = pipeline_make(loader, ASSET_TEXTURE, name_or_recipe, &top);
    int frames = MAX(frame_count(asset), frame_count(&top)), width = MAX(asset->image.width, top.image.width);
    int height = frames > 1 ? width : MAX(asset->image.height, top.image.height);
    if (ok && frames * height > IMAGE_MAX_EDGE) {
        text_print(why, "the result would be past the limit of %d pixels tall", IMAGE_MAX_EDGE);
        ok = false;
    }
    if (ok) {
        Image both = image_create(width, frames * height);
        for (int y = 0; y < both.height; y++)
            for (int x = 0; x < width; x++)
                *image_at(&both, x, y) = over(sample(&top, y / height, x, y % height, width, height),
                                              sample(asset, y / height, x, y % height, width, height));
        image_deinit(&asset->image);
        asset->image = both;
        if (asset->frame_seconds == 0) asset->frame_seconds = top.frame_seconds;
    }
    asset_deinit(&top);
    return ok;
}

static bool crop(Asset *asset, const int box[4], Text *why) {
    Image *image = &asset->image;
    if (!box[2] || !box[3] || box[0] + box[2] > image->width || box[1] + box[3] > image->height) {
        text_print(why, "expected [x, y, width, height] within the picture's %dx%d pixels", image->width,
                   image->height);
        return false;
    }
    Image part = image_create(box[2], box[3]);
    for (int y = 0; y < part.height; y++)
        memcpy(image_at(&part, 0, y), image_at(image, box[0], box[1] + y),
               (size_t)part.width * sizeof(Color));
    image_deinit(image);
    *image = part;
    return true;
}

static bool run_step(Loader *loader, const Stage *stage, Asset *asset, const StageInput *input, Text *why) {
    Arguments given = {0};
    if (!field_read(input->arguments, &STEP_FIELDS[stage->handle], &given, loader->problems)) return false;
    switch (stage->handle) {
    case STEP_TINT: tint(&asset->image, given.tint); return true;
    case STEP_LAYER: return layer(loader, asset, given.layer, why);
    case STEP_CROP: return crop(asset, given.crop, why);
    default:
        asset->frame_seconds = given.animate;
        if (asset->image.height % asset->image.width == 0) return true;
        text_print(why, "expected square frames from the top down, and the picture is %dx%d",
                   asset->image.width, asset->image.height);
        return false;
    }
}

static bool run_decoder(Loader *loader, const Stage *stage, Asset *asset, const StageInput *input,
                        Text *why) {
    (void)loader;
    const Text *bytes = input->bytes;
    Error err;
    bool ok = stage->kind == ASSET_TEXTURE ? image_decode(bytes->items, bytes->count, &asset->image, &err)
                                           : sound_decode(bytes->items, bytes->count, &asset->sound, &err);
    if (!ok) text_print(why, "%s", err.message);
    return ok;
}

const Stage BUILT_IN_STAGES[] = {
    {STAGE_DECODER, ASSET_TEXTURE, ".png", .run = run_decoder},
    {STAGE_DECODER, ASSET_SOUND, ".ogg", .run = run_decoder},
    {STAGE_DECODER, ASSET_SOUND, ".wav", .run = run_decoder},
    {STAGE_DECODER, ASSET_SOUND, ".flac", .run = run_decoder},
    {STAGE_STEP, ASSET_TEXTURE, "tint", run_step, .handle = STEP_TINT},
    {STAGE_STEP, ASSET_TEXTURE, "layer", run_step, .handle = STEP_LAYER},
    {STAGE_STEP, ASSET_TEXTURE, "crop", run_step, .handle = STEP_CROP},
    {STAGE_STEP, ASSET_TEXTURE, "animate", run_step, .handle = STEP_ANIMATE},
    {0},
};
