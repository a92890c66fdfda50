#include "sim/chart/chart.h"

void chart_join(Sim *sim, Player *player) { (void)sim, (void)player; }
void chart_command(Sim *sim, Player *player, const Command *command) {
    (void)sim, (void)player, (void)command;
}
void chart_tick(Sim *sim, Player *player) { (void)sim, (void)player; }
void chart_flush(Sim *sim, Player *player) { (void)sim, (void)player; }
void chart_translate(Sim *sim, Player *player, const Translation *translation) {
    (void)sim, (void)player, (void)translation;
}
void chart_leave(Player *player) { (void)player; }
