#include "protocol/messages.h"

void command_deinit(Command *command) {
    if (command->kind == COMMAND_CONSOLE) free(command->line);
}

void change_deinit(Change *change) {
    switch (change->kind) {
    case CHANGE_WORLD: free(change->world.path); break;
    case CHANGE_COLUMNS: column_list_deinit(&change->columns); break;
    case CHANGE_INVENTORY: free(change->inventory); break;
    case CHANGE_PUPPET: free(change->puppet.ref); break;
    case CHANGE_REPLY:
    case CHANGE_MESSAGE:
    case CHANGE_NOTICE: free(change->text); break;
    default: break;
    }
}
