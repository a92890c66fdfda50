#include "app/vista.h"

#include "core/os/system.h"

enum { WORLD_REACH = 1000000, DAY_HOURS = 24, USUAL_HOUR = 10 };
static const float FADE_SECONDS = 1.5F, DEGREES_PER_SECOND = 1.5F;

typedef struct {
    Json seed;
    float position[3], yaw, pitch, hour;
} Row;
typedef ARRAY(Row) Rows;

static const Field ROW_FIELDS[] = {
    {FIELD(Row, seed, FIELD_TEXT), .required = true},
    {FIELD(Row, position, FIELD_FLOAT), .min = -WORLD_REACH, .max = WORLD_REACH, .count = 3,
     .required = true},
    {FIELD(Row, yaw, FIELD_FLOAT), .min = -360, .max = 360},
    {FIELD(Row, pitch, FIELD_FLOAT), .min = -90, .max = 90},
    {FIELD(Row, hour, FIELD_FLOAT), .max = DAY_HOURS},
    {0},
};

typedef struct {
    Json views;
} File;

const Field VISTAS_FIELDS[] = {
    {FIELD(File, views, FIELD_LIST), .required = true, .fields = ROW_FIELDS,
     .doc = "What the title screen looks out on: one of these, by chance."},
    {0},
};

// Those of the last mod that has any.
static Rows read_rows(const ModSet *mods, Problems *problems) {
    Rows rows = {0};
    for (size_t i = 0; i < mods->mods.order.count; i++) {
        const Resource *file = resources_find(mods->resources, mods->mods.order.items[i]->mount, VISTAS_FILE);
        Json json = file ? resources_json(mods->resources, file, problems) : (Json){0};
        File read = {0};
        if (!json_exists(json) || !fields_read(json, VISTAS_FIELDS, &read, problems)) continue;
        rows.count = 0;
        JSON_EACH(member, read.views) {
            Row row = {.hour = USUAL_HOUR};
            if (fields_read(member, ROW_FIELDS, &row, problems)) array_push(&rows, row);
        }
    }
    return rows;
}

void vista_check(const ModSet *mods, Problems *problems) {
    Rows rows = read_rows(mods, problems);
    array_deinit(&rows);
}

static void choose(void *user, GameContext *game) {
    Rows rows = read_rows(&game->mods, &game->problems);
    if (rows.count) {
        const Row *row = &rows.items[system_random() % rows.count];
        *(Outlook *)user = (Outlook){
            {row->position[0], row->position[1], row->position[2]}, row->yaw, row->pitch, row->hour, true};
        game->desc.seed = arena_copy_text(&game->arena, json_string(row->seed));
    }
    array_deinit(&rows);
    resources_drop_bytes(game->mods.resources);
}

void vista_open(Vista *vista, GameDesc desc) {
    *vista = (Vista){.outlook.hour = USUAL_HOUR};
    desc.path = NULL;
    desc.creative = true;
    desc.cell_radius = 1;
    desc.mods_loaded = choose;
    desc.user = &vista->outlook;
    desc.in_background = true;
    vista->opening = game_context_open(&desc);
}

bool vista_is_busy(const Vista *vista) { return vista->opening && vista->opening->opening != OPENING_DONE; }

bool vista_start(Vista *vista, Renderer *renderer) {
    if (!vista->opening || !game_context_is_open(vista->opening)) return false;
    Error err;
    if (!game_context_start(vista->opening, renderer, &err)) {
        log_line("the title has no view: %s", err.message);
        vista_close(vista);
        vista->failed = true;
        return false;
    }
    vista->game = vista->opening;
    vista->opening = NULL;
    Client *client = vista->game->client;
    const Outlook *outlook = &vista->outlook;
    const float *at = outlook->position;
    client_toggle_flight(client);
    client_look(client, outlook->yaw, outlook->pitch);
    client_give_line(client, text_format("time %d:%02d", (int)outlook->hour, (int)(outlook->hour * 60) % 60));
    client_give_line(client, mem_copy_text("weather clear"));
    vista->arrival =
        client_give_line(client, outlook->given ? text_format("tp %.2f,%.2f,%.2f", at[0], at[1], at[2])
                                                : mem_copy_text("tp ~,~20,~"));
    return true;
}

void vista_frame(Vista *vista, float seconds) {
    Client *client = vista->game->client;
    text_list_deinit(&client->notices);
    text_list_deinit(&client->messages);
    char *reply = vista->arrival ? client_take_reply(client, vista->arrival) : NULL;
    if (reply) vista->arrival = 0;
    free(reply);
    if (vista->shown == 0 && (vista->arrival || !client_has_blocks(client))) return;
    // The first frames compile shaders, and must not use up the fade.
    vista->shown = fminf(vista->shown + fminf(seconds, 0.1F) / FADE_SECONDS, 1);
    client_look(client, client->pose.yaw + DEGREES_PER_SECOND * seconds, client->pose.pitch);
}

void vista_rest(Vista *vista, bool resting) {
    if (resting == vista->resting) return;
    vista->resting = resting;
    client_send(vista->game->client, (Command){.kind = COMMAND_PAUSE, .paused = resting});
}

void vista_close(Vista *vista) {
    game_context_close(vista->game ? vista->game : vista->opening, &(Error){0});
    *vista = (Vista){0};
}
