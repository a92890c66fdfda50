// client.h: one player's side of the game. It turns what the player does into commands, predicts their
// effect, and keeps the mirror in step with the changes that come back. It never asks the simulation anything
// in any other way. Belongs to the main thread, and needs no window.
//
// Each frame: client_receive, client_tick as many times as the clock says, client_frame.
#pragma once
#include "client/land/horizon.h"
#include "client/land/meshes.h"
#include "client/prediction.h"
#include "protocol/channel.h"
#include "voxel/motion/raycast.h"

typedef enum {
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_JUMP,
    CONTROL_SNEAK,
    CONTROL_SPRINT,
    CONTROL_ATTACK,
    CONTROL_USE,
    CONTROL_COUNT
} Control;

typedef struct {
    Position eye; // Its cell is the home cell, which is drawn at the origin.
    float yaw, pitch;
    float zoom;              // Multiplies the field of view.
    float between;           // How far the frame is from the last tick to the next.
    const Position *carried; // Where the eye is held instead, or NULL.
} Camera;

typedef struct {
    BlockPos block;
    int ticks;  // Spent digging it.
    int rest;   // Ticks before a held button acts again.
    bool holds; // `use` is down on something that is eaten or drawn.
} Hands;

typedef struct {
    uint32_t sequence;
    char *text;
} Reply;

// See passage.h.
typedef struct {
    char *title;
    float cover;    // How much of the world it hides, from 0 to 1.
    float progress; // Likewise.
    float seconds;
} Passage;

typedef struct {
    Channel *channel;
    Mirror mirror;
    Meshes *meshes; // NULL with no window.
    Prediction prediction;
    uint32_t sequence;        // Of the last command sent.
    uint32_t select_sequence; // Of the last one that chose a hotbar slot.
    bool joined;

    Pose pose, sent_pose;
    bool held[CONTROL_COUNT];
    bool tapped[CONTROL_COUNT]; // Pressed since the last tick, however briefly.
    bool sprint_latched, sprinting, crouching;
    float stick[2]; // An analogue push, forward and right, each from -1 to 1.
    float walked;   // Since the last footfall.
    Hands hands;
    Look look;

    Position last_tick;       // Where the body was a tick ago, to draw between.
    float eye_height;         // Eases toward its true value, and over steps.
    Vec3 slip;                // What is left to make up of the corrections so far,
    float largest_correction; // and the largest of those, in blocks.
    Camera camera;
    Passage passage;
    Horizon horizon;

    // `happenings` are this frame's, from client_frame to the next; `upcoming` gathers them meanwhile.
    ARRAY(Happening) happenings, upcoming;
    struct ClientForms *forms; // Each of these four is made by the file of its name, when it is first needed.
    struct ClientChart *chart;
    struct ClientTales *tales;
    struct Feel *feel;

    ARRAY(Reply) replies;
    bool working;                     // The simulation is at a long command,
    float progress;                   // and has come so far.
    TextList notices, messages, chat; // These four are for the interface to take.
    bool reload_asked;
} Client;

typedef struct {
    const Content *content;
    Channel *channel;
    JobPool *pool;
    const MeshSink *sink; // NULL for no meshes.
} ClientDesc;

Client *client_create(const ClientDesc *desc);
void client_destroy(Client *client); // Accepts NULL.

// For a reload: first stop its workers, and once the content is swapped, translate before receiving anything.
void client_pause(Client *client);
void client_translate(Client *client, const Translation *translation);

void client_tick(Client *client);
// `between` is how far this frame is from the last tick to the next, from 0 to 1.
void client_frame(Client *client, float seconds, float between);
void client_place_camera(Client *client, float between); // Only that part of a frame.
bool client_has_ground(const Client *client); // The columns round the player, without which it stands still.
// For so long that it stands still until the server is heard.
bool client_is_unanswered(const Client *client);
bool client_can_play(const Client *client);       // It has the ground round the player, and can draw it.
bool client_has_blocks(const Client *client);     // All the cells in range, and their meshes, in view.
bool client_has_everything(const Client *client); // And the horizon.

uint32_t client_send(Client *client, Command command); // Returns its sequence number.
uint32_t client_give_line(Client *client, char *line); // Likewise, for a console line, which it frees.
void client_send_pose(Client *client);                 // If it has turned since it last said so.

void client_control(Client *client, Control control, bool down);
void client_look(Client *client, float yaw, float pitch);
void client_toggle_flight(Client *client);
void client_set_horizon(Client *client, int distance); // 0 for none.
void client_dress(Client *client, Look look);

// changes.c
void client_receive(Client *client, double wait_seconds);   // Waits only for the first change.
char *client_take_reply(Client *client, uint32_t sequence); // NULL until it has come.
void client_raise(Client *client, Happening happening);     // One of its own player's.

// hands.c
RayHit client_aim(const Client *client); // A target is an index of the mirror's puppets.
void client_attack(Client *client);
void client_use(Client *client);
void client_let_go(Client *client); // Of `use`.
void client_pick_block(Client *client);
void client_select(Client *client, int slot);
void client_tick_hands(Client *client);
float client_dig_progress(const Client *client); // From 0 to 1.
