/* Battles that Foecraft's referee runs, by the pack's rules. See foecraft.h.
 *
 * Claim the sides that players or behaviour trees command, and call foe_referee_step until the
 * battle is over. Or call foe_referee_next, and for each unit that it names, either foe_decide and
 * foe_referee_accept, or foe_referee_command for a player's choice. After each, read the events.
 *
 * The referee advances phases, reports results and keeps the time itself. Units can be set or
 * removed only before the first foe_referee_next. An action battle is usually run by foe_tick
 * instead: see action.h.
 */
#ifndef FOECRAFT_REFEREE_H
#define FOECRAFT_REFEREE_H

#include "battle.h"

enum { FOE_HAS_INTELLIGENCE = 16, FOE_HAS_PARTY_INTELLIGENCE = 32 };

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
    double intelligence;       /* With FOE_HAS_INTELLIGENCE. */
    double party_intelligence; /* With FOE_HAS_PARTY_INTELLIGENCE. */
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
    /* Whether foe_referee_step waits for that command: its side is claimed, or this is no host. */
    foe_bool is_claimed;
} foe_turn;

/* Runs until a command is awaited. If one already is, it only says so again. */
FOE_API foe_status foe_referee_next(foe_battle* battle, foe_turn* turn, foe_error* error);

/* Lets the brain give the awaited command, unless its side is claimed or the studio has paused, and
 * then does as foe_referee_next. The view has the options of that decision. */
FOE_API foe_status foe_referee_step(foe_battle* battle, foe_turn* turn, foe_error* error);

/* Takes a whole side from the brain, until the same claimant releases it. That is any name, such as
 * "player". Either is FOE_REFUSED while another has the side, and otherwise may be repeated. */
FOE_API foe_status foe_claim_side(foe_battle* battle, uint32_t side, const char* claimant,
                                  foe_error* error);
FOE_API foe_status foe_release_side(foe_battle* battle, uint32_t side, const char* claimant,
                                    foe_error* error);

/* Carries out the awaited unit's last foe_decide. */
FOE_API foe_status foe_referee_accept(foe_battle* battle, foe_error* error);

typedef struct foe_command {
    uint32_t size;
    foe_unit_id unit;
    foe_action_kind kind;
    foe_unit_id target;
    /* The id of the ability or the item. */
    const char* action;
    uint32_t flags;
    foe_vec3 position; /* With FOE_HAS_POSITION. */
    foe_vec3 aim;      /* With FOE_HAS_AIM. */
} foe_command;

/* Carries out a command. If it is FOE_REFUSED, the message says why, and another is awaited. To
 * list what a unit may do, call foe_best_action and read the view's options. */
FOE_API foe_status foe_referee_command(foe_battle* battle, const foe_command* command,
                                       foe_error* error);
/* The same answer, without carrying it out. */
FOE_API foe_status foe_referee_check(foe_battle* battle, const foe_command* command,
                                     foe_error* error);
/* Carries out one of the view's options as a command, right after foe_best_action. */
FOE_API foe_status foe_referee_choose(foe_battle* battle, foe_index option, foe_error* error);

/* What the last of the calls that run the battle brought about: next, step, accept, command or
 * choose. The events and their text last until the next of those. In an action battle only next,
 * step and foe_tick count, and bring the others' events, so units can be commanded meanwhile. */
FOE_API uint32_t foe_event_count(const foe_battle* battle);
FOE_API foe_status foe_get_event(const foe_battle* battle, foe_index position, foe_event* event,
                                 foe_error* error);
/* The commands that it carried out, which last as long. Given to another battle with the same pack
 * and definition, each after a foe_referee_next, they have the same results. A host sends these. */
FOE_API uint32_t foe_command_count(const foe_battle* battle);
FOE_API foe_status foe_get_command(const foe_battle* battle, foe_index position,
                                   foe_command* command, foe_error* error);

#endif
