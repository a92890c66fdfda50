// tales.h: the client's copy of its player's talk and journal; protocol/tales.h says what is in them. What
// these return is borrowed until the client next receives, or leaves the talk.
#pragma once
#include "client/client.h"

Json client_page(const Client *client, TalePage page); // Absent if none has come. Of the news, the oldest.
bool client_is_talking(const Client *client);
void client_drop_news(Client *client); // The oldest, once it has been shown.

void client_tales_ask(Client *client, TaleAsk ask, int index, int lots);

// For the client itself.
void client_tales_take(Client *client, const Change *change);
void client_tales_deinit(Client *client);
