// Which cues each happening plays, where, and how loudly.
#include "audio/state.h"

static const float HARD_LANDING = 2.5F, LOUDEST_DROP = 8, SNEAKING = 0.35F; // The first two, in blocks.

static const Occasion OCCASIONS_OF[HAPPEN_KINDS] = {
    [HAPPEN_STEP] = OCCASION_STEP,         [HAPPEN_LAND] = OCCASION_STEP,
    [HAPPEN_SPLASH] = OCCASION_SPLASH,     [HAPPEN_SWING] = OCCASION_SWING,
    [HAPPEN_STRIKE] = OCCASION_STRIKE,     [HAPPEN_BREAK] = OCCASION_BREAK,
    [HAPPEN_PLACE] = OCCASION_PLACE,       [HAPPEN_TOGGLE] = OCCASION_TOGGLE,
    [HAPPEN_HURT] = OCCASION_HURT,         [HAPPEN_DIE] = OCCASION_DIE,
    [HAPPEN_CHEW] = OCCASION_EAT,          [HAPPEN_EQUIP] = OCCASION_EQUIP,
    [HAPPEN_PICK_UP] = OCCASION_PICK_UP,   [HAPPEN_DROP] = OCCASION_DROP,
    [HAPPEN_WEAR_OUT] = OCCASION_WEAR_OUT, [HAPPEN_SHOOT] = OCCASION_SHOOT,
    [HAPPEN_IMPACT] = OCCASION_IMPACT,     [HAPPEN_CUE] = NO_OCCASION,
    [HAPPEN_PARTICLES] = NO_OCCASION,      [HAPPEN_ANIMATE] = NO_OCCASION};

static Subject subject_of(const Mirror *mirror, const Happening *happening) {
    const Content *content = mirror->content;
    const MirrorPuppet *puppet = map_get(&mirror->puppets, VALUE_KEY(happening->puppet));
    const Definition *entity = puppet ? content_definition(content, KIND_ENTITY, puppet->state.type) : NULL;
    return (Subject){happening->block ? &content->blocks[happening->block] : NULL,
                     content_definition(content, KIND_ITEM, happening->item),
                     happening->own ? &content->player->definition : entity};
}

static void play(Audio *audio, const Happening *happening, const Cue *cue, float share) {
    if (!cue) return;
    HappeningKind kind = happening->kind;
    bool at_a_block =
        kind == HAPPEN_STRIKE || kind == HAPPEN_BREAK || kind == HAPPEN_PLACE || kind == HAPPEN_TOGGLE;
    Sounding sounding = audio_choose(audio, cue);
    // A player's own body goes with them, where a place would be left behind.
    sounding.placed = !happening->own || at_a_block;
    sounding.position = happening->position;
    sounding.volume = MIN(sounding.volume * share, 1);
    bool needs_no_telling =
        happening->own && (kind == HAPPEN_STEP || kind == HAPPEN_SWING || kind == HAPPEN_LAND);
    audio_play(audio, needs_no_telling ? NULL : cue->subtitle, sounding);
}

static void hear(Audio *audio, const Client *client, const Happening *happening) {
    const Content *content = audio->content;
    Subject subject = subject_of(&client->mirror, happening);
    Occasion occasion = OCCASIONS_OF[happening->kind];
    float share = 1, force = 0.4F + 0.6F * CLAMP(happening->strength / LOUDEST_DROP, 0, 1);
    switch (happening->kind) {
    case HAPPEN_STEP: share = happening->own && client->crouching ? SNEAKING : 1; break;
    case HAPPEN_SPLASH: share = force; break;
    case HAPPEN_LAND:
        share = 1 + force;
        if (happening->strength > HARD_LANDING)
            play(audio, happening, cue_for(content, OCCASION_LAND, subject), force);
        break;
    case HAPPEN_CHEW:
        if (content->items[happening->item].gear.food && content->items[happening->item].gear.food->drink)
            occasion = OCCASION_DRINK;
        break;
    case HAPPEN_IMPACT:
        if (subject.block) play(audio, happening, cue_for(content, OCCASION_STRIKE, subject), 1);
        break;
    case HAPPEN_CUE:
        play(audio, happening, (const Cue *)content_definition(content, KIND_CUE, happening->type), 1);
        break;
    default: break;
    }
    if (happening->cue)
        play(audio, happening, (const Cue *)content_definition(content, KIND_CUE, happening->cue), 1);
    else if (occasion != NO_OCCASION) play(audio, happening, cue_for(content, occasion, subject), share);
}

void happenings_play(Audio *audio, const Client *client) {
    for (size_t i = 0; i < client->happenings.count; i++) hear(audio, client, &client->happenings.items[i]);
}
