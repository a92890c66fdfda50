#include "audio/orders.h"

Vec3 sounding_direction(const Sounding *sounding, const Listener *listener) {
    if (!sounding->placed) return glms_vec3_zero();
    Vec3 way = position_delta(listener->eye, sounding->position);
    Vec3 ahead = look_direction(listener->yaw, listener->pitch);
    Vec3 right = look_direction(listener->yaw + 90, 0);
    return vec3_of(glms_vec3_dot(way, right), glms_vec3_dot(way, glms_vec3_cross(right, ahead)),
                   -glms_vec3_dot(way, ahead));
}

// It falls steeply at first, as in the open air, and yet reaches nothing at its range.
float sounding_loudness(const Sounding *sounding, const Listener *listener) {
    if (!sounding->placed) return sounding->volume;
    float distance = distance_between(listener->eye, sounding->position);
    float share = MIN(hypotf(distance, sounding->radius) / sounding->range, 1);
    return sounding->volume * (1 - share) / (1 + 2 * share);
}

static void release_all(Sounding *soundings, int *count) {
    while (*count) clip_release(soundings[--*count].clip);
}

void music_release(Music *music) {
    while (music->count) clip_release(music->pieces[--music->count]);
}

void orders_merge(Orders *orders, Orders *later) {
    orders->listener = later->listener;
    orders->forget |= later->forget;
    if (later->forget) release_all(orders->shots, &orders->shot_count);
    for (int i = 0; i < later->shot_count && orders->shot_count < SHOTS_MAX; i++)
        orders->shots[orders->shot_count++] = sounding_retain(later->shots[i]);
    release_all(orders->loops, &orders->loop_count);
    for (int i = 0; i < later->loop_count; i++)
        orders->loops[orders->loop_count++] = sounding_retain(later->loops[i]);
    if (later->has_music) {
        music_release(&orders->music);
        orders->music = later->music;
        orders->has_music = true;
        later->music.count = 0;
    }
    orders_clear(later);
}

void orders_clear(Orders *orders) {
    release_all(orders->shots, &orders->shot_count);
    release_all(orders->loops, &orders->loop_count);
    music_release(&orders->music);
    orders->forget = orders->has_music = false;
}
