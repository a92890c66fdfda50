// Sets the labels and the speech of puppets in type.
#include "ui/hud/hud.h"

enum { MOST_ROWS = 8, ROW_WIDTH = 160, MOST_GLYPHS = 4096 }; // The last is in all.
static const float SIGHT = 20, NAME_SIGHT = 6;
static const float SPEECH_SECONDS = 2.5F, SECONDS_PER_BYTE = 0.05F, LONGEST_SPEECH = 10;

// Returns its width, in interface pixels. `top` is in lines.
static int set_row(DrawList *glyphs, const Painter *painter, const char *text, size_t size, float top) {
    const Picture *picture = font_picture(painter->font);
    int width = font_width(painter->font, text, size);
    float pen = -(float)width / 2, unit = (float)(LINE_HEIGHT * painter->scale);
    for (const char *at = text; *at && at < text + size;) {
        Glyph glyph = font_glyph(painter->font, utf8_next(&at));
        DrawQuad quad = {.ink = INK_PICTURE, .picture = picture};
        for (int corner = 0; corner < 4; corner++) {
            bool right = corner >= 2, low = corner == 1 || corner == 2;
            quad.corners[corner][0] =
                pen / LINE_HEIGHT + (float)(glyph.place.x + right * glyph.place.width) / unit;
            quad.corners[corner][1] = top + (float)(glyph.place.y + low * glyph.place.height) / unit;
            quad.uv[corner][0] =
                (float)(glyph.source.x + right * glyph.source.width) / (float)picture->image.width;
            quad.uv[corner][1] =
                (float)(glyph.source.y + low * glyph.source.height) / (float)picture->image.height;
        }
        if (!rect_is_empty(glyph.source)) array_push(glyphs, quad);
        pen += (float)glyph.advance;
    }
    return width;
}

static Inscription *set_label(Lettering *lettering, const Painter *painter, const char *text, size_t puppet) {
    int rows = MIN(font_rows(painter->font, text, ROW_WIDTH), MOST_ROWS), widest = 1;
    size_t first = lettering->glyphs.count;
    for (int row = 0; *text && row < rows; row++) {
        size_t size = font_row(painter->font, text, ROW_WIDTH);
        size_t shown = size - (text[size - 1] == ' ' || text[size - 1] == '\n');
        int width = set_row(&lettering->glyphs, painter, text, shown, (float)row - (float)rows / 2);
        widest = MAX(widest, width);
        text += size;
    }
    array_push(&lettering->inscriptions, (Inscription){puppet, first, lettering->glyphs.count,
                                                       (float)widest / LINE_HEIGHT, .height = (float)rows});
    return &lettering->inscriptions.items[lettering->inscriptions.count - 1];
}

static bool is_looked_at(const Client *client, const MirrorPuppet *puppet) {
    BodySize size = puppet->state.size;
    Vec3 way =
        position_delta(client->camera.eye, position_moved(puppet->shown, vec3_of(0, size.height / 2, 0)));
    Vec3 ahead = look_direction(client->camera.yaw, client->camera.pitch);
    return glms_vec3_dot(way, ahead) > 0 &&
           glms_vec3_norm(glms_vec3_cross(way, ahead)) < 0.6F * fmaxf(size.width, size.height);
}

// What a player wrote, on a sign or as their name, is never translated.
static void set_puppet(Lettering *lettering, const Painter *painter, const Lang *lang, const Client *client,
                       size_t index) {
    const MirrorPuppet *puppet = mirror_puppet(&client->mirror, index);
    const PuppetState *state = &puppet->state;
    float distance = distance_between(client->camera.eye, puppet->shown);
    bool written = state->fixed || state->is_player;
    if (state->label && distance < SIGHT && state->posture != POSTURE_HIDE &&
        (written || distance < NAME_SIGHT || is_looked_at(client, puppet)))
        set_label(lettering, painter, written ? state->label : lang_text(lang, state->label), index);
    if (!puppet->speech || puppet->spoken > LONGEST_SPEECH || state->fixed) return;
    char *words = lang_phrase(lang, puppet->speech);
    if (puppet->spoken < SPEECH_SECONDS + SECONDS_PER_BYTE * (float)strlen(words))
        set_label(lettering, painter, words, index)->spoken = true;
    free(words);
}

const Lettering *hud_letter(Hud *hud, const Painter *painter, const Lang *lang, const Client *client) {
    Lettering *lettering = &hud->lettering;
    lettering->glyphs.count = lettering->inscriptions.count = 0;
    lettering->line_pixels = LINE_HEIGHT * painter->scale;
    for (size_t i = 0; i < mirror_puppet_count(&client->mirror) && lettering->glyphs.count < MOST_GLYPHS; i++)
        set_puppet(lettering, painter, lang, client, i);
    return lettering;
}
