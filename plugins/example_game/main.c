/* A small tactics game that plays itself, battle after battle, in the terminal. */
#ifdef _WIN32
#include <windows.h>
#else
#include <time.h>
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "turn.h"

static const char usage[] =
    "Usage: foecraft-example-game PACK [OPTIONS]\n\n"
    "  --port N|any|none   Where the studio can connect (7741)\n"
    "  --wait              Start only once a studio or a recorder has connected\n"
    "  --referee           Play only what a studio or foecraft --game asks for, at full speed\n"
    "  --battles N         Stop after so many (0: never)\n"
    "  --delay MS          The pause after each turn (500)\n"
    "  --seed N            The same seed gives the same battles (1)\n"
    "  --extension FILE    A library of scorers, conditions and policies\n"
    "  --trace FILE        Write every decision to a .foetrace file\n"
    "  --report FILE       At the end, save only the latest decisions, as a QA build would\n"
    "  --quiet             Print only the port\n\n"
    "Make a pack with: foecraft export PROJECT --target pack --out DIR\n";

enum { LAST_ROUND = 40, FRAME_MILLISECONDS = 10, REPORT_BYTES = 1000000, NO_PORT = -2 };

typedef struct Settings {
    const char* pack;
    const char* extension;
    const char* trace;
    const char* report;
    long port;
    long battles;
    long delay;
    long seed;
    bool waits;
    bool referees;
    bool is_quiet;
} Settings;

static void nap(long milliseconds) {
#ifdef _WIN32
    Sleep((DWORD)milliseconds);
#else
    const struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000};
    if (milliseconds > 0) nanosleep(&time, NULL);
#endif
}

static bool read_number(const char* text, long* number) {
    char* end = NULL;
    *number = strtol(text, &end, 10);
    return end != text && *end == '\0' && *number >= 0 && *number <= INT32_MAX;
}

static bool read_option(Settings* settings, const char* name, const char* value) {
    if (strcmp(name, "--battles") == 0) return read_number(value, &settings->battles);
    if (strcmp(name, "--delay") == 0) return read_number(value, &settings->delay);
    if (strcmp(name, "--seed") == 0) return read_number(value, &settings->seed);
    if (strcmp(name, "--port") == 0) {
        if (strcmp(value, "any") != 0 && strcmp(value, "none") != 0)
            return read_number(value, &settings->port);
        settings->port = strcmp(value, "any") == 0 ? FOE_ANY_PORT : NO_PORT;
    } else if (strcmp(name, "--extension") == 0) {
        settings->extension = value;
    } else if (strcmp(name, "--trace") == 0) {
        settings->trace = value;
    } else if (strcmp(name, "--report") == 0) {
        settings->report = value;
    } else {
        return false;
    }
    return true;
}

static bool read_settings(Settings* settings, int count, char** words) {
    for (int i = 1; i < count; ++i) {
        if (strcmp(words[i], "--wait") == 0) {
            settings->waits = true;
        } else if (strcmp(words[i], "--referee") == 0) {
            settings->referees = settings->is_quiet = true;
        } else if (strcmp(words[i], "--quiet") == 0) {
            settings->is_quiet = true;
        } else if (words[i][0] != '-' && settings->pack == NULL) {
            settings->pack = words[i];
        } else if (i + 1 < count && read_option(settings, words[i], words[i + 1])) {
            ++i;
        } else {
            if (strcmp(words[i], "--help") != 0)
                fprintf(stderr, "%s is not expected here, or lacks a sound value.\n\n", words[i]);
            return false;
        }
    }
    return settings->pack != NULL;
}

static foe_status start(Game* game, const Settings* settings) {
    const foe_runtime_def def = {sizeof def, settings->pack, .game = "Example game",
                                 .build = "example-1"};
    const foe_trace_def trace = {sizeof trace, .waits = 1, .path = settings->trace};
    const foe_link_def link = {
        sizeof link, (int32_t)settings->port,
        .encounters = FOE_SOME(encounter_ids, settings->referees ? ENCOUNTER_COUNT : 0)};
    foe_status status = foe_runtime_create(&def, &game->runtime, &game->error);
    if (status == FOE_OK && settings->extension != NULL)
        status = foe_load_extension(game->runtime, settings->extension, &game->error);
    if (status == FOE_OK && settings->trace != NULL)
        status = foe_trace_start(game->runtime, &trace, &game->error);
    if (status == FOE_OK && settings->report != NULL)
        status = foe_rolling_trace_start(game->runtime, REPORT_BYTES, &game->error);
    if (status != FOE_OK || settings->port == NO_PORT) return status;

    int32_t port = 0;
    status = foe_link_start(game->runtime, &link, &port, &game->error);
    if (status != FOE_OK) return status;
    printf("Listening on port %d\n", (int)port);
    fflush(stdout);
    foe_recording recording = {sizeof recording};
    while (settings->waits && foe_get_recording(game->runtime, &recording, NULL) == FOE_OK &&
           !recording.is_connected)
        nap(FRAME_MILLISECONDS);
    return FOE_OK;
}

static bool is_over(const Skirmish* skirmish) {
    return !side_stands(skirmish, true) || !side_stands(skirmish, false);
}

static foe_status finish(Game* game) {
    static const char* const endings[] = {"A draw", "The party wins", "The enemies win"};
    foe_winner winner = side_stands(&game->skirmish, false) ? FOE_WINNER_PARTY : FOE_WINNER_ENEMIES;
    if (!is_over(&game->skirmish)) winner = FOE_WINNER_NOBODY;
    if (!game->is_quiet) printf("%s after %d rounds.\n\n", endings[winner], game->skirmish.round);
    return foe_report_end(game->battle, winner, &game->error);
}

static foe_status fight(Game* game, long delay) {
    Skirmish* skirmish = &game->skirmish;
    foe_status status = FOE_OK;
    while (status == FOE_OK && !is_over(skirmish) && skirmish->round < LAST_ROUND) {
        status = foe_set_time(game->battle, ++skirmish->round, 0, &game->error);
        for (int i = 0; i < skirmish->count && status == FOE_OK && !is_over(skirmish); ++i) {
            if (skirmish->fighters[i].hp == 0) continue;
            /* A real game would go on drawing frames here. */
            while (foe_is_paused(game->runtime)) nap(FRAME_MILLISECONDS);
            status = take_turn(game, &skirmish->fighters[i]);
            fflush(stdout);
            nap(delay);
        }
    }
    return status == FOE_OK ? finish(game) : status;
}

/* A player's battle, at the adaptive intelligence. */
static foe_status play(Game* game, foe_difficulty* difficulty, uint64_t seed, long delay) {
    const char* const encounter = encounter_ids[THRONE_ROOM];
    const foe_battle_def def = {sizeof def, FOE_MODE_GRID, seed, encounter_names[THRONE_ROOM]};
    foe_measures measures = {sizeof measures};
    skirmish_begin(&game->skirmish, THRONE_ROOM, seed);
    foe_status status = foe_difficulty_intelligence(difficulty, encounter, FOE_MODE_GRID,
                                                    &game->intelligence, &game->error);
    if (status == FOE_OK)
        status = foe_battle_create(game->runtime, &def, &game->battle, &game->error);
    if (status == FOE_OK && !game->is_quiet)
        printf("A battle at intelligence %.2f\n", game->intelligence);
    if (status == FOE_OK) status = fight(game, delay);
    if (status == FOE_OK) status = foe_battle_measures(game->battle, &measures, &game->error);
    if (status == FOE_OK)
        status = foe_difficulty_report(difficulty, encounter, FOE_MODE_GRID, &measures, NULL,
                                       &game->error);
    foe_battle_destroy(game->battle);
    game->battle = NULL;
    return status;
}

/* The next battle that a studio asks for. */
static foe_status referee(Game* game) {
    foe_batch_battle wanted = {sizeof wanted};
    foe_status status = FOE_OK;
    while (status == FOE_OK && wanted.ticket == 0)
        status = foe_batch_next(game->runtime, 1000, &wanted, &game->error);
    if (status != FOE_OK) return status;

    const foe_battle_def def = {sizeof def, FOE_MODE_GRID,
                                .name = encounter_names[wanted.encounter], .ticket = wanted.ticket};
    skirmish_begin(&game->skirmish, (int)wanted.encounter, wanted.seed);
    status = foe_battle_create(game->runtime, &def, &game->battle, &game->error);
    if (status == FOE_OK) status = fight(game, 0);
    foe_battle_destroy(game->battle);
    game->battle = NULL;
    return status;
}

int main(int count, char** words) {
    static Game game;
    Settings settings = {.delay = 500, .seed = 1};
    if (!read_settings(&settings, count, words)) {
        fputs(usage, stderr);
        return 2;
    }
    game.error.size = sizeof game.error;
    game.is_quiet = settings.is_quiet;
    foe_difficulty* difficulty = NULL;
    foe_status status = start(&game, &settings);
    if (status == FOE_OK) status = foe_difficulty_create(game.runtime, &difficulty, &game.error);
    for (long i = 0; status == FOE_OK && (settings.battles == 0 || i < settings.battles); ++i)
        status = settings.referees
                     ? referee(&game)
                     : play(&game, difficulty, (uint64_t)(settings.seed + i), settings.delay);
    if (status == FOE_OK && settings.report != NULL)
        status = foe_rolling_trace_save(game.runtime, settings.report, "Saved as the game ended.",
                                        &game.error);
    if (status == FOE_OK) status = foe_trace_flush(game.runtime, &game.error);
    if (status != FOE_OK) fprintf(stderr, "%s\n", game.error.message);
    foe_difficulty_destroy(difficulty);
    foe_runtime_destroy(game.runtime);
    return status == FOE_OK ? 0 : 2;
}
