// field.h: the painting of text that is being edited, which a text field and the console share.
#pragma once
#include "ui/painter.h"
#include "ui/text/edit.h"

// With its selection and its blinking cursor, if it is `focused`.
void paint_edit(Painter *painter, Rect rect, const TextEdit *edit, bool focused, double seconds);
