// tales.h: the screens for talk, barter and the journal, and the quests' part of the HUD. They show the
// client's pages as they stand, and keep nothing but their own place in them. Zero is ready to use.
#pragma once
#include "client/tales.h"
#include "ui/hud/view.h"
#include "ui/widgets/widgets.h"

typedef struct {
    double serial; // Of the line that it last showed.
    UiScroll scrolls[2];
} TalkScreen;

typedef struct {
    int tab, chosen;
    bool placed; // It has opened at the tracked quest.
    UiScroll list, details;
} JournalScreen;

typedef struct {
    double since; // When the news that shows now began to, or 0.
} NewsBanner;

void talk_screen(Ui *ui, TalkScreen *screen, Client *client); // For each pass while client_is_talking.
// False once it is closed, by Back or by whatever opens it.
bool journal_screen(Ui *ui, JournalScreen *screen, Client *client, const Bindings *bindings);

void paint_tracker(Painter *painter, const HudView *view);
// Drops each piece of news from the client once it has had its time.
void paint_news(NewsBanner *banner, Painter *painter, const HudView *view, Client *client, double seconds);
