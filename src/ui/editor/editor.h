// editor.h: the editor's HUD and its panel. Both work through the client's Toolkit. Zero is ready to use.
#pragma once
#include "client/editor/toolkit.h"
#include "ui/hud/view.h"
#include "ui/widgets/widgets.h"

typedef enum { TAB_BLOCKS, TAB_PLACE, TAB_INSPECT, TAB_WHO, TAB_VIEW, TAB_MOD, EDITOR_TABS } EditorTab;
typedef enum {
    TYPED_FILE,
    TYPED_FILTER,
    TYPED_MARKER,
    TYPED_VALUE,
    TYPED_SEARCH,
    TYPED_PLACE,
    TYPED_MOD,
    EDITOR_FIELDS
} EditorField;

// How saving the mod went, in text that it owns. Zero is nothing to tell.
typedef struct {
    char *folder, *left_out, *problems;
} SaveReport;

typedef struct {
    bool open;
    int tab, ground, component;
    UiScroll scrolls[EDITOR_TABS];
    TextEdit fields[EDITOR_FIELDS];
    char editing[256];    // The inspector's field that TYPED_VALUE is for, or "".
    char *owner, *before; // Whose field that is, and what it held.
    bool wants_focus, is_shown;
    char *line;        // A console line for the application to take and run.
    char *conflict;    // Set by the application: the files that saving the mod would overwrite, or NULL.
    SaveReport report; // Set by the application too.
} EditorPanel;

void save_report_deinit(SaveReport *report);
void editor_panel_deinit(EditorPanel *panel);
void editor_panel_pass(EditorPanel *panel, Ui *ui, Toolkit *kit, Client *client, const Bindings *bindings);

// `fov` is that of the picture. The words of overlays show while the editor is closed, too.
void editor_paint_labels(const Toolkit *kit, Painter *painter, const HudView *view, float fov);
void editor_paint_hud(const Toolkit *kit, Painter *painter, const HudView *view);
