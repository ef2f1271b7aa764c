/* What a game says of its units. See foecraft.h. */
#ifndef FOECRAFT_UNITS_H
#define FOECRAFT_UNITS_H

#include "base.h"

/* A resource, an attribute, a weakness or an item. */
typedef struct foe_amount {
    uint32_t size;
    const char* id;
    /* What is left, the value before statuses, the multiplier of damage, or the count. */
    double value;
    /* A resource's full pool. 0 keeps the asset's. */
    double full;
} foe_amount;

typedef struct foe_held_status {
    uint32_t size;
    const char* id;
    /* What is left of it, in one of the two. With neither, it lasts. */
    int32_t turns;
    double seconds;
    /* The damage that it can still absorb. */
    double shield;
} foe_held_status;

typedef struct foe_known_ability {
    uint32_t size;
    const char* id;
    /* What is left of its cooldown, in one of the two. */
    int32_t turns;
    double seconds;
    int32_t times_used;
    /* Used, and waiting for its recharge roll. */
    foe_bool is_spent;
} foe_known_ability;

enum {
    FOE_UNIT_GUARDING = 1,
    /* It has run away, and is no longer in the fight. */
    FOE_UNIT_FLED = 2,
    /* It has struck out of turn since its last turn began. */
    FOE_UNIT_REACTED = 4,
    /* Its turn is still to come in its side's phase. */
    FOE_UNIT_YET_TO_ACT = 8,
    /* It is charging an ability: see the members that start with charge_. */
    FOE_UNIT_CHARGING = 16,
    /* The member of that name is given. Otherwise it is worked out from described abilities. */
    FOE_UNIT_THREAT = 32,
    FOE_UNIT_EXPOSURE = 64,
    FOE_UNIT_COMMITTED = 128
};

/* A game with its own rules needs to give only `id`, `side`, `hp` and `max_hp`. */
typedef struct foe_unit {
    uint32_t size;
    foe_unit_id id;
    uint32_t side;
    uint32_t flags;
    /* For the debugger. */
    const char* name;
    /* A unit of the pack, which gives all that is left at zero here, but for `hp`. */
    const char* asset;
    /* By default the asset's, or else the project's. A profile that a phase gives it stays until
     * you name a different one here. */
    const char* profile;
    /* From 0 to 1. */
    double intelligence;
    /* At 0 or under it has fallen. */
    double hp;
    double max_hp;
    int32_t level;
    foe_row row;
    foe_vip vip;
    /* Who called it in, which may have gone since. */
    foe_unit_id summoner;
    foe_vec3 position;
    /* Radians about Y; 0 looks along +X. */
    double facing;
    /* Metres across, and metres a turn. */
    double diameter;
    double speed;
    /* In active time, from 0 to 1. */
    double gauge;

    /* In HP: its best damage a turn, what its foes together could deal it in a round, and what is
     * already on its way to it. */
    double threat;    /* With FOE_UNIT_THREAT. */
    double exposure;  /* With FOE_UNIT_EXPOSURE. */
    double committed; /* With FOE_UNIT_COMMITTED. */

    /* Name an ability of the pack, or give the HP of damage or healing that it will do. */
    const char* charge_ability; /* With FOE_UNIT_CHARGING. */
    double charge_worth;        /* With FOE_UNIT_CHARGING. */
    foe_unit_id charge_target;
    int32_t charge_turns;
    /* The foe that it must attack, which may have gone since. */
    foe_unit_id taunted_by;

    /* Each of these three changes one entry of the asset's. */
    foe_array resources;  /* Of foe_amount. */
    foe_array attributes; /* Of foe_amount. */
    foe_array weaknesses; /* Of foe_amount. */
    foe_array statuses;   /* Of foe_held_status. */
    /* Each of these replaces the asset's list, unless its `items` is null. */
    foe_array abilities;  /* Of foe_known_ability. */
    foe_array items;      /* Of foe_amount. */
    foe_array tags;       /* Of const char*. */
    foe_array equipment;  /* Of const char*. */
    foe_array immunities; /* Of const char*. */
} foe_unit;

#endif
