// rules.h: server.json, which says how a host wants a server run. docs/servers.md explains each field.
// The game writes the file only if there is none.
#pragma once
#include "core/json/fields.h"
#include "protocol/names.h"

enum { SAVES_DIFFICULTY = -1 };

// Zero is no rules: nobody is hosting.
typedef struct {
    JsonDocument *document; // That these borrow from.
    Json title, operators, allowed, owner, sleepers;
    int max_players, difficulty, cell_radius, horizon, history_days;
    bool allow_list, combat, announce;
} HostRules;

// False, with `err` too, if the file has an error: a server never runs by rules that it cannot read.
bool host_rules_load(const char *path, HostRules *out, Problems *problems, Error *err);
void host_rules_deinit(HostRules *rules);
bool host_rules_name(Json entry, const Knock *who); // Whether it is their name or their key.
bool host_rules_list(Json list, const Knock *who);  // Whether it has their name, in any case, or their key.
int host_rules_sleepers(const HostRules *rules, int players); // How many of them must be in bed.
