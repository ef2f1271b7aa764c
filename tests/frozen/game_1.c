/* A game written against version 1 of the C API. It is built with that version's headers and with
 * today's, run in the folder of its frozen files, and never changed. */
#include <foecraft/foecraft.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static foe_error error = {sizeof error};

#define EXPECT(holds) expect(holds, #holds)
#define MUST(call) expect((call) == FOE_OK, #call)

static void expect(int holds, const char* what) {
    if (holds) return;
    fprintf(stderr, "Failed: %s\n%s\n", what, error.message);
    exit(1);
}

/* It lasts until the next call. */
static const char* text_of(const char* path) {
    static char text[1 << 20];
    FILE* file = fopen(path, "rb");
    EXPECT(file != NULL);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static void take_the_worst(void* user, const foe_view* view, foe_pick* pick) {
    ++*(int*)user;
    pick->option = foe_view_option_count(view) - 1;
}

static foe_status start_extension(const foe_extension_api* api, foe_registry* registry,
                                  foe_error* failure) {
    static int calls;
    const foe_callback callback = {sizeof callback, .name = "contrary", .policy = take_the_worst,
                                   .user = &calls};
    EXPECT(api->version >= 1 && api->option_count(NULL) == 0 && api->outcome == foe_view_outcome);
    return api->add_callback(registry, &callback, failure);
}

static void decide_by_own_rules(foe_runtime* runtime) {
    const foe_unit units[] = {
        {sizeof(foe_unit), .id = 1, .side = FOE_SIDE_PARTY, .hp = 90, .max_hp = 90},
        {sizeof(foe_unit), .id = 2, .side = FOE_SIDE_PARTY, .hp = 5, .max_hp = 50},
        {sizeof(foe_unit), .id = 3, .side = FOE_SIDE_ENEMIES, .hp = 9, .max_hp = 9,
         .intelligence = 1}};
    const foe_option options[] = {
        {sizeof(foe_option), .action = "bite", .target = 1, .damage = 1},
        {sizeof(foe_option), .action = "bite", .target = 2, .damage = 5, .kill_chance = 1}};
    const foe_array everyone = FOE_ARRAY(units);
    const foe_request request = {sizeof request, .unit = 3, .options = FOE_ARRAY(options)};
    const foe_result result = {sizeof result, .unit = 3};
    foe_choice choice = {sizeof choice};
    foe_battle* battle = NULL;
    MUST(foe_battle_create(runtime, NULL, &battle, &error));
    MUST(foe_set_units(battle, &everyone, &error));
    MUST(foe_best_action(battle, &request, &choice, &error));
    EXPECT(choice.option == 1 && choice.target == 2 && strcmp(choice.action, "bite") == 0);

    MUST(foe_add_extension(runtime, start_extension, &error));
    MUST(foe_swap_profile(battle, 3, "contrary", &error));
    MUST(foe_decide(battle, &request, &choice, &error));
    EXPECT(choice.option == 0 && choice.chosen_by == FOE_BY_POLICY);
    MUST(foe_report_result(battle, &result, &error));
    EXPECT(foe_report_result(battle, &result, &error) == FOE_WRONG_STATE);
    foe_battle_destroy(battle);
}

static void referee(foe_runtime* runtime, foe_mode mode) {
    const foe_referee_def def = {sizeof def, .mode = mode, .seed = 7, .encounter = "crypt"};
    foe_turn turn = {sizeof turn};
    foe_event event = {sizeof event};
    foe_battle* battle = NULL;
    int falls = 0;
    MUST(foe_referee_create(runtime, &def, &battle, &error));
    do {
        MUST(foe_referee_step(battle, &turn, &error));
        for (foe_index i = 0; i < foe_event_count(battle); ++i) {
            MUST(foe_get_event(battle, i, &event, &error));
            falls += event.kind == FOE_EVENT_FELL;
        }
    } while (turn.unit != 0);
    EXPECT(falls >= 4 && turn.winner != FOE_WINNER_NOBODY);
    foe_battle_destroy(battle);
}

static void load_a_saved_game(foe_runtime* runtime) {
    const foe_world_def def = {sizeof def, .saved = text_of("world.json")};
    foe_resident resident = {sizeof resident};
    foe_clock clock = {sizeof clock};
    foe_battle* world = NULL;
    foe_unit_id guard = 0;
    MUST(foe_world_create(runtime, &def, &world, &error));
    MUST(foe_find_resident(world, "patroller", &guard, &error));
    MUST(foe_get_resident(world, guard, &resident, &error));
    EXPECT(resident.alert == FOE_ALERT_SUSPICIOUS && strcmp(resident.archetype, "sentry") == 0);
    MUST(foe_tick(world, 60, &clock, &error));
    foe_battle_destroy(world);

    foe_difficulty* difficulty = NULL;
    double intelligence = 0;
    MUST(foe_difficulty_create(runtime, &difficulty, &error));
    MUST(foe_difficulty_load(difficulty, text_of("difficulty.json"), &error));
    MUST(foe_difficulty_get(difficulty, FOE_MODE_GRID, &intelligence, &error));
    EXPECT(intelligence == 0.625);
    foe_difficulty_destroy(difficulty);
}

int main(void) {
    const foe_runtime_def def = {sizeof def, .pack_path = "frozen.foepack"};
    foe_runtime* runtime = NULL;
    EXPECT(foe_api_version() >= FOE_API_VERSION);
    MUST(foe_runtime_create(&def, &runtime, &error));
    if (foe_brain_version() == 1) {
        const char* reference = text_of("frozen.foeref");
        uint32_t decisions = 0;
        MUST(foe_check_reference(runtime, reference, strlen(reference), &decisions, &error));
        EXPECT(decisions > 0);
    }
    decide_by_own_rules(runtime);
    for (foe_mode mode = FOE_MODE_TURN; mode <= FOE_MODE_ACTION; ++mode) referee(runtime, mode);
    load_a_saved_game(runtime);
    foe_runtime_destroy(runtime);
    return 0;
}
