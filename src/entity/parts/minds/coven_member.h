// coven_member.h: the covens that an entity is in. sim/minds/covens/covens.h says what comes of it.
#pragma once
#include "entity/parts/traits.h"

enum { MEMBERSHIPS_MAX = 16 };

typedef struct {
    KeptId coven;
    char *rank; // NULL is the lowest.
} Membership;

typedef struct CovenMember {
    ARRAY(Membership) covens;
} CovenMember;

Membership *coven_member_find(const CovenMember *member, const char *coven_id); // Accepts NULL.
void coven_member_remove(CovenMember *member, Membership *membership);
