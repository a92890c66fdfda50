// What a client may say.
#include "core/os/lines.h"
#include "net/wire/codec.h"
#include "protocol/chart.h"
#include "protocol/forms.h"

void wire_pose(Wire *wire, Pose *pose) {
    wire_float(wire, &pose->yaw, -360, 360);
    wire_float(wire, &pose->pitch, -90, 90);
    WIRE_FLAGS(wire, &pose->flying);
}

// Keys push all the way or not at all, and only a stick needs the number.
static void wire_push(Wire *wire, float *push) {
    enum { BY_STICK = 3 }; // After -1, 0 and 1.
    bool is_whole = *push == -1 || *push == 0 || *push == 1;
    int whole = is_whole ? (int)*push + 1 : BY_STICK;
    if (WIRE_WHOLE(wire, whole, 0, BY_STICK) == BY_STICK) wire_float(wire, push, -1, 1);
    else *push = (float)(whole - 1);
}

static void wire_move(Wire *wire, MoveInput *move) {
    wire_pose(wire, &move->pose);
    wire_push(wire, &move->forward);
    wire_push(wire, &move->right);
    WIRE_FLAGS(wire, &move->jump, &move->sneak, &move->sprint);
}

static void wire_target(Wire *wire, Command *command) {
    wire_block(wire, &command->target.block, (BlockPos){0});
    wire_vector(wire, &command->target.point, 2 * PLAYER_REACH);
    WIRE_WHOLE(wire, command->target.face, 0, FACE_NONE);
    WIRE_WHOLE(wire, command->target.puppet, 0, UINT32_MAX);
    WIRE_FLAGS(wire, &command->target.sneaking);
}

static void wire_form_command(Wire *wire, FormCommand *form) {
    FormClick *click = &form->click;
    WIRE_WHOLE(wire, form->ask, 0, FORM_ASK_WIDGET);
    WIRE_WHOLE(wire, form->serial, 0, UINT32_MAX);
    WIRE_FLAGS(wire, &form->on, &click->all);
    WIRE_WHOLE(wire, form->widget, 0, FORM_MAX_WIDGETS);
    wire_text_in(wire, form->text, sizeof form->text);
    WIRE_WHOLE(wire, click->kind, 0, CLICK_KINDS - 1);
    WIRE_WHOLE(wire, click->slot, NO_SLOT, FORM_MAX_SLOTS);
    WIRE_WHOLE(wire, click->hotbar, NO_SLOT, HOTBAR_SLOTS);
    WIRE_WHOLE(wire, click->count, 0, STACK_MAX);
    wire_state(wire, &click->item, KIND_ITEM);
    wire_state(wire, &click->recipe, KIND_RECIPE);
    for (int i = 0; click->kind == CLICK_SPREAD && i < MIN(click->count, FORM_MAX_SPREAD); i++)
        WIRE_WHOLE(wire, click->spread[i], 0, FORM_MAX_SLOTS);
}

static void wire_chart_command(Wire *wire, ChartCommand *chart) {
    WIRE_WHOLE(wire, chart->count, 0, CHART_MOST_ASKED);
    for (size_t i = 0; i < chart->count; i++) wire_cell(wire, &chart->cells[i]);
}

static void wire_tale_command(Wire *wire, TaleCommand *tale) {
    WIRE_WHOLE(wire, tale->ask, 0, TALE_TRACK);
    WIRE_WHOLE(wire, tale->serial, 0, UINT32_MAX);
    WIRE_WHOLE(wire, tale->index, -1, INT16_MAX);
    WIRE_WHOLE(wire, tale->lots, 0, STACK_MAX);
}

void wire_command(Wire *wire, Command *command) {
    switch (WIRE_WHOLE(wire, command->kind, 0, COMMAND_CONSOLE)) {
    case COMMAND_MOVE: wire_move(wire, &command->move); break;
    case COMMAND_POSE: wire_pose(wire, &command->pose); break;
    case COMMAND_BLOW:
    case COMMAND_DIG:
    case COMMAND_USE:
    case COMMAND_PICK_BLOCK: wire_target(wire, command); break;
    case COMMAND_STRIKE: WIRE_WHOLE(wire, command->puppet, 0, UINT32_MAX); break;
    case COMMAND_SELECT:
    case COMMAND_DROP:
    case COMMAND_RANGE: WIRE_WHOLE(wire, command->count, 0, STACK_MAX); break;
    case COMMAND_HORIZON: WIRE_WHOLE(wire, command->count, 0, HORIZON_MAX_DISTANCE); break;
    case COMMAND_ACTION:
        wire_state(wire, &command->action.state, KIND_ACTION);
        WIRE_FLAGS(wire, &command->action.down);
        break;
    case COMMAND_LOOK: wire_bytes(wire, command->look.parts, LOOK_PARTS); break;
    case COMMAND_PAUSE: WIRE_FLAGS(wire, &command->paused); break;
    case COMMAND_FORM: wire_form_command(wire, WIRE_MADE(wire, command->form)); break;
    case COMMAND_CHART: wire_chart_command(wire, WIRE_MADE(wire, command->chart)); break;
    case COMMAND_TALE: wire_tale_command(wire, &command->tale); break;
    case COMMAND_CHAT:
    case COMMAND_CONSOLE: wire_text(wire, &command->line, 2 * LINE_MAX_BYTES); break;
    default: break;
    }
}
