// action.h: how the functions behind actions are written. `user` is always the App.
#pragma once
#include "app/app.h"

// Every action has these parameters, and few need them all.
#define ACTION(name)                                                                                         \
    static void name(void *user, __attribute__((unused)) int argument, __attribute__((unused)) bool down)

static inline Client *client_of(void *user) { return ((App *)user)->game->client; }
