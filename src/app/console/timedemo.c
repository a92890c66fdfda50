#include "app/console/timedemo.h"

#include "client/editor/toolkit.h"
#include "core/os/system.h"

enum {
    USUAL_SECONDS = 20,
    MOST_SECONDS = 3600,
    USUAL_SPEED = 30,
    MOST_SPEED = 10000,
    LOOK_AHEAD = 48, // In blocks,
    CLEARANCE = 6,   // and above the highest of them.
};
static const float CLIMB = 20, SINK = 5;    // In blocks a second.
static const float SWEEP = 30, PITCH = -12; // In degrees: how far it looks to either side, and up.
static const float SWEEP_SECONDS = 10;

typedef struct Timedemo {
    double seconds, speed, began, last;
    Position start, at;
    Pose pose;
    uint32_t move; // The sequence of the last, until it is answered.
    ARRAY(float) frames;
} Timedemo;

static bool read_number(const char *word, double most, double *out, Error *err) {
    return !word || (text_to_number(word, out) && *out > 0 && *out <= most) ||
           error_set(err, "expected a number above 0 and up to %g, not \"%.40s\"", most, word);
}

bool call_timedemo(const Call *call) {
    Client *client = call->app->game->client;
    Timedemo demo = {USUAL_SECONDS, USUAL_SPEED, .start = client->prediction.body.position,
                     .at = client->camera.eye, .pose = client->pose};
    if (!call->app->window)
        return error_set(call->err, "a timedemo needs a window, and this run is --headless");
    if (!toolkit_is_allowed(client))
        return error_set(call->err, "a timedemo is for operators, in creative mode");
    if (!read_number(call->args[0], MOST_SECONDS, &demo.seconds, call->err) ||
        !read_number(call->args[0] ? call->args[1] : NULL, MOST_SPEED, &demo.speed, call->err))
        return false;
    client->pose.flying = true;
    call->runner->demo = mem_copy(&demo, sizeof demo);
    return true;
}

void timedemo_destroy(Timedemo *demo) {
    if (demo) array_deinit(&demo->frames);
    free(demo);
}

static uint32_t move_player(Client *client, Position to) {
    return client_give_line(client, text_join("tp ", path_to_position(to).text, ""));
}

// Of the land and its trees. Where none has come yet it keeps its height.
static float highest_ahead(const Client *client, Position from) {
    float highest = -INFINITY;
    for (BlockPos at = position_block(from), end = block_plus(at, (BlockPos){.x = LOOK_AHEAD}); at.x < end.x;
         at.x++) {
        const Ground *ground = meshes_ground(client->meshes, column_of(at));
        const Stack *stack = ground ? &ground->stacks[at.x & 15][at.z & 15] : NULL;
        if (stack)
            highest = fmaxf(highest, (float)(client->mirror.terrain.shape.bottom +
                                             MAX(MAX(stack->land[1], stack->crown[1]), stack->waterline)));
    }
    return isinf(highest) ? from.offset.y - CLEARANCE : highest;
}

static int by_time(const void *a, const void *b) { return COMPARE(*(const float *)a, *(const float *)b); }

static void report(Timedemo *demo, JsonWriter *out) {
    size_t count = demo->frames.count;
    array_sort(&demo->frames, by_time);
    json_write_integer(out, "frames", (int64_t)count);
    json_write_number(out, "fps", round(10 * (double)count / (demo->last - demo->began)) / 10);
    json_write_number(out, "median_ms", round(1e4 * demo->frames.items[count / 2]) / 10);
    json_write_number(out, "p99_ms", round(1e4 * demo->frames.items[count * 99 / 100]) / 10);
    json_write_number(out, "slowest_ms", round(1e4 * demo->frames.items[count - 1]) / 10);
}

void timedemo_frame(Runner *runner, Client *client) {
    Timedemo *demo = runner->demo;
    if (!demo) return;
    double now = clock_seconds();
    float step = demo->began > 0 ? (float)(now - demo->last) : 0;
    if (demo->began > 0) array_push(&demo->frames, step);
    else demo->began = now;
    demo->last = now;
    float rise = highest_ahead(client, demo->at) + CLEARANCE - demo->at.offset.y;
    demo->at = position_moved(demo->at,
                              vec3_of((float)demo->speed * step, CLAMP(rise, -SINK * step, CLIMB * step), 0));
    client->camera.carried = &demo->at;
    client_look(client, 90 + SWEEP * sinf((float)(now - demo->began) * 2 * GLM_PIf / SWEEP_SECONDS), PITCH);
    char *reply = demo->move ? client_take_reply(client, demo->move) : NULL;
    if (reply || !demo->move) demo->move = move_player(client, demo->at);
    free(reply);
    if (now - demo->began < demo->seconds) return;
    report(demo, &runner->reply);
    client->camera.carried = NULL;
    client->pose.flying = demo->pose.flying;
    client_look(client, demo->pose.yaw, demo->pose.pitch);
    runner->sequence = move_player(client, demo->start);
    timedemo_destroy(demo);
    runner->demo = NULL;
}
