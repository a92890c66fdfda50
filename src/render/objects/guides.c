// Lines in the world: the editor's guides, and the outline round what is aimed at.
#include "render/objects/objects.h"

enum { MOST_HALVINGS = 7 };

// Its width is true only at its ends, so one that is long for its distance is cut up.
static void add_ribbon(Batch *batch, Vec3 from, Vec3 to, float slope, Color color, int halvings) {
    Vec3 middle = glms_vec3_center(from, to);
    if (halvings < MOST_HALVINGS && glms_vec3_distance2(from, to) > glms_vec3_norm2(middle)) {
        add_ribbon(batch, from, middle, slope, color, halvings + 1),
            add_ribbon(batch, middle, to, slope, color, halvings + 1);
        return;
    }
    Vec3 side = glms_vec3_normalize(glms_vec3_cross(from, to)), corners[4];
    for (int i = 0; i < 4; i++) {
        Vec3 end = glms_vec3_scale(i >= 2 ? to : from, 0.99F);
        corners[i] = glms_vec3_muladds(side, glms_vec3_norm(end) * (i == 0 || i == 3 ? slope : -slope), end);
    }
    batch_add(batch, corners, color);
}

void objects_add_line(const Scene *scene, Batch *batch, Vec3 from, Vec3 to, float pixels, Color color) {
    add_ribbon(batch, from, to,
               pixels * tanf(glm_rad(scene->view->fov) / 2) / fminf((float)scene->view->height, 900), color,
               0);
}

static void draw_lines(const Scene *scene, Batch *batch, Vec3 shift, bool behind) {
    const Guides *guides = scene->view->guides;
    for (size_t i = 0; i < guides->lines.count; i++) {
        GuideLine line = guides->lines.items[i];
        if (behind) line.color.a = (uint8_t)(line.color.a * 2 / 5);
        if (!behind || line.through)
            objects_add_line(scene, batch, glms_vec3_add(line.from, shift), glms_vec3_add(line.to, shift),
                             line.width, line.color);
    }
    batch_draw(batch, STYLE_WORLD_PLAIN);
}

static void add_faces(const Guides *guides, Batch *batch, Vec3 shift) {
    for (size_t i = 0; i < guides->faces.count; i++) {
        GuideFace face = guides->faces.items[i];
        for (int k = 0; k < 4; k++)
            face.corners[k] = glms_vec3_scale(glms_vec3_add(face.corners[k], shift), 0.995F);
        batch_add(batch, face.corners, face.color);
    }
    batch_draw(batch, STYLE_WORLD_PLAIN);
}

// Only the nearest of the faces shows at each pixel, so a ghost reads as a solid.
void objects_draw_guides(const Scene *scene, Batch *batch) {
    const Guides *guides = scene->view->guides;
    Vec3 shift = position_delta(scene->eye, guides->origin);
    glDepthFunc(GL_GREATER);
    draw_lines(scene, batch, shift, true);
    glDepthFunc(GL_LEQUAL);
    draw_lines(scene, batch, shift, false);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    add_faces(guides, batch, shift);
    glDepthMask(GL_FALSE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    add_faces(guides, batch, shift);
    glDisable(GL_CULL_FACE);
}
