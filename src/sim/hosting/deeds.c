// The log of who changed what. Its rows go into the same transaction as the changes themselves.
#include "core/os/system.h"
#include "sim/state.h"

enum { MOST_UNSAVED = 1 << 20, DAY_SECONDS = 24 * 60 * 60 };

void deeds_keep(Sim *sim, DeedRow row) {
    array_push(&sim->hosting.deeds, (UnsavedDeed){row, save_serial(sim->save)});
}

static bool is_logging(const Hosting *hosting) {
    return hosting->acting && hosting->rules.history_days && hosting->deeds.count < MOST_UNSAVED;
}

static void note(Sim *sim, DeedRow row) {
    Hosting *hosting = &sim->hosting;
    if (!hosting->last_deed) hosting->last_deed = save_read_last_deed(sim->save);
    row.id = ++hosting->last_deed;
    row.date = clock_date();
    row.who = mem_copy_text(hosting->acting->who.name);
    deeds_keep(sim, row);
}

void deeds_note_stack(Sim *sim, const Entity *holder, ItemStack kind, int added) {
    if (!added || !is_logging(&sim->hosting) || holder->components.player) return;
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    components_write_stack(stack_of(kind, abs(added)), sim->content, &out);
    json_end_object(&out);
    note(sim, (DeedRow){.world = holder->world,
                        .at = position_block(holder->position),
                        .was = mem_copy_text(holder->ref),
                        .now = text_take(&out.text),
                        .added = added});
}

// To break a chest is to take all that is in it. Lids, doors and levers would only bury the rest.
void deeds_note_block(Sim *sim, StreamedWorld *place, BlockPos at, StateId old, StateId now) {
    const BlockType *was = sim->content->blocks[old].type, *is = sim->content->blocks[now].type;
    if (!is_logging(&sim->hosting) || (was == is && (was->entity || sim->content->blocks[old].is_public)))
        return;
    const Entity *holder =
        was->entity && was->entity != is->entity ? fixtures_peek(sim, place->world->id, at) : NULL;
    const Inventory *inventory = holder ? holder->components.inventory : NULL;
    for (int slot = inventory ? inventory->slots : 0; slot-- > 0;)
        deeds_note_stack(sim, holder, inventory->stacks[slot], -inventory->stacks[slot].count);
    note(sim, (DeedRow){.world = place->world->id,
                        .at = at,
                        .was = mem_copy_text(content_block_id(sim->content, old)),
                        .now = mem_copy_text(content_block_id(sim->content, now))});
}

void deeds_add_to_batch(Sim *sim, SaveBatch *batch) {
    Hosting *hosting = &sim->hosting;
    size_t kept = 0;
    for (size_t i = 0; i < hosting->deeds.count; i++) {
        UnsavedDeed deed = hosting->deeds.items[i];
        if (save_holds(sim->save, deed.serial)) deed_row_deinit(&deed.row);
        else {
            hosting->deeds.items[kept++] = deed;
            array_push(&batch->deeds, deed_row_copy(&deed.row));
        }
    }
    hosting->deeds.count = kept;
    if (hosting->rules.history_days)
        batch->deeds_expire = clock_date() - (int64_t)hosting->rules.history_days * DAY_SECONDS;
}

void deeds_deinit(Hosting *hosting) {
    for (size_t i = 0; i < hosting->deeds.count; i++) deed_row_deinit(&hosting->deeds.items[i].row);
    array_deinit(&hosting->deeds);
}
