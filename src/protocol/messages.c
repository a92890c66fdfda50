#include "protocol/messages.h"

#include "protocol/chart.h"
#include "protocol/forms.h"

const char *const DIFFICULTY_NAMES[DIFFICULTIES + 1] = {"peaceful", "easy", "normal", "hard", NULL};

bool difficulty_named(const char *name, Difficulty *out, Error *err) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTIES; difficulty++)
        if (text_equal(name, DIFFICULTY_NAMES[difficulty])) {
            *out = difficulty;
            return true;
        }
    return error_set(err, "expected peaceful, easy, normal or hard, not \"%.40s\"", name);
}

bool time_read_clock(const char *text, int64_t *ticks) {
    size_t hour_digits = strspn(text, "0123456789");
    if (hour_digits < 1 || hour_digits > 2 || text[hour_digits] != ':') return false;
    const char *minute_text = text + hour_digits + 1;
    if (strspn(minute_text, "0123456789") != 2 || minute_text[2]) return false;
    int64_t minutes = strtol(minute_text, NULL, 10), of_day = strtol(text, NULL, 10) * 60 + minutes;
    if (minutes >= 60 || of_day > DAY_MINUTES) return false;
    *ticks = (of_day * DAY_TICKS + DAY_MINUTES - 1) / DAY_MINUTES;
    return true;
}

void command_deinit(Command *command) {
    if (command->kind == COMMAND_CONSOLE || command->kind == COMMAND_CHAT) free(command->line);
    if (command->kind == COMMAND_KNOCK) free(command->knock);
    if (command->kind == COMMAND_FORM) form_command_destroy(command->form);
    if (command->kind == COMMAND_CHART) chart_command_destroy(command->chart);
}

void change_deinit(Change *change) {
    switch (change->kind) {
    case CHANGE_WORLD: free(change->world.path); break;
    case CHANGE_COLUMNS: column_list_deinit(&change->columns); break;
    case CHANGE_HORIZON: horizon_tile_destroy(change->horizon.tile); break;
    case CHANGE_PLAYER: free(change->player); break;
    case CHANGE_INVENTORY: free(change->inventory); break;
    case CHANGE_PUPPET: puppet_state_deinit(&change->puppet); break;
    case CHANGE_SPEECH: free(change->speech.phrase); break;
    case CHANGE_FORM: form_change_destroy(change->form); break;
    case CHANGE_CHART: chart_change_destroy(change->chart); break;
    case CHANGE_TALE: free(change->tale.text); break;
    case CHANGE_REPLY:
    case CHANGE_MESSAGE:
    case CHANGE_CHAT:
    case CHANGE_DISMISSED:
    case CHANGE_PASSAGE:
    case CHANGE_NOTICE: free(change->text); break;
    default: break;
    }
}

PuppetState puppet_state_copy(const PuppetState *state) {
    PuppetState copy = *state;
    copy.ref = mem_copy_text(state->ref);
    copy.label = state->label ? mem_copy_text(state->label) : NULL;
    size_t size = state->variable_count * sizeof *state->variables;
    copy.variables = size ? mem_copy(state->variables, size) : NULL;
    return copy;
}

void puppet_state_deinit(PuppetState *state) {
    free(state->ref);
    free(state->label);
    free(state->variables);
}

MoveInput move_allowed(MoveInput input, const Condition *condition, bool creative) {
    static const float FOOD_TO_SPRINT = 4;
    if (condition->dead) return (MoveInput){.pose = input.pose};
    input.forward = fminf(fmaxf(input.forward, -1), 1);
    input.right = fminf(fmaxf(input.right, -1), 1);
    input.sprint &= creative || condition->food > FOOD_TO_SPRINT;
    input.haste = condition->haste;
    return input;
}
