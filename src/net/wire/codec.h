// codec.h: commands and changes on the wire. Changes are written as differences from earlier ones, so each
// end of a connection keeps a Codec, and every change must pass through both in order.
// Whatever a reader accepts is safe to give to a client or to the simulation.
#pragma once
#include "net/wire/wire.h"
#include "protocol/messages.h"

enum { PLAYER_PARTS = 4 };

// Zero, with `cell_radius` for a reader, is ready to use.
typedef struct {
    int cell_radius; // The most that the client has asked for.
    bool has_world;
    WorldShape shape;
    BlockPos anchor; // Where the player last was.
    uint32_t acknowledged;
    Text player[PLAYER_PARTS];
    Map puppets; // Id to what was last said of it.
    Map cells;   // Those in which a reader has columns.
} Codec;

void codec_deinit(Codec *codec);

// A reader starts with a zeroed message, and deinits it whatever the result. Writing may round the message.
void wire_command(Wire *wire, Command *command); // Without its sequence, since they are counted.
void wire_change(Wire *wire, Codec *codec, Change *change);

// The rest is for this folder.
enum { PHRASE_MAX_BYTES = 32 << 10 };
// What a message points to, which a reader makes first.
#define WIRE_MADE(wire, pointer) (wire_reads(wire) ? (pointer) = mem_alloc(1, sizeof *(pointer)) : (pointer))

void wire_pose(Wire *wire, Pose *pose);
void wire_size(Wire *wire, BodySize *size);
void wire_stack(Wire *wire, ItemStack *stack);
void wire_player(Wire *wire, Codec *codec, PlayerState *player);
void wire_puppet(Wire *wire, Codec *codec, PuppetState *puppet);
void codec_forget_puppet(Codec *codec, uint32_t id);
void wire_columns(Wire *wire, Codec *codec, ColumnList *columns); // A reader lights them.
void wire_tile(Wire *wire, HorizonTile *tile);
void wire_form(Wire *wire, struct FormChange *form);
