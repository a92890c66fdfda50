#include "audio/mixer/mixer.h"

#include "audio/mixer/jukebox.h"
#include "audio/mixer/voices.h"
#include "core/os/system.h"
#include "core/os/thread.h"

// In seconds. The quiet before a rest is longer than any echo.
static const double BUSY_STEP = 0.01, MUSIC_STEP = 0.25, RESTING_STEP = 1, FIRST_RETRY = 0.5, LAST_RETRY = 10;
static const float QUIET_BEFORE_REST = 6, ECHO_GLIDE = 0.5F;

struct Mixer {
    int loopback_rate;
    Thread *thread;
    Queue *bell; // Wakes the thread for what cannot wait until its next step.
    Mutex *lock; // For the next three.
    Orders inbox;
    bool has_mail, ending;

    Orders orders; // The rest is the thread's own.
    Device device;
    Voices voices;
    Jukebox jukebox;
    float echo, quiet;
    float since_step; // For a loopback, whose clock is what it has mixed.
};

static bool open_device(Mixer *mixer) {
    if (device_open(&mixer->device, mixer->loopback_rate)) voices_init(&mixer->voices);
    return mixer->device.handle;
}

static void close_device(Mixer *mixer) {
    if (!mixer->device.handle) return;
    device_use(&mixer->device);
    jukebox_stop(&mixer->jukebox);
    voices_deinit(&mixer->voices);
    device_close(&mixer->device);
}

// Returns false when the thread is to end.
static bool take_orders(Mixer *mixer) {
    mutex_lock(mixer->lock);
    if (mixer->has_mail) orders_merge(&mixer->orders, &mixer->inbox);
    mixer->has_mail = false;
    bool ending = mixer->ending;
    mutex_unlock(mixer->lock);
    if (mixer->orders.has_music) jukebox_give(&mixer->jukebox, &mixer->orders.music);
    return !ending;
}

static void finish_orders(Orders *orders) {
    while (orders->shot_count) clip_release(orders->shots[--orders->shot_count].clip);
    orders->forget = orders->has_music = false;
}

// Returns how long the next step may wait.
static double step(Mixer *mixer, float seconds) {
    const Listener *listener = &mixer->orders.listener;
    device_use(&mixer->device);
    mixer->echo =
        glm_lerp(mixer->echo, listener->paused ? 0 : listener->echo, 1 - expf(-seconds / ECHO_GLIDE));
    device_set_echo(&mixer->device, mixer->echo, listener->room);
    // A loop that starts after a long wait must still fade in.
    bool voices = voices_obey(&mixer->voices, &mixer->device, &mixer->orders, MIN(seconds, 0.05F));
    bool music = jukebox_update(&mixer->jukebox, &mixer->device, listener->gains[CATEGORY_MUSIC],
                                listener->submerged ? 1 : 0, seconds);
    finish_orders(&mixer->orders);
    mixer->quiet = voices || music ? 0 : mixer->quiet + seconds;
    device_rest(&mixer->device, mixer->quiet > QUIET_BEFORE_REST);
    if (voices) return BUSY_STEP;
    return music ? MUSIC_STEP : RESTING_STEP;
}

static void run(void *context) {
    Mixer *mixer = context;
    bool complained = false;
    double last = clock_seconds(), next_try = last, retry = FIRST_RETRY, wait = 0;
    for (;;) {
        for (bool rung = false; queue_pop(mixer->bell, &rung, wait);) wait = 0;
        bool was_open = mixer->device.handle;
        if (!was_open && clock_seconds() >= next_try) {
            bool opened = open_device(mixer);
            if (!opened && !complained) log_line("There is no sound device, so the game is silent.");
            complained |= !opened;
            next_try = clock_seconds() + retry;
            retry = opened ? FIRST_RETRY : MIN(2 * retry, LAST_RETRY);
        }
        if (!take_orders(mixer)) break;
        if (!was_open) finish_orders(&mixer->orders); // They are stale by now.
        double now = clock_seconds();
        wait = mixer->device.handle ? step(mixer, (float)(now - last)) : MAX(next_try - now, 0);
        last = now;
        if (mixer->device.handle && device_is_lost(&mixer->device)) close_device(mixer);
    }
    close_device(mixer);
}

Mixer *mixer_create(int loopback_rate, uint64_t seed) {
    Mixer *mixer = mem_alloc(1, sizeof *mixer);
    mixer->loopback_rate = loopback_rate;
    mixer->lock = mutex_create();
    mixer->bell = queue_create(sizeof(bool));
    jukebox_init(&mixer->jukebox, seed);
    if (loopback_rate) open_device(mixer);
    else mixer->thread = thread_start(&(ThreadDesc){"mixer", run, mixer, .background = false});
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    mutex_lock(mixer->lock);
    mixer->ending = true;
    mutex_unlock(mixer->lock);
    queue_push(mixer->bell, &(bool){true});
    thread_join(mixer->thread);
    close_device(mixer);
    jukebox_deinit(&mixer->jukebox);
    orders_clear(&mixer->inbox);
    orders_clear(&mixer->orders);
    queue_destroy(mixer->bell);
    mutex_destroy(mixer->lock);
    free(mixer);
}

static bool is_urgent(const Orders *orders, const Listener *before) {
    const Listener *listener = &orders->listener;
    bool urgent = orders->shot_count || orders->forget || listener->paused != before->paused ||
                  listener->submerged != before->submerged;
    for (int i = 0; i < CATEGORIES; i++) urgent |= listener->gains[i] != before->gains[i];
    return urgent;
}

void mixer_give(Mixer *mixer, Orders *orders) {
    mutex_lock(mixer->lock);
    bool urgent = is_urgent(orders, &mixer->inbox.listener);
    orders_merge(&mixer->inbox, orders);
    mixer->has_mail = true;
    mutex_unlock(mixer->lock);
    if (urgent && mixer->thread) queue_push(mixer->bell, &urgent);
}

void mixer_listen(Mixer *mixer, float *samples, size_t length) {
    memset(samples, 0, length * 2 * sizeof *samples);
    take_orders(mixer);
    for (size_t done = 0, piece = 0; mixer->device.handle && done < length; done += piece) {
        double wait = step(mixer, mixer->since_step);
        piece = MIN(length - done, (size_t)(wait * mixer->loopback_rate));
        mixer->since_step = (float)piece / (float)mixer->loopback_rate;
        if (!mixer->device.resting)
            alcRenderSamplesSOFT(mixer->device.handle, samples + done * 2, (ALCsizei)piece);
    }
}
