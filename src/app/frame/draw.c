// What a frame shows, from the bottom up: a world, the HUD, the console, and a screen.
#include "app/network/network.h"
#include "client/forms.h"
#include "core/os/system.h"
#include "ui/hud/curtain.h"
#include "ui/hud/subtitles.h"

const Client *app_seen(const App *app) {
    if (app->phase == PHASE_PLAYING) return app->game->client;
    return app->vista.shown > 0 ? app->vista.game->client : NULL;
}

HudView app_hud_view(const App *app) {
    bool covered = app_is_covered(app);
    return (HudView){.client = app->game->client,
                     .lang = app->lang,
                     .bindings = app->bindings,
                     .hints = app->settings.hints && !options_skip_menus(app->options) && !covered &&
                              !app->console.open,
                     .covered = covered};
}

static void paint_notice(Painter *painter, const char *text) {
    Rect place = rect_centred((Rect){0, 0, painter->width, painter->height / 2},
                              font_width(painter->font, TEXT_KEY(text)) + 2 * UI_PAD, UI_ROW);
    paint_fill(painter, place, COLOR_PANEL);
    paint_line(painter, place, text, 0.5F, COLOR_ACCENT);
}

static void paint_play(App *app, Painter *painter) {
    const Toolkit *kit = &app->stay.toolkit;
    HudView view = app_hud_view(app);
    view.hints &= !kit->open;
    if (app->settings.hud) {
        editor_paint_labels(kit, painter, &view, app->settings.fov);
        hud_paint_play(&app->stay.hud, painter, &view);
        paint_hud_forms(painter, app->lang, view.client);
        if (!kit->open) paint_tracker(painter, &view);
        if (!app->console.open) editor_paint_hud(kit, painter, &view);
        paint_news(&app->stay.news, painter, &view, app->game->client, clock_seconds());
    }
    if (app->settings.debug && !app->console.open) {
        RenderStats stats = renderer_stats(app->renderer);
        hud_paint_overlay(&app->stay.hud, painter, view.client, (FrameCost){stats.quads, stats.draw_calls});
    }
    curtain_paint(painter, app->lang, view.client);
    if (client_is_unanswered(view.client)) paint_notice(painter, lang_text(app->lang, "net.waiting"));
    Subtitles heard = audio_subtitles(app->audio);
    if (app->settings.hud) subtitles_draw(painter, app->lang, &heard);
    if (app->settings.hud || app->console.open) console_view_paint(&app->console, painter, app->lang);
}

// What a form sends, but for closing and typing, moves things in it.
static void run_form(App *app, Client *client) {
    uint32_t sent_before = client->sequence;
    form_view_run(app->stay.forms, app->ui, client, app->bindings);
    if (client->sequence != sent_before && client_form_is_open(client) && !ui_is_typing(app->ui))
        audio_interface(app->audio, OCCASION_SLOT);
}

static void run_menus(App *app) {
    bool playing = app->phase == PHASE_PLAYING;
    char task[64];
    float progress = app_loading_progress(app, task, sizeof task);
    Endpoint hosted = playing && app->game->server ? app_hosted_at(app) : (Endpoint){0};
    const GameContext *game = app->opening ? app->opening : app->game;
    MenuScene scene = {.client = playing ? app->game->client : NULL,
                       .view = playing ? 1 : glm_smoothstep(0, 1, app->vista.shown),
                       .task = task,
                       .progress = progress,
                       .is_guest = game && game->link,
                       .hosted_at = hosted.host,
                       .hosted_port = hosted.port,
                       .hosted_key = hosted.port ? server_key(app->game->server) : (KeyText){""},
                       .players = json_get(json_root(app->stay.roll), "players"),
                       .settings = &app->settings,
                       .bindings = app->bindings};
    menus_pass(app->menus, app->ui, &scene);
}

// Only the one on top.
static void run_screen(App *app) {
    Stay *stay = &app->stay;
    if (menus_are_open(app->menus)) {
        run_menus(app);
        return;
    }
    if (!app->game) return;
    Client *client = app->game->client;
    bool playing = app->phase == PHASE_PLAYING;
    if (stay->panel.open) editor_panel_pass(&stay->panel, app->ui, &stay->toolkit, client, app->bindings);
    else if (stay->map_open)
        stay->map_open = map_screen(app->ui, &stay->map, client, app->bindings, &app->steering);
    else if (stay->journal_open)
        stay->journal_open = journal_screen(app->ui, &stay->journal, client, app->bindings);
    else if (playing && client_is_talking(client)) talk_screen(app->ui, &stay->talk, client);
    else if (playing && client_form_is_open(client)) run_form(app, client);
}

// The editor's labels are placed for a steady eye, and most of its tools need no hand.
static void add_guides(App *app, ViewDesc *view) {
    Toolkit *kit = &app->stay.toolkit;
    toolkit_draw(kit, app->game->client);
    if (kit->guides.lines.count || kit->guides.faces.count) {
        view->guides = &kit->guides;
        view->bob = false;
    }
    view->work_light = kit->open;
    if (kit->open && kit->tool != TOOL_BUILD) view->outline = view->hand = false;
}

ViewDesc app_paint(App *app) {
    const Settings *settings = &app->settings;
    bool playing = app->phase == PHASE_PLAYING, helps = playing && settings->hud;
    ViewDesc view = {.fov = settings->fov,
                     .clouds = settings->clouds,
                     .outline = helps,
                     .hand = helps,
                     .bob = settings->bob,
                     .scale = settings->scale,
                     .shadows = settings->shadows,
                     .antialias = settings->antialias,
                     .memory = settings->video_memory};
    window_size(app->window, &view.width, &view.height);
    view.width = MAX(view.width, 1);
    view.height = MAX(view.height, 1);
    Painter painter =
        painter_begin_sized(&app->overlay, &app->font, view.width, view.height, settings->ui_scale);
    if (!app->stay.map_open) map_screen_deinit(&app->stay.map);
    if (helps) add_guides(app, &view);
    if (playing) view.lettering = hud_letter(&app->stay.hud, &painter, app->lang, app->game->client);
    if (playing) paint_play(app, &painter);
    ui_begin(app->ui, &painter, app->lang, clock_seconds());
    while (ui_pass(app->ui)) run_screen(app);
    if (!playing) console_view_paint(&app->console, &painter, app->lang);
    return view;
}

static uint64_t mixed(uint64_t hash, const void *bytes, size_t size) {
    return hash * 31 + hash_bytes(bytes, size);
}

static uint64_t hash_frame(const App *app, const ViewDesc *view) {
    const Client *client = app_seen(app);
    int64_t facts[] = {view->width, view->height, client ? client->meshes->bakes : -1,
                       client ? client->meshes->splices : -1};
    uint64_t hash = hash_bytes(facts, sizeof facts);
    for (size_t i = 0; i < app->overlay.count; i++) {
        const DrawQuad *quad = &app->overlay.items[i];
        uint64_t source = quad->ink == INK_PICTURE ? quad->picture->revision : quad->texture;
        hash = mixed(mixed(hash, quad, offsetof(DrawQuad, ink)), &source, sizeof source);
    }
    return hash | 1;
}

static bool awaits_frame(const App *app, const Runner *runner) {
    return runner->screenshot || runner->awaits_frame > app->frames;
}

bool app_frame_differs(App *app, const ViewDesc *view) {
    uint64_t before = app->drawn;
    app->drawn = hash_frame(app, view);
    return app->drawn != before || app->wants_screenshot || awaits_frame(app, &app->scripted) ||
           awaits_frame(app, &app->typed);
}

void app_draw(App *app, const ViewDesc *view) {
    const Client *client = app_seen(app);
    if (client) renderer_draw(app->renderer, client, view, &app->overlay);
    else renderer_draw_flat(app->renderer, view, &app->overlay);
    runner_take_screenshot(&app->scripted, view);
    runner_take_screenshot(&app->typed, view);
    runner_take_screenshot(&app->admin, view);
    if (app->wants_screenshot) app_save_screenshot(app, view);
    window_swap(app->window);
    app->frames++;
}
