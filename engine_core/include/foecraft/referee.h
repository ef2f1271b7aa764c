/* Battles that Foecraft's referee runs, by the pack's rules. See foecraft.h.
 *
 * Call foe_referee_next until the battle is over. For each unit that it names, either foe_decide
 * and foe_referee_accept, or foe_referee_command for a player's choice. After each, read the
 * events.
 *
 * The referee advances phases, reports results and keeps the time itself. Units can be set or
 * removed only before the first foe_referee_next.
 */
#ifndef FOECRAFT_REFEREE_H
#define FOECRAFT_REFEREE_H

#include "battle.h"

enum { FOE_HAS_INTELLIGENCE = 1, FOE_HAS_PARTY_INTELLIGENCE = 2 };

typedef struct foe_referee_def {
    uint32_t size;
    foe_mode mode;
    /* One battle's own, which is not that of its batch. With the battle_seed that `foecraft log
     * show` gives, it is that simulated battle. */
    uint64_t seed;
    const char* encounter;
    /* If not null, these replace the encounter's arena, and the combat area that units start in. */
    const char* arena;
    const char* area;
    /* Gives the enemies' intelligence. If null, it is what a new game would give. */
    foe_difficulty* difficulty;
    uint32_t flags;
    /* Each counts only with its flag, and then beats the encounter and the difficulty. */
    double intelligence;
    double party_intelligence;
} foe_referee_def;

/* Stages an encounter. Units are numbered from 1, the party first. */
FOE_API foe_status foe_referee_create(foe_runtime* runtime, const foe_referee_def* def,
                                      foe_battle** battle, foe_error* error);

typedef struct foe_turn {
    uint32_t size;
    /* Whose command is awaited; 0 once the battle is over. */
    foe_unit_id unit;
    uint32_t side;
    int32_t round;
    /* Once it is over. */
    foe_winner winner;
    int32_t actions_left;
    /* In metres. */
    double movement_left;
    /* Of every decision so far, as in a log's table of battles. */
    uint64_t hash;
} foe_turn;

/* Runs until a command is awaited. If one already is, it only says so again. */
FOE_API foe_status foe_referee_next(foe_battle* battle, foe_turn* turn, foe_error* error);

/* Carries out the awaited unit's last foe_decide. */
FOE_API foe_status foe_referee_accept(foe_battle* battle, foe_error* error);

typedef struct foe_command {
    uint32_t size;
    foe_unit_id unit;
    foe_action_kind kind;
    foe_unit_id target;
    /* The id of the ability or the item. */
    const char* action;
    /* FOE_HAS_POSITION and FOE_HAS_AIM. */
    uint32_t flags;
    foe_vec3 position;
    foe_vec3 aim;
} foe_command;

/* Carries out a command. If it is FOE_REFUSED, the message says why, and another is awaited. To
 * list what a unit may do, call foe_best_action and read the view's options. */
FOE_API foe_status foe_referee_command(foe_battle* battle, const foe_command* command,
                                       foe_error* error);
/* The same answer, without carrying it out. */
FOE_API foe_status foe_referee_check(foe_battle* battle, const foe_command* command,
                                     foe_error* error);

/* What the last foe_referee_next, foe_referee_accept or foe_referee_command brought about. The
 * events and their text last until the next of those. */
FOE_API uint32_t foe_event_count(const foe_battle* battle);
FOE_API foe_status foe_get_event(const foe_battle* battle, uint32_t position, foe_event* event,
                                 foe_error* error);

#endif
