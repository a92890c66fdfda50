#include "client/prediction.h"

void prediction_deinit(Prediction *prediction) {
    array_deinit(&prediction->moves);
    array_deinit(&prediction->edits);
}

void predict_move(Prediction *prediction, const Terrain *terrain, uint32_t sequence, const MoveInput *input) {
    array_push(&prediction->moves, (PredictedMove){sequence, *input});
    prediction->last_yaw = prediction->ride.yaw;
    ride_step(&prediction->ride, &prediction->body, terrain, input);
}

static const PredictedEdit *edit_at(const Prediction *prediction, BlockPos at) {
    for (size_t i = 0; i < prediction->edits.count; i++)
        if (block_equal(prediction->edits.items[i].edit.at, at)) return &prediction->edits.items[i];
    return NULL;
}

void predict_edits(Prediction *prediction, Terrain *terrain, uint32_t sequence, const EditPlan *plan) {
    for (size_t i = 0; i < plan->count; i++) {
        BlockEdit edit = plan->edits[i];
        const PredictedEdit *earlier = edit_at(prediction, edit.at);
        StateId truth = earlier ? earlier->truth : terrain_block(terrain, edit.at);
        array_push(&prediction->edits, (PredictedEdit){sequence, edit, truth});
        terrain_set(terrain, edit.at, edit.state);
    }
}

void prediction_translate(Prediction *prediction, const Translation *translation) {
    for (size_t i = 0; i < prediction->edits.count; i++) {
        PredictedEdit *edit = &prediction->edits.items[i];
        edit->edit.state = translation->states[KIND_BLOCK][edit->edit.state];
        edit->truth = translation->states[KIND_BLOCK][edit->truth];
    }
}

void prediction_take_player(Prediction *prediction, Terrain *terrain, const PlayerState *truth) {
    while (prediction->edits.count && prediction->edits.items[0].sequence <= truth->acknowledged) {
        PredictedEdit settled = prediction->edits.items[0];
        array_remove(&prediction->edits, 0);
        if (settled.truth && !edit_at(prediction, settled.edit.at))
            terrain_set(terrain, settled.edit.at, settled.truth);
    }
    while (prediction->moves.count && prediction->moves.items[0].sequence <= truth->acknowledged)
        array_remove(&prediction->moves, 0);
    if (truth->placed) prediction->last_yaw = truth->ride.yaw;
    prediction->body = truth->body;
    prediction->ride = truth->ride;
    for (size_t i = 0; i < prediction->moves.count; i++)
        ride_step(&prediction->ride, &prediction->body, terrain, &prediction->moves.items[i].input);
}

void prediction_take_block(Prediction *prediction, Terrain *terrain, BlockEdit truth) {
    if (!edit_at(prediction, truth.at)) terrain_set(terrain, truth.at, truth.state);
    for (size_t i = 0; i < prediction->edits.count; i++)
        if (block_equal(prediction->edits.items[i].edit.at, truth.at))
            prediction->edits.items[i].truth = truth.state;
}

void prediction_lift_edits(const Prediction *prediction, Terrain *terrain) {
    for (size_t i = 0; i < prediction->edits.count; i++)
        if (prediction->edits.items[i].truth)
            terrain_set(terrain, prediction->edits.items[i].edit.at, prediction->edits.items[i].truth);
}

void prediction_lay_edits(Prediction *prediction, Terrain *terrain) {
    PredictedEdit *edits = prediction->edits.items;
    for (size_t i = 0; i < prediction->edits.count; i++)
        edits[i].truth = terrain_block(terrain, edits[i].edit.at);
    for (size_t i = 0; i < prediction->edits.count; i++)
        terrain_set(terrain, edits[i].edit.at, edits[i].edit.state);
}

bool prediction_touches(const Prediction *prediction, const ColumnList *columns) {
    for (size_t i = 0; i < prediction->edits.count; i++) {
        ColumnPos at = column_of(prediction->edits.items[i].edit.at);
        for (size_t c = 0; c < columns->count; c++)
            if (llabs(columns->items[c]->at.x - at.x) <= 1 && llabs(columns->items[c]->at.z - at.z) <= 1)
                return true;
    }
    return false;
}
