// What a player's map holds.
#include "sim/chart/chart.h"

#include "sim/chart/marks.h"
#include "sim/console/request.h"

static bool describe_place(Sim *sim, Request *request, const char *path) {
    Target target;
    if (!request_target(sim, request, path, &target)) return false;
    CellPos cell = cell_of(column_of(target.block));
    BlockPos corner = cell_block(cell, -CELL_HALF, 0, -CELL_HALF);
    ChartTile tile;
    chart_read_tile(sim, request->player, (BookId){target.place->world->id, cell}, &tile);
    ChartSample sample = tile.samples[(target.block.z - corner.z) / CHART_STEP * CHART_EDGE +
                                      (target.block.x - corner.x) / CHART_STEP];
    JsonWriter *out = &request->reply;
    json_write_bool(out, "explored", sample.color);
    if (!sample.color) return true;
    json_write_integer(out, "height", sample.height);
    json_write_integer(out, "depth", sample.depth);
    Color color = chart_color(sample);
    json_begin_array(out, "color");
    json_write_integer(out, NULL, color.r);
    json_write_integer(out, NULL, color.g);
    json_write_integer(out, NULL, color.b);
    json_end_array(out);
    return true;
}

static bool map(Sim *sim, Request *request, const char *const *args) {
    if (args[0]) return describe_place(sim, request, args[0]);
    JsonWriter *out = &request->reply;
    json_write_integer(out, "area", chart_explored(sim, request->player));
    json_begin_array(out, "marks");
    Marks marks = marks_read(sim, request->player->entity);
    for (size_t i = 0; i < marks.count; i++) {
        const Mark *mark = &marks.items[i].mark;
        Target target = {worlds_find_id(sim, mark->world), .block = mark->at};
        if (!target.place) continue;
        json_begin_object(out, NULL);
        json_write_string(out, "mod", mark->mod);
        json_write_string(out, "name", mark->name);
        request_write_path(request, &target);
        json_write_string(out, "label", mark->label);
        json_write_string(out, "icon", *mark->icon ? mark->icon : NULL);
        json_end_object(out);
    }
    marks_deinit(&marks);
    json_end_array(out);
    return true;
}

const ConsoleCommand CHART_COMMANDS[] = {
    {{"map", "[PATH]", "tells the explored area and the marks, or what the map shows at a place"}, map, 0},
    {{0}, NULL, 0},
};
