#include <foecraft/foecraft.h>
#include <stdio.h>

int main(int argc, char** argv) {
    foe_error error = {sizeof error};
    foe_runtime* runtime = NULL;
    foe_battle* battle = NULL;
    const foe_runtime_def def = {sizeof def, .pack_path = argc > 1 ? argv[1] : "game.foepack"};

    /* Who is in the fight. */
    const foe_unit units[] = {
        {sizeof(foe_unit), .id = 1, .side = FOE_SIDE_PARTY, .hp = 90, .max_hp = 90},
        {sizeof(foe_unit), .id = 2, .side = FOE_SIDE_PARTY, .hp = 12, .max_hp = 50},
        {sizeof(foe_unit), .id = 3, .side = FOE_SIDE_ENEMIES, .hp = 40, .max_hp = 40,
         .profile = "aggressive", .intelligence = 1}};
    const foe_array everyone = FOE_ARRAY(units);

    /* What unit 3 may do, and what your own rules predict of each. */
    const foe_option options[] = {
        {sizeof(foe_option), .action = "stab", .target = 1, .damage = 9},
        {sizeof(foe_option), .action = "stab", .target = 2, .damage = 12, .kill_chance = 0.8},
        {sizeof(foe_option), .kind = FOE_ACTION_WAIT}};
    const foe_request request = {sizeof request, .unit = 3, .options = FOE_ARRAY(options)};
    foe_choice choice = {sizeof choice};

    const int failed = foe_runtime_create(&def, &runtime, &error) ||
                       foe_battle_create(runtime, NULL, &battle, &error) ||
                       foe_set_units(battle, &everyone, &error) ||
                       foe_decide(battle, &request, &choice, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        printf("Option %u: %s on unit %u\n", choice.option, choice.action, choice.target);
    }
    foe_battle_destroy(battle);
    foe_runtime_destroy(runtime);
    return failed;
}
