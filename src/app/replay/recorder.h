// recorder.h: writes one game down as it is played. If the disk fails it says so and stops, and play goes on.
// Its witness is called on the simulation's thread, and the rest only while that stands still.
#pragma once
#include "app/game.h"

Recorder *recorder_create(const GameDesc *desc, const Save *save, Error *err); // Before the save is changed.
SimWitness recorder_witness(Recorder *recorder);                               // Each accepts NULL.
void recorder_note_mods(Recorder *recorder, const ModSet *mods);
bool recorder_finish(Recorder *recorder, Sim *sim, Error *err); // False if the recording is not whole.
void recorder_destroy(Recorder *recorder);                      // After the simulation.
