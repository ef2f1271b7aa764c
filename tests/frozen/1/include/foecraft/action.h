/* Action battles: those of FOE_MODE_ACTION. See foecraft.h.
 *
 * With a referee, call foe_tick once a frame and show what the view and the events say. Our brain
 * drives each unit unless foe_set_driver or foe_claim_side gives it to the game, which may then
 * command it at any time.
 *
 * In a battle that the game runs, set the units and call foe_tick once a frame, and use whichever
 * parts you want. None needs another, nor foe_decide, nor any unit asset. Their settings are those
 * of the ruleset, of each unit's profile and of the battle's encounter. Reported events count too:
 * damage adds threat and stress, and FOE_EVENT_INTERRUPTED is foe_interrupt. A unit that falls,
 * flees or is removed gives up its token, its telegraph, its slot and its place in others' threat.
 *
 * Whatever any call here brings about comes with the events of the next foe_tick.
 */
#ifndef FOECRAFT_ACTION_H
#define FOECRAFT_ACTION_H

#include "battle.h"

typedef struct foe_clock {
    uint32_t size;
    foe_bool is_over;
    foe_winner winner;
    /* Since the battle began. */
    int64_t tick;
    /* With a referee: of every decision so far, as in a log's table of battles. */
    uint64_t hash;
} foe_clock;

/* Lets up to an hour of ticks pass, at 60 a second. A referee stops early when the battle ends or
 * the studio pauses it. Read foe_event_count after it. */
FOE_API foe_status foe_tick(foe_battle* battle, uint32_t ticks, foe_clock* clock, foe_error* error);

typedef int32_t foe_driver;
enum { FOE_DRIVER_BRAIN = 0, FOE_DRIVER_GAME = 1 };

/* Who commands one unit of a refereed battle, in any mode. Tokens, telegraphs and every other rule
 * bind it all the same. */
FOE_API foe_status foe_set_driver(foe_battle* battle, foe_unit_id unit, foe_driver driver,
                                  foe_error* error);
/* Puts a unit of a refereed action battle where the game's own physics has it. Bodies do not stop
 * it, but it must be on ground that a unit can stand on. */
FOE_API foe_status foe_place_unit(foe_battle* battle, foe_unit_id unit, const foe_vec3* position,
                                  double facing, foe_error* error);

typedef int32_t foe_token;
enum { FOE_TOKEN_NONE = 0, FOE_TOKEN_MELEE = 1, FOE_TOKEN_RANGED = 2 };

typedef int32_t foe_group_role;
enum {
    FOE_GROUP_NONE = 0,
    FOE_GROUP_ATTACKER = 1,
    FOE_GROUP_FLANKER = 2,
    FOE_GROUP_TAUNTER = 3,
    FOE_GROUP_SHOOTER = 4
};

typedef int32_t foe_tier;
enum { FOE_TIER_NEAR = 0, FOE_TIER_MIDDLE = 1, FOE_TIER_FAR = 2 };

/* What the parts say of one unit. */
typedef struct foe_agent {
    uint32_t size;
    /* The one that it holds, and whether it has none and waits for one. */
    foe_token token;
    foe_bool is_waiting;
    /* The foe that it goes for: one that taunts it, the game's choice, threat's, or the nearest. */
    foe_unit_id target;
    double threat;
    foe_group_role role;
    /* Its place around that target, and the next point on a way there that goes round the target.
     */
    foe_bool has_slot;
    foe_vec3 slot;
    foe_vec3 way;
    foe_tier tier;
    /* Which of its modules were due, by that tier's rates, in the last foe_tick. */
    foe_bool thinks;
    foe_bool moves;
    foe_bool reacts;
    /* Its personality: three multipliers around 1, from the battle's seed and its id. */
    double aggression;
    double caution;
    double tempo;
    /* In seconds, at its intelligence and tempo. */
    double reaction_time;
    /* Whether its last dodge or block is long enough ago. */
    foe_bool may_react;
    /* Whether it is amid an action or, with a referee, is recovering or disabled. */
    foe_bool is_busy;
    /* From 0 to 1. Only the party has any. */
    double stress;
} foe_agent;

FOE_API foe_status foe_get_agent(foe_battle* battle, foe_unit_id unit, foe_agent* agent,
                                 foe_error* error);

/* Asks for a token before an attack. One that is refused waits in line for as long as it goes on
 * asking, and gets the token as soon as its turn comes. The party is always granted one, unless the
 * encounter binds it. A referee claims and releases tokens itself. */
FOE_API foe_status foe_claim_token(foe_battle* battle, foe_unit_id unit, foe_token token,
                                   foe_bool* granted, foe_error* error);
/* After an attack that had no telegraph, hit or miss; or to stop waiting. It may be repeated. */
FOE_API foe_status foe_release_token(foe_battle* battle, foe_unit_id unit, foe_error* error);
/* Breaks off a unit's attack, as a stagger does. It keeps its token briefly. */
FOE_API foe_status foe_interrupt(foe_battle* battle, foe_unit_id unit, foe_error* error);

/* Adds to the threat that `foe` has in a unit's table. A negative amount takes some away. */
FOE_API foe_status foe_add_threat(foe_battle* battle, foe_unit_id unit, foe_unit_id foe,
                                  double amount, foe_error* error);
FOE_API foe_status foe_get_threat(foe_battle* battle, foe_unit_id unit, foe_unit_id foe,
                                  double* threat, foe_error* error);
/* Sets a unit on a foe whatever its threat says. With 0, it chooses for itself again. */
FOE_API foe_status foe_set_target(foe_battle* battle, foe_unit_id unit, foe_unit_id target,
                                  foe_error* error);

typedef int32_t foe_heft;
enum { FOE_HEFT_LIGHT = 0, FOE_HEFT_HEAVY = 1, FOE_HEFT_BOSS = 2 };

typedef int32_t foe_shape;
enum { FOE_SHAPE_CONE = 0, FOE_SHAPE_LINE = 1, FOE_SHAPE_CIRCLE = 2, FOE_SHAPE_EVERYWHERE = 3 };

typedef struct foe_attack {
    uint32_t size;
    foe_unit_id unit;
    foe_unit_id target;
    /* An ability of the pack, which gives all that follows but the aim. Or null. */
    const char* ability;
    foe_heft heft;
    /* If not 0, it lasts this long instead. No telegraph is under the ruleset's floor. */
    double seconds;
    foe_shape shape;
    /* In metres: the length of a cone or a line, or the radius of a circle; and a line's width. */
    double reach;
    double width;
    /* A cone's, in degrees from edge to edge. At 0, the ruleset's for melee. */
    double angle;
    uint32_t flags;
    /* By default, where the target is. A circle is around it. */
    foe_vec3 aim; /* With FOE_HAS_AIM. */
} foe_attack;

/* An attack that can be seen coming. */
typedef struct foe_telegraph {
    uint32_t size;
    /* Whose it is; 0 if there is none. */
    foe_unit_id unit;
    foe_unit_id target;
    /* "" for the game's own. */
    const char* ability;
    /* A cone or a line goes from `origin` toward `aim`. A circle is around `aim`. */
    foe_shape shape;
    foe_vec3 origin;
    foe_vec3 aim;
    double reach;
    double width;
    double angle;
    double seconds;
    double seconds_left;
} foe_telegraph;

/* Shows an attack of a unit that has none under way. Any token that it holds is safe from theft
 * until FOE_EVENT_LANDED, which releases it, and is when the game deals the hit. A referee begins
 * telegraphs itself. */
FOE_API foe_status foe_begin_telegraph(foe_battle* battle, const foe_attack* attack,
                                       foe_telegraph* telegraph, foe_error* error);
/* Those that are under way. */
FOE_API foe_status foe_telegraph_count(foe_battle* battle, uint32_t* count, foe_error* error);
FOE_API foe_status foe_get_telegraph(foe_battle* battle, foe_index position,
                                     foe_telegraph* telegraph, foe_error* error);

typedef int32_t foe_bark_cause;
enum {
    FOE_BARK_ATTACK = 0,
    FOE_BARK_HELP = 1,
    FOE_BARK_FLANK = 2,
    FOE_BARK_TAUNT = 3,
    FOE_BARK_DODGE = 4,
    FOE_BARK_HURT = 5,
    FOE_BARK_NEW_TARGET = 6,
    FOE_BARK_ALLY_FELL = 7,
    FOE_BARK_ARRIVE = 8
};

/* Has a unit say one of its profile's lines, if priorities and cooldowns allow. The line comes as
 * FOE_EVENT_BARKED, as do those that the other parts bring about. */
FOE_API foe_status foe_bark(foe_battle* battle, foe_unit_id unit, foe_bark_cause cause,
                            foe_bool* speaks, foe_error* error);

/* Tiers go by the distance from here from now on, rather than from each unit's nearest foe. They
 * follow within a fifth of a second. */
FOE_API foe_status foe_set_viewer(foe_battle* battle, const foe_vec3* position, foe_error* error);
/* Whether the player can see a unit. Until the game says, the arena's walls do. */
FOE_API foe_status foe_set_seen(foe_battle* battle, foe_unit_id unit, foe_bool seen,
                                foe_error* error);

typedef int32_t foe_pace;
enum {
    /* The battle's encounter has no director. */
    FOE_PACE_NONE = 0,
    FOE_PACE_BUILD = 1,
    FOE_PACE_SUSTAIN = 2,
    FOE_PACE_FADE = 3,
    FOE_PACE_RELAX = 4
};

typedef struct foe_director {
    uint32_t size;
    foe_pace pace;
    /* The most of any standing hero's, from 0 to 1. */
    double stress;
    /* How many it has yet to send. */
    uint32_t left;
} foe_director;

FOE_API foe_status foe_get_director(foe_battle* battle, foe_director* director, foe_error* error);
/* From -1 to 1, for a unit of the party. Damage and kills that are reported count by themselves. */
FOE_API foe_status foe_add_stress(foe_battle* battle, foe_unit_id unit, double amount,
                                  foe_error* error);

#endif
