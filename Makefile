# make            builds build/ninefold          make test    runs every test under the sanitizers
# make run        builds it and plays            make lint    checks format, C, Lua, Python and shell
# make bench      measures it beside Minetest    make format  lays out the C as lint wants it
# make install    takes PREFIX and DESTDIR       make dist    writes a .deb and a tarball to build/dist
# make uninstall  takes the same                 make fuzz    fuzzes FUZZ (or all) for FUZZ_SECONDS each
# make docs       writes docs/lua_reference.md   make limits  tries the limits that are too slow for a test
# make soak       has bots play for a day        make kills   kills it and fails its disk as it saves
VERSION := 0.1.0
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
FUZZ_SECONDS ?= 600
PYTHON := /usr/bin/python3
JOBS := $(shell nproc)

BUILD_PACKAGES := gcc libc6-dev python3-glad libglfw3-dev libcglm-dev libstb-dev libcjson-dev libsqlite3-dev \
    libzstd-dev liblua5.4-dev libphysfs-dev libsndfile1-dev libopenal-dev libfreetype-dev libenet-dev libsodium-dev \
    zlib1g-dev
# GLFW and OpenAL load these by name, and do not depend on them. Without the first the mouse has no raw motion.
LOADED_PACKAGES := libxi6 libxcursor1 libxinerama1 libxrandr2 libpulse0 libasound2
RUN_PACKAGES := $(BUILD_PACKAGES) $(LOADED_PACKAGES) libgl1 libglx-mesa0 libgl1-mesa-dri fonts-unifont
XVFB_PACKAGES := xvfb xauth
TEST_PACKAGES := $(RUN_PACKAGES) $(XVFB_PACKAGES) libcmocka-dev xdotool zip python3-jsonschema lua5.4 xclip x11-xkb-utils
LINT_PACKAGES := $(BUILD_PACKAGES) libcmocka-dev clang-format clang-tidy flake8 mypy python3-pil \
    python3-numpy shellcheck lua-check
FUZZ_PACKAGES := $(BUILD_PACKAGES) libcmocka-dev clang libclang-rt-dev llvm
DIST_PACKAGES := $(BUILD_PACKAGES) dpkg-dev fonts-unifont
BENCH_PACKAGES := $(RUN_PACKAGES) $(XVFB_PACKAGES) libcmocka-dev minetest iproute2 imagemagick xdotool

# Each variant builds into a folder of its own, through a make of its own.
VARIANT := release
OUT_release := build
OUT_asan := build/asan
OUT_tsan := build/tsan
OUT_fuzz := build/fuzz
FLAGS_release = $(CFLAGS)
CHECKED := -O1 -g1 -Werror $(if $(findstring clang,$(CC)),,-fuse-ld=gold)
FLAGS_asan := $(CHECKED) -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
FLAGS_tsan := $(CHECKED) -fsanitize=thread
FLAGS_fuzz := $(FLAGS_asan) -fsanitize=fuzzer-no-link
OUT := $(OUT_$(VARIANT))
SUBMAKE := $(MAKE) --no-print-directory -j$(JOBS)

# Fused multiply-adds would make terrain depend on the processor.
LANGUAGE := -std=c17 -D_GNU_SOURCE -DNINEFOLD_VERSION='"$(VERSION)"' -ffp-contract=off -Isrc -Itests \
    -isystem build/glad/include -isystem /usr/include/lua5.4 -isystem /usr/include/freetype2
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow
LIBRARIES := -lglfw -lcjson -lsqlite3 -lzstd -llua5.4 -lphysfs -lsndfile -lopenal -lfreetype -lenet -lsodium \
    -lz -lm -pthread

SOURCES := $(filter-out src/app/main.c,$(shell find src -name '*.c' | sort))
SUPPORT := $(wildcard tests/support/*.c)
FUZZ_SOURCES := $(filter-out %/fuzzer.c %_test.c,$(wildcard tests/fuzz/*.c tests/fuzz/*/*.c))
TESTS := $(sort $(wildcard tests/*/*_test.c))
THREADED_TESTS := $(shell grep -l '^// Also runs under ThreadSanitizer' $(TESTS) /dev/null)
ALL_C := $(shell find src tests -name '*.[ch]' | sort)
object = $(patsubst %.c,$(OUT)/obj/%.o,$(1))

.PHONY: all docs run test lint format bench fuzz limits install uninstall dist clean programs test-programs
.SECONDARY:
.DELETE_ON_ERROR:

all:
	@.ci/packages check $(BUILD_PACKAGES)
	@$(SUBMAKE) programs

run:
	@.ci/packages install $(RUN_PACKAGES) $(if $(DISPLAY),,$(XVFB_PACKAGES))
	@$(SUBMAKE) programs
ifneq ($(DISPLAY),)
	build/ninefold $(ARGS)
else
	@echo "There is no display, so the demo tour plays under Xvfb and leaves its pictures in build/tour/."
	@rm -rf build/tour && mkdir -p build/tour
	cd build/tour && xvfb-run -a -s '-screen 0 1280x720x24' ../ninefold --data data --seed 3 \
	    --exec ../../mods/base/tour.txt > replies.txt && rm -rf data
endif

test:
	@.ci/packages install $(TEST_PACKAGES)
	@$(SUBMAKE) VARIANT=asan test-programs
	@$(SUBMAKE) VARIANT=tsan test-programs TESTS='$(THREADED_TESTS)'
	@tests/run $(THREADED_TESTS:%.c=$(OUT_tsan)/%) $(TESTS:%.c=$(OUT_asan)/%)

# The long run of what `make test` only samples: about half an hour.
.PHONY: kills
kills:
	@.ci/packages install $(TEST_PACKAGES)
	@$(SUBMAKE) programs build/tests/unit/save_faults_test build/tests/game/kills_test
	KILLS=1000 build/tests/unit/save_faults_test 2>build/save_faults.log || (tail build/save_faults.log; false)
	KILLS=1000 build/tests/game/kills_test

# Likewise: bots play for a game day and 100 km, under the sanitizers. About nine minutes of one core.
.PHONY: soak
soak:
	@.ci/packages install $(TEST_PACKAGES)
	@$(SUBMAKE) VARIANT=asan $(OUT_asan)/tests/soak/soak_test
	SOAK=1 ALSOFT_DRIVERS=null UBSAN_OPTIONS=print_stacktrace=1 xvfb-run -a -s '-screen 0 640x360x24' \
	    $(OUT_asan)/tests/soak/soak_test 2>build/soak.log || (tail -n 60 build/soak.log; false)

lint:
	@.ci/packages install $(LINT_PACKAGES)
	@$(SUBMAKE) build/glad/src/gl.c
	@clang-format --dry-run -Werror $(ALL_C)
	echo $(filter %.c,$(ALL_C)) | xargs -n 4 -P $(JOBS) sh -c 'clang-tidy --quiet "$$@" -- $$0 2>/dev/null' \
	    "$(subst '"$(VERSION)"',\"$(VERSION)\",$(LANGUAGE)) $(WARNINGS)"
	$(PYTHON) -m flake8 --max-line-length 100 mods tests
	$(PYTHON) -m mypy --strict --ignore-missing-imports --cache-dir build/mypy $(shell find mods tests -name '*.py')
	luacheck --quiet mods assets tests
	shellcheck .ci/run .ci/packages tests/run tests/fuzz/run $(shell grep -ls '^#!/bin/sh' packaging/*)

docs: all
	build/ninefold --editor-files build/editor && cp build/editor/.ninefold/reference.md docs/lua_reference.md

format:
	@clang-format -i $(ALL_C)

bench:
	@.ci/packages install $(BENCH_PACKAGES)
	@$(SUBMAKE) programs $(patsubst %.c,build/%,$(wildcard tests/bench/*_bench.c))
	ALSOFT_DRIVERS=null $(PYTHON) -B tests/bench/bench.py $(ARGS)

fuzz:
	@.ci/packages install $(FUZZ_PACKAGES)
	@$(SUBMAKE) VARIANT=fuzz CC=clang $(OUT_fuzz)/fuzzer
	@tests/fuzz/run $(FUZZ_SECONDS) $(FUZZ)

limits:
	@.ci/packages install $(TEST_PACKAGES)
	@$(SUBMAKE) programs $(patsubst %.c,build/%,$(wildcard tests/limits/*_probe.c))
	xvfb-run -a $(PYTHON) -B tests/limits/limits.py build/ninefold $(ARGS)

install: all
	packaging/install build/ninefold '$(DESTDIR)' '$(PREFIX)'

uninstall:
	packaging/install '' '$(DESTDIR)' '$(PREFIX)'

dist:
	@.ci/packages install $(DIST_PACKAGES)
	@$(SUBMAKE) programs build/ninefold-portable
	@rm -rf build/dist && mkdir build/dist
	packaging/deb build/ninefold $(VERSION) build/dist
	packaging/tarball build/ninefold-portable $(VERSION) build/dist

clean:
	rm -rf build

programs: $(OUT)/ninefold
	@:
test-programs: programs $(TESTS:%.c=$(OUT)/%)
	@:

build/glad/src/gl.c: Makefile
	$(PYTHON) -m glad --quiet --reproducible --api gl:core=3.3 --extensions GL_ARB_ES2_compatibility \
	    --out-path build/glad c

$(OUT)/obj/%.o: %.c Makefile | build/glad/src/gl.c
	@mkdir -p $(@D)
	@echo "CC $@"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(FLAGS_$(VARIANT)) $(OWN_FLAGS) -MMD -MP -c $< -o $@

# Other people's code: glad casts object pointers to functions, and stb's PNG writer shifts into the sign bit.
$(call object,build/glad/src/gl.c): OWN_FLAGS := -w
$(call object,src/resource/stb.c): OWN_FLAGS := -fno-sanitize=shift

$(OUT)/libninefold.a: $(call object,$(SOURCES) build/glad/src/gl.c)
	@rm -f $@ && $(AR) qcs $@ $^

$(OUT)/libsupport.a: $(call object,$(SUPPORT))
	@rm -f $@ && $(AR) qcs $@ $^

LEAK_CHECKS := $(if $(filter asan,$(VARIANT)),$(call object,tests/support/leak_checks.c))

# An RPATH, unlike a RUNPATH, also holds for the libraries' own libraries.
$(OUT)/ninefold-portable: OWN_LDFLAGS := -Wl,--disable-new-dtags,-rpath,'$$ORIGIN/../lib'
$(OUT)/ninefold $(OUT)/ninefold-portable: $(call object,src/app/main.c) $(LEAK_CHECKS) $(OUT)/libninefold.a
	$(CC) $(FLAGS_$(VARIANT)) $(LDFLAGS) $(OWN_LDFLAGS) $^ $(LIBRARIES) -o $@

$(OUT)/tests/%: $(OUT)/obj/tests/%.o $(LEAK_CHECKS) $(OUT)/libsupport.a $(OUT)/libninefold.a
	@mkdir -p $(@D)
	@$(CC) $(FLAGS_$(VARIANT)) $(LDFLAGS) $^ -lcmocka $(LIBRARIES) -o $@

$(OUT)/tests/soak/soak_test: $(call object,$(wildcard tests/soak/*.c)) $(LEAK_CHECKS) $(OUT)/libsupport.a \
    $(OUT)/libninefold.a
	@mkdir -p $(@D)
	@$(CC) $(FLAGS_$(VARIANT)) $(LDFLAGS) $^ -lcmocka $(LIBRARIES) -o $@

$(OUT)/libfuzz.a: $(call object,$(FUZZ_SOURCES))
	@rm -f $@ && $(AR) qcs $@ $^

FUZZ_LIBRARIES := $(OUT)/libfuzz.a $(OUT)/libsupport.a $(OUT)/libninefold.a
$(OUT)/tests/fuzz/replay_test: $(call object,tests/fuzz/replay_test.c) $(FUZZ_LIBRARIES)
	@mkdir -p $(@D)
	@$(CC) $(FLAGS_$(VARIANT)) $(LDFLAGS) $^ -lcmocka $(LIBRARIES) -o $@

$(OUT)/fuzzer: $(call object,tests/fuzz/fuzzer.c) $(FUZZ_LIBRARIES)
	@$(CC) $(FLAGS_$(VARIANT)) -fsanitize=fuzzer $(LDFLAGS) $^ -lcmocka $(LIBRARIES) -o $@

-include $(shell find $(OUT)/obj -name '*.d' 2>/dev/null)
