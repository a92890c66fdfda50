// owner.h: whose an entity is, so that to take it, or from it, is theft.
#pragma once

// It has at most one of these, and the other is NULL.
typedef struct Owner {
    char *entity; // A RefID.
    char *coven;  // A full id.
} Owner;
