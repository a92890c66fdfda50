// viewpoint.h: where the picture is taken from. The player aims from client->camera, whatever this says.
#pragma once
#include "client/client.h"
#include "client/feel/figures/actor.h"

typedef enum { VIEW_EYES, VIEW_BEHIND, VIEW_FRONT, VIEW_MODES } ViewMode;

#define LENS_SIZE ((BodySize){0.5F, 0.34F}) // What must stay clear round the camera. It fits inside a player.
#define BOOM_LENGTH 3.6F

// Zero is ready to use.
typedef struct {
    ViewMode mode;
    float boom;  // How far it is from the eyes.
    float bob;   // How much the steps rock it, from 0 to 1.
    float dip;   // In blocks, after a landing,
    float sink;  // and the speed at which that grows.
    float focus; // How far a bow is drawn.
} Lens;

typedef struct {
    Position eye;
    float yaw, pitch, roll; // In degrees.
    float zoom;
    bool outside; // Far enough from the player for their figure to show.
    bool first_person;
} Viewpoint;

void lens_move(Lens *lens, const Client *client, const Actor *self, float seconds);
// With `self` NULL it is quite steady.
Viewpoint lens_viewpoint(const Lens *lens, const Camera *camera, const Actor *self, bool bobs);
// How far a lens can go from the eye that way before it touches something solid, up to `most`.
float lens_clearance(const Terrain *terrain, Position eye, Vec3 direction, float most);
