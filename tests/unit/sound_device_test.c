// Also runs under ThreadSanitizer.
// The mixer's own thread, with OpenAL writing what it plays into a pipe. With no pipe there is no device.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os/file.h"
#include "core/os/system.h"
#include "support/ears.h"

static const double PATIENCE = 60;

static void frame_with_a_sound(Ears *ears) {
    ears_play(ears, "lever", vec3_of(2, 0, 0));
    audio_frame(ears->audio, &(AudioFrame){ears->client.mirror.content, &ears->client, EARS_FRAME, false});
    ears->client.happenings.count = 0;
    clock_sleep(0.02);
}

// The file's header is text and small numbers, and silence is zeroes; only sound has many other bytes.
static bool hears_through(Ears *ears, int pipe) {
    size_t loud = 0;
    for (double end = clock_seconds() + PATIENCE; loud < 1000 && clock_seconds() < end;) {
        frame_with_a_sound(ears);
        uint8_t bytes[1 << 16];
        for (ssize_t left = read(pipe, bytes, sizeof bytes); left > 0; left--)
            loud += bytes[left - 1] > 1 && bytes[left - 1] < 255;
    }
    return loud >= 1000;
}

static Text contents(const char *path) {
    Text text = {0};
    assert_true(file_read(path, 1 << 20, &text, &(Error){0}));
    return text;
}

TEST(with_no_device_the_game_goes_on_and_one_that_comes_or_comes_back_is_opened) {
    Content *content = test_content(NULL, NULL);
    char *folder = test_folder_create(), *config = text_format("%s/alsoft.conf", folder);
    char *log = text_format("%s/log", folder), *plugged = text_format("%s/plugged", folder);
    char *hidden = text_format("%s/unplugged", folder), *pipe = text_format("%s/pipe", hidden);
    char *lines = text_format("[general]\nsample-type=int16\n[wave]\nfile=%s/pipe\n", plugged);
    test_write(folder, "alsoft.conf", lines);
    assert_true(folder_make(hidden, &(Error){0}) && mkfifo(pipe, 0600) == 0);
    setenv("ALSOFT_CONF", config, true), setenv("ALSOFT_DRIVERS", "wave", true);
    signal(SIGPIPE, SIG_IGN);
    Ears *ears = ears_create(content, (BlockPos){0});
    audio_destroy(ears->audio);

    int terminal = dup(STDERR_FILENO), logged = open(log, O_WRONLY | O_CREAT, 0600);
    dup2(logged, STDERR_FILENO);
    ears->audio = audio_create(&(AudioDesc){.settings = &ears->settings});
    for (double end = clock_seconds() + PATIENCE; !lseek(logged, 0, SEEK_CUR) && clock_seconds() < end;)
        frame_with_a_sound(ears);
    frame_with_a_sound(ears);
    bool subtitled = ears_find_subtitle(ears, "base.heard.lever", &(Subtitle){0});

    int first = open(pipe, O_RDONLY | O_NONBLOCK);
    bool plugged_in = rename(hidden, plugged) == 0 && hears_through(ears, first);
    // Another pipe takes its place, so only a device that is opened again can be heard there.
    char *place = text_format("%s/pipe", plugged);
    file_remove(place);
    int second = mkfifo(place, 0600) == 0 ? open(place, O_RDONLY | O_NONBLOCK) : -1;
    close(first);
    bool came_back = hears_through(ears, second);
    close(second);
    ears_destroy(ears);
    dup2(terminal, STDERR_FILENO);
    close(terminal), close(logged);

    Text said = contents(log);
    assert_string_equal(text_string(&said), "There is no sound device, so the game is silent.\n");
    assert_true(subtitled);
    assert_true(plugged_in);
    assert_true(came_back);
    array_deinit(&said);
    free(config), free(log), free(plugged), free(hidden), free(pipe), free(lines), free(place);
    test_folder_destroy(folder);
    content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_the_game_goes_on_and_one_that_comes_or_comes_back_is_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
