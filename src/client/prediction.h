// prediction.h: the moves and edits that the client has made and the simulation has yet to confirm. They show
// at once, and when the truth arrives what is still unconfirmed is done again on top of it. Zero is empty.
#pragma once
#include "content/translation.h"
#include "protocol/messages.h"

typedef struct {
    uint32_t sequence;
    MoveInput input;
} PredictedMove;

typedef struct {
    uint32_t sequence;
    BlockEdit edit;
    StateId truth; // What the simulation last said is there.
} PredictedEdit;

typedef struct {
    Body body;
    Ride ride;
    float last_yaw; // The ride's, before the last move.
    ARRAY(PredictedMove) moves;
    ARRAY(PredictedEdit) edits;
} Prediction;

void prediction_deinit(Prediction *prediction);
void predict_move(Prediction *prediction, const Terrain *terrain, uint32_t sequence, const MoveInput *input);
void predict_edits(Prediction *prediction, Terrain *terrain, uint32_t sequence, const EditPlan *plan);

void prediction_translate(Prediction *prediction, const Translation *translation);

// The simulation's word, in each of its forms.
void prediction_take_player(Prediction *prediction, Terrain *terrain, const PlayerState *truth);
void prediction_take_block(Prediction *prediction, Terrain *terrain, BlockEdit truth);
// Lift the edits off before replacing columns, and lay them back afterwards.
void prediction_lift_edits(const Prediction *prediction, Terrain *terrain);
void prediction_lay_edits(Prediction *prediction, Terrain *terrain);
bool prediction_touches(const Prediction *prediction, const ColumnList *columns);
