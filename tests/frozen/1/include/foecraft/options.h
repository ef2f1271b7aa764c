/* A game's own options, and what the brain chooses. See foecraft.h. */
#ifndef FOECRAFT_OPTIONS_H
#define FOECRAFT_OPTIONS_H

#include "base.h"

/* What an option is predicted to do to one unit. Amounts are expected HP, after every chance. */
typedef struct foe_outcome {
    uint32_t size;
    foe_unit_id unit;
    double damage;
    double kill_chance;
    double healing;
    /* The damage that its statuses add or prevent: positive if this unit's side gains by them. */
    double status_worth;
    /* The damage that it escapes by guarding or fleeing, and that its shield takes instead. */
    double averted;
    double absorbed;
    /* The HP that a fallen unit comes back with. */
    double revived;
    /* The extra damage that its new statuses let its foes deal it. */
    double combo_worth;
    double taunt_chance;
    double interrupt_chance;
    /* The element, if a weakness or a resistance is in play. A unit that has forgotten it believes
     * the two that follow. Null when the library fills this in. */
    const char* weakness;
    double plain_damage;
    double plain_kill_chance;
} foe_outcome;

/* Why a unit cannot take an action that it has. */
typedef int32_t foe_withheld;
enum {
    FOE_OFFERED = 0,
    FOE_WITHHELD_OTHER = 1,
    FOE_WITHHELD_COST = 2,
    FOE_WITHHELD_COOLDOWN = 3,
    FOE_WITHHELD_USED_UP = 4,
    /* Such as silence. */
    FOE_WITHHELD_STATUS = 5,
    FOE_WITHHELD_RANGE = 6,
    FOE_WITHHELD_SIGHT = 7,
    FOE_WITHHELD_TARGET = 8,
    /* It has no attack token. */
    FOE_WITHHELD_TOKEN = 9
};

/* The member of that name is given. Otherwise the unit stays put, and aims at its target. */
enum { FOE_HAS_POSITION = 1, FOE_HAS_AIM = 2 };

typedef struct foe_option {
    uint32_t size;
    foe_action_kind kind;
    /* The id of the ability or the item, by which rules name it. It need be in no pack. */
    const char* action;
    foe_unit_id target;
    uint32_t flags;
    /* Its outcome on `target`, as in foe_outcome. For more than these, use `outcomes` instead. */
    double damage;
    double kill_chance;
    double healing;
    double status_worth;
    foe_array outcomes; /* Of foe_outcome. */
    foe_array tags;     /* Of const char*. */

    /* One that is withheld is never chosen, but the debugger can say why. The words are optional,
     * and follow "because": "it is silenced". */
    foe_withheld withheld;
    const char* reason;
    /* For the debugger. By default "Fireball → Knight". */
    const char* label;
    /* Names it from one decision to the next, and breaks ties: the lower wins. By default it comes
     * from the action, the target, the position and the aim. */
    uint64_t id;

    foe_vec3 position; /* With FOE_HAS_POSITION. */
    foe_vec3 aim;      /* With FOE_HAS_AIM. */
    /* The share of a full pool that it spends, and of what is left of the scarcest thing. */
    double cost;
    double scarcity;
    double items_used;
    double distance_moved;
    /* The further turns that it takes to charge. */
    double charge_turns;
    /* In HP: what its summons will add or absorb, what the unit can expect to take before its next
     * turn, and what the way there is sure to cost. */
    double summon_worth;
    double danger;
    double hazard;
    /* From 0 to 1: the cover where it ends, and how far it strikes from the flank. */
    double cover;
    double flanking;
    /* From 0 to 1: how near it ends to where the unit can attack, to standing between an ally and
     * a foe, and to the place that its side must reach. */
    double approach;
    double between;
    double advance;
} foe_option;

typedef int32_t foe_chosen_by;
enum { FOE_BY_DRAW = 0, FOE_BY_RULE = 1, FOE_BY_POLICY = 2 };

/* An option, as the brain sees it. With nothing to choose from, it is to wait. */
typedef struct foe_choice {
    uint32_t size;
    foe_action_kind kind;
    /* The ability's or the item's id, else "". It lasts as text from a view does. */
    const char* action;
    foe_unit_id target;
    /* Its position among the request's own options; else FOE_NONE. */
    foe_index option;
    uint64_t id;
    /* Where the unit stands when it acts, and the door or the point that it aims at. */
    foe_vec3 position;
    foe_vec3 aim;
    uint32_t flags;
    uint32_t outcome_count;
    /* 0 within a scorer. */
    double score;
    /* Metres from `position` to the target. */
    double distance;

    /* The rest is set only by a decision. The target's threat is in HP a turn; -1 if unknown. */
    double threat;
    foe_chosen_by chosen_by;
    /* Whether no allowed option scored higher. */
    foe_bool is_best;
    /* How many scorers, conditions and policies that its profile names gave no answer. */
    uint32_t unanswered;
} foe_choice;

#endif
