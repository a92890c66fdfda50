// What people call out.
#include "sim/looks/looks.h"
#include "sim/minds/mind.h"

enum { GREETING_TICKS = 45 * TICKS_PER_SECOND };

static void say(const Actor *actor, const char *phrase) {
    if (!phrase) return;
    trait_set_text(&brain_of(actor)->said, phrase);
    looks_say(actor->sim, actor->entity, phrase);
}

void speech_say(const Actor *actor, LineKind kind) {
    say(actor, covens_line(actor->sim, actor->entity, kind, random_next(&actor->mind->random)));
}

void speech_greet(const Actor *actor, const Entity *player) {
    Mind *mind = actor->mind;
    if (actor->sim->age < mind->next_greeting || mind->attended) return;
    mind->next_greeting = actor->sim->age + GREETING_TICKS;
    say(actor, covens_greeting(actor->sim, actor->entity, player));
}
