// Serving the mods' files. A guest can name only an index of what it was offered.
#include "net/host/guest.h"

enum { MOST_OFFERS = 16, MOST_UPLOADS = 1024, PIECE_BYTES = 16 << 10, MOST_AHEAD = 96 << 10, MOST_TRIES = 3 };

void uploads_offer(Guest *guest, Offer *offer) {
    if (guest->offers.count == MOST_OFFERS) {
        guest_drop(guest, "the mods changed %d times while it fetched them", MOST_OFFERS);
        return;
    }
    array_push(&guest->offers, offer_retain(offer));
    Text label = {0};
    Wire wire = wire_writer(&label);
    wire_label(&wire, &(FileLabel){offer->label.digest, offer->label.size}, MANIFEST_MAX_BYTES);
    connection_send(&guest->connection, FRAME_OFFER, label.items, label.count);
    array_deinit(&label);
}

bool uploads_take_request(Guest *guest, Wire *wire) {
    const Offer *offer = guest->offers.items[0];
    while (wire_has_more(wire)) {
        Upload upload = {0};
        WIRE_WHOLE(wire, upload.index, 0, (int64_t)offer->bundle->files.count);
        size_t size = offer_file(offer, upload.index)->count;
        WIRE_WHOLE(wire, upload.offset, 0, (int64_t)size - 1);
        if (!wire_expect(wire, size, "the file is empty")) break;
        array_push(&guest->uploads, upload);
        guest->asked += size - upload.offset;
    }
    if (wire->fault) return guest_drop(guest, "its request for files is malformed: %s", wire->fault);
    return (guest->uploads.count <= MOST_UPLOADS && guest->asked <= MOST_TRIES * offer->bytes) ||
           guest_drop(guest, "it asks for more files than there are");
}

bool uploads_take_ready(Guest *guest) {
    offer_release(guest->offers.items[0]);
    array_remove(&guest->offers, 0);
    guest->uploads.count = guest->asked = 0;
    if (guest->stage == GUEST_PLAYING) return true;
    guest->stage = GUEST_PLAYING;
    channel_send_command(guest->channel, (Command){.kind = COMMAND_ENTER});
    return true;
}

// Little is ever queued, so a download keeps nobody waiting, and takes no memory.
void uploads_update(Guest *guest) {
    while (guest->channel && guest->uploads.count && connection_backlog(&guest->connection) < MOST_AHEAD) {
        Upload *upload = &guest->uploads.items[0];
        const Text *file = offer_file(guest->offers.items[0], upload->index);
        size_t size = MIN(file->count - upload->offset, PIECE_BYTES);
        connection_send(&guest->connection, FRAME_PIECE, file->items + upload->offset, size);
        guest->server->desc.gate.traffic->files += (int64_t)size;
        guest->since = enet_time_get();
        if ((upload->offset += size) == file->count) array_remove(&guest->uploads, 0);
    }
}
