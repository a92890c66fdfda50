// rigs.h: draws the performers, all in one call. Their pictures are a texture array of their own, with no
// mipmaps, since those would mix each face with its neighbours on the sheet.
#pragma once
#include "render/objects/objects.h"

// A hand that holds something.
typedef struct {
    const Performer *performer;
    mat4s place;
    Light light;
} Grip;

// Zero draws nothing.
typedef struct {
    GLuint layers;
    AtlasTile *tiles;
    ARRAY(Grip) grips; // Scratch.
} RigPass;

bool rig_pass_init(RigPass *pass, const Content *content, Error *err); // Keeps no pointer to the content.
void rig_pass_deinit(RigPass *pass);
// The batch must be empty. Leaves the atlas bound, and what they hold in the batch.
void rig_pass_draw(RigPass *pass, const Studio *studio);
