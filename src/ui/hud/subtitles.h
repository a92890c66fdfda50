// subtitles.h: what is being heard, at the right of the screen, each with an arrow toward its source.
#pragma once
#include "client/subtitle.h"
#include "content/lang.h"
#include "ui/painter.h"

void subtitles_draw(Painter *painter, const Lang *lang, const Subtitles *subtitles);
