#include "sim/forms/forms.h"

void forms_join(Sim *sim, Player *player) { (void)sim, (void)player; }
void forms_command(Sim *sim, Player *player, const Command *command) {
    (void)sim, (void)player, (void)command;
}
void forms_tick(Sim *sim, Player *player) { (void)sim, (void)player; }
void forms_flush(Sim *sim, Player *player) { (void)sim, (void)player; }
void forms_translate(Sim *sim, Player *player, const Translation *translation) {
    (void)sim, (void)player, (void)translation;
}
void forms_leave(Player *player) { (void)player; }
void forms_close(Sim *sim, Player *player) { (void)sim, (void)player; }
