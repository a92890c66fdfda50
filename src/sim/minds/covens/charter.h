// charter.h: a file of covens/, read. docs/covens.md has the format.
#pragma once
#include "sim/minds/covens/covens.h"

enum { CHARTER_MAX_RANKS = 32 };

typedef struct {
    const Definition *subject;
    float opinion;
} Leaning;
typedef ARRAY(Leaning) Leanings;

typedef struct {
    Json name, ranks;
    float members, players;
    Leanings covens, creatures, tags;
    float crimes[CRIMES], forgives;
    StateId fine;    // The item in which guilt is paid off, or STATE_NONE,
    float fine_rate; // and how many for each point.
    Json lines[LINE_KINDS];
} Charter;

extern const Field COVEN_FIELDS[];
void charter_read(Charter *charter, const Content *content, Json json, Problems *problems); // Borrows it.
void charter_deinit(Charter *charter);
void charter_check(const Content *content, const Definition *of, Json json, Problems *problems);

const Charter *covens_charter(Sim *sim, const Document *coven); // Borrowed until a reload.
