#include "ui/screens/host.h"

void save_cards_deinit(SaveCards *cards) {
    for (size_t i = 0; i < cards->count; i++) {
        free(cards->items[i].path), free(cards->items[i].title);
        image_deinit(&cards->items[i].picture.image);
    }
    array_deinit(cards);
}

void backup_cards_deinit(BackupCards *cards) {
    for (size_t i = 0; i < cards->count; i++) free(cards->items[i].path);
    array_deinit(cards);
}

void mod_cards_deinit(ModCards *cards) {
    for (size_t i = 0; i < cards->count; i++) {
        ModCard *card = &cards->items[i];
        free(card->id), free(card->name), free(card->version), free(card->description), free(card->place);
        text_list_deinit(&card->problems);
    }
    array_deinit(cards);
}

void server_cards_deinit(ServerCards *cards) {
    for (size_t i = 0; i < cards->count; i++) free(cards->items[i].address), free(cards->items[i].title);
    array_deinit(cards);
}
