// networks.h: each world's network, filled as travellers need it and never saved: from the generator's sites,
// the mods' networks/, and the links that scripts have made. The records are gathered on a worker.
#pragma once
#include "entity/navigation/gateways.h"
#include "entity/navigation/landmarks.h"
#include "sim/state.h"
#include "worldgen/sites.h"

typedef ARRAY(SiteLink) SiteLinks;

typedef struct {
    Sim *sim;
    Map surveys; // By world.
    JobGroup jobs;
    size_t links; // In all of them.
} Networks;

void networks_init(Networks *networks, Sim *sim);
void networks_deinit(Networks *networks);
// With all that lies between those places, or NULL until it has. Nothing else changes a network.
const Network *networks_between(Networks *networks, Spot from, BlockPos to, int *work);
void networks_take_work(Networks *networks, bool wait);
void networks_improve(Networks *networks, int *work); // Between searches: measures large ones' landmarks.
void networks_tidy(Networks *networks);   // Between searches: forgets them all if they have grown too large.
void networks_forget(Networks *networks); // With no job out.

void networks_survey_again(Sim *sim, int64_t world); // Its links have changed.
// As networks_between, for anyone but the planner of journeys, and borrowed until the next call.
const Network *networks_for_looking(Sim *sim, Spot from, BlockPos to);
// Adds the links from that block that are not the draft's, even those that it hides. False until they are
// known.
bool networks_given_at(Sim *sim, Spot spot, SiteLinks *out);

// A mod's own links, which are saved. A cost of 0 removes one.
enum { MOST_LINK_BYTES = 1 << 20 };
void networks_set_link(Sim *sim, const char *mod, int64_t world, SiteLink link);

// network_files.c
void network_files_add_checks(ContentDesc *desc);
void network_files_add_fields(FieldTables *files, FieldTables *extensions);
// Adds those of the world at that path. Any thread may call it.
void network_files_read(const Content *content, const char *world, bool is_first_world, SiteLinks *out);
