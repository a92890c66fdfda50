// feel.h: what moves only on this client's screen: the arm, the view, the figures' limbs, particles. It is
// made from the mirror and the happenings, and nothing that the simulation hears of depends on it.
#pragma once
#include "client/feel/emitters.h"
#include "client/feel/figures/actor.h"
#include "client/feel/figures/troupe.h"
#include "client/feel/hand.h"
#include "client/feel/viewpoint.h"

// client->feel is NULL until the first frame.
typedef struct Feel {
    Particles particles;
    Emitters emitters;
    Actor self;
    Map actors; // A puppet's id to its Actor: for players, and for whatever else has just been hurt.
    Troupe troupe;
    Hand hand;
    Lens lens;
} Feel;

// After the camera is placed and the happenings are in.
void client_feel_frame(Client *client, float seconds);
void client_feel_translate(Client *client); // In a reload.
void client_feel_deinit(Client *client);

void client_next_view(Client *client); // From the eyes, from behind, from in front, and round again.
// `shaken` lets a hurt tilt it, and `bobs` lets it rise and fall with each step too.
Viewpoint client_viewpoint(const Client *client, bool shaken, bool bobs);
Figure client_figure(const Client *client); // Its own player's.
