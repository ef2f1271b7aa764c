/* Deciding, in a battle that the game runs. See foecraft.h.
 *
 * A turn goes: foe_set_units, foe_advance_phases, foe_decide, the game acts, foe_report_result.
 * Only the first and the third are needed.
 */
#ifndef FOECRAFT_BATTLE_H
#define FOECRAFT_BATTLE_H

#include "events.h"
#include "options.h"
#include "units.h"

typedef struct foe_battle_def {
    uint32_t size;
    foe_mode mode;
    /* The same seed and the same calls give the same decisions. */
    uint64_t seed;
    /* For the debugger. */
    const char* name;
    /* An encounter of the pack, for its mode, arena, objective, flags, team values and beats. */
    const char* encounter;
    /* For described rules on a map. By default the encounter's, or an open field of 20 by 15 m. */
    const char* arena;
    /* From foe_batch_next, if the battle is one of a batch. */
    uint64_t ticket;
} foe_battle_def;

/* `def` may be null. */
FOE_API foe_status foe_battle_create(foe_runtime* runtime, const foe_battle_def* def,
                                     foe_battle** battle, foe_error* error);
FOE_API void foe_battle_destroy(foe_battle* battle);
/* Never FOE_MODE_USUAL, but for null. */
FOE_API foe_mode foe_battle_mode(const foe_battle* battle);

/* Adds each unit, or replaces the one with its id. Others stay. What a unit remembers, and how
 * far it is through its phases, is kept. A battle holds at most 1,024. */
FOE_API foe_status foe_set_units(foe_battle* battle, const foe_array* units /* Of foe_unit. */,
                                 foe_error* error);
/* Forgets a unit. One that has only fallen should stay, with no HP. In a refereed
 * action battle this despawns it at any time, and it stays in the view as one that has fled. */
FOE_API foe_status foe_remove_unit(foe_battle* battle, foe_unit_id unit, foe_error* error);
/* The round counts from 1. */
FOE_API foe_status foe_set_time(foe_battle* battle, int32_t round, int64_t tick, foe_error* error);
/* Says whose turn it is, for the nodes of nodes.h alone; 0 is nobody's. It lasts until that unit's
 * turn is reported as over or skipped. */
FOE_API foe_status foe_begin_turn(foe_battle* battle, foe_unit_id unit, foe_error* error);
/* A story flag, or a number that a side shares, for conditions to read. */
FOE_API foe_status foe_set_flag(foe_battle* battle, const char* name, foe_bool raised,
                                foe_error* error);
FOE_API foe_status foe_set_team_value(foe_battle* battle, uint32_t side, const char* name,
                                      double value, foe_error* error);
/* A bond that strengthens two units while both stand, and that their foes may try to break. */
FOE_API foe_status foe_set_pact(foe_battle* battle, foe_unit_id first, foe_unit_id second,
                                foe_bool holds, foe_error* error);
/* The door of the arena at a place. */
FOE_API foe_status foe_set_door(foe_battle* battle, const foe_vec3* place, foe_bool open,
                                foe_error* error);
/* Makes a unit think by another profile from now on. If that has phases, it starts on those. */
FOE_API foe_status foe_swap_profile(foe_battle* battle, foe_unit_id unit, const char* profile,
                                    foe_error* error);

/* Plays the beats that are due, and enters each phase that the unit is due to, in order. It gives
 * how many cues there are. Carry them out, set the units again, and then ask for a decision. */
FOE_API foe_status foe_advance_phases(foe_battle* battle, foe_unit_id unit, uint32_t* cue_count,
                                      foe_error* error);
/* One of those. They last until the next foe_advance_phases on this battle. */
FOE_API foe_status foe_get_cue(const foe_battle* battle, foe_index position, foe_cue* cue,
                               foe_error* error);
/* The HP under which damage must not take a unit: above 0 while an unskippable phase is to come. */
FOE_API foe_status foe_hp_floor(foe_battle* battle, foe_unit_id unit, double* floor,
                                foe_error* error);

enum {
    /* The member of that name is given. Otherwise the unit has a whole turn. */
    FOE_HAS_ACTIONS_LEFT = 4,
    FOE_HAS_MOVEMENT_LEFT = 8
};

typedef struct foe_request {
    uint32_t size;
    /* Who decides. It must be standing. */
    foe_unit_id unit;
    /* The game's own. If `items` is null, options are built and predicted from the
     * unit's abilities and items by the pack's rules. */
    foe_array options; /* Of foe_option. */
    /* The units that it does not know of. */
    foe_array hidden; /* Of foe_unit_id. */
    /* By default each decision gets one from the battle's. */
    uint64_t seed;
    uint32_t flags;
    int32_t actions_left; /* With FOE_HAS_ACTIONS_LEFT. */
    /* In metres. */
    double movement_left; /* With FOE_HAS_MOVEMENT_LEFT. */
} foe_request;

/* Makes a decision, and records it. The unit remembers it only once its result is reported. After
 * warm-up, it allocates nothing. */
FOE_API foe_status foe_decide(foe_battle* battle, const foe_request* request, foe_choice* choice,
                              foe_error* error);
/* The unit's first choice, with no draw, though rules and its policy apply. Nothing is recorded or
 * remembered, and later decisions are as if it had not been asked. */
FOE_API foe_status foe_best_action(foe_battle* battle, const foe_request* request,
                                   foe_choice* choice, foe_error* error);

/* Spreads foe_decide over frames, with the same result: begin, and then call foe_think once a frame
 * until it is ready. Only then is `choice` filled in. It does at least one small step. Another
 * decision on the battle gives it up. */
FOE_API foe_status foe_begin_decision(foe_battle* battle, const foe_request* request,
                                      foe_error* error);
FOE_API foe_status foe_think(foe_battle* battle, uint32_t microseconds, foe_bool* ready,
                             foe_choice* choice, foe_error* error);

typedef struct foe_result {
    uint32_t size;
    /* Whose last decision it is. */
    foe_unit_id unit;
    /* For the debugger. They change no unit: foe_set_units does. */
    foe_array events; /* Of foe_event. */
    /* Why the game did not carry it out; null if it did. The unit then remembers nothing. */
    const char* refused;
    /* The unit has another action or move left in the same turn. */
    foe_bool turn_goes_on;
} foe_result;

/* Says what came of a decision. The unit remembers it, and shares its focus with its team. */
FOE_API foe_status foe_report_result(foe_battle* battle, const foe_result* result,
                                     foe_error* error);
/* A turn in which the unit was not asked. It counts toward phases. The reason may be null, and
 * follows "because": "it is stunned". */
FOE_API foe_status foe_report_skip(foe_battle* battle, foe_unit_id unit, const char* reason,
                                   foe_error* error);
/* What else happened, such as a player's turn or a poison's tick. */
FOE_API foe_status foe_report_events(foe_battle* battle,
                                     const foe_array* events /* Of foe_event. */, foe_error* error);

typedef int32_t foe_winner;
enum { FOE_WINNER_NOBODY = 0, FOE_WINNER_PARTY = 1, FOE_WINNER_ENEMIES = 2 };

/* Records how the battle ended. */
FOE_API foe_status foe_report_end(foe_battle* battle, foe_winner winner, foe_error* error);

/* Whether a condition holds for a unit. It is a formula, as in `a.hp < a.max_hp / 2`, or JSON as in
 * a rule: one condition, or a list that must all hold. `target` is `b` of a formula, and may be 0.
 * It is compiled once and kept. */
FOE_API foe_status foe_test_condition(foe_battle* battle, foe_unit_id unit, foe_unit_id target,
                                      const char* condition, foe_bool* holds, foe_error* error);

#endif
