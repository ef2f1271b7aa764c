/* Agents outside a battle. See foecraft.h.
 *
 * A world is a refereed action battle that never ends, so all of action.h, view.h and nodes.h works
 * on it: call foe_tick once a frame, and show what the view and the events say. In it, an agent
 * knows only what it has sensed, and its archetype's state tree says when it fights.
 *
 * An agent with no archetype, such as the player, is the game's: move it with foe_place_unit or
 * foe_send, and attack with foe_referee_command. An archetype can also leave any one module to the
 * game: see foe_sense, foe_add_threat, foe_set_target, foe_raise_alarm and foe_resident's `way`.
 */
#ifndef FOECRAFT_WORLD_H
#define FOECRAFT_WORLD_H

#include "referee.h"

typedef struct foe_world_def {
    uint32_t size;
    uint64_t seed;
    /* Each of its spawners gets its agent. If null, it is an open field. */
    const char* arena;
    /* If not null, it gives the tokens, groups, director, flags and beats, but no units. */
    const char* encounter;
    /* For the debugger. By default, the arena's. */
    const char* name;
    /* From foe_save_world. It takes the place of all else here but the name. */
    const char* saved;
    /* These four are as in foe_referee_def. */
    foe_difficulty* difficulty;
    uint32_t flags;
    double intelligence;       /* With FOE_HAS_INTELLIGENCE. */
    double party_intelligence; /* With FOE_HAS_PARTY_INTELLIGENCE. */
} foe_world_def;

FOE_API foe_status foe_world_create(foe_runtime* runtime, const foe_world_def* def,
                                    foe_battle** battle, foe_error* error);

/* Every agent, despawned ones included, as text for a save game. It lasts until the next such call
 * on this handle. Attacks that are under way, and a director's progress, are not kept. */
FOE_API foe_status foe_save_world(foe_battle* battle, const char** text, foe_error* error);

typedef struct foe_spawn_def {
    uint32_t size;
    /* Names the agent for good: a spawner of the arena, or an id of the game's own. */
    const char* id;
    /* An agent that has the id comes back as it left, unless this is set. */
    foe_bool starts_anew;
    /* The rest are for an agent that is made, and that no spawner describes. All may be null. With
     * no archetype the game drives it, and with no unit either, it is the first of the party. */
    const char* archetype;
    const char* unit;
    const char* name;
    const char* route;
    uint32_t side;
    /* Whom it follows and obeys. With 0, the first of its side that the game drives. */
    foe_unit_id leader;
    /* In radians. */
    double facing;
    uint32_t flags;
    /* Its home. By default, where the party starts. */
    foe_vec3 position; /* With FOE_HAS_POSITION. */
} foe_spawn_def;

/* An agent keeps its unit's id through despawning, spawning and a saved game. */
FOE_API foe_status foe_spawn(foe_battle* battle, const foe_spawn_def* def, foe_unit_id* unit,
                             foe_error* error);
/* It gives back its tokens, and nothing senses it. Its clock stands still until it is spawned. */
FOE_API foe_status foe_despawn(foe_battle* battle, foe_unit_id unit, foe_error* error);
/* The same, for as long as the game says. */
FOE_API foe_status foe_suspend(foe_battle* battle, foe_unit_id unit, foe_bool suspended,
                               foe_error* error);
/* One of the arena's areas, which start loaded. Any agent with an archetype that is within one that
 * is not, or walks into it, is suspended until it is. */
FOE_API foe_status foe_load_area(foe_battle* battle, const char* area, foe_bool loaded,
                                 foe_error* error);
/* The unit of the agent with an id; 0 if there is none. */
FOE_API foe_status foe_find_resident(foe_battle* battle, const char* id, foe_unit_id* unit,
                                     foe_error* error);

typedef int32_t foe_alert;
enum {
    FOE_ALERT_CALM = 0,
    FOE_ALERT_SUSPICIOUS = 1,
    FOE_ALERT_SEARCHING = 2,
    FOE_ALERT_FIGHTING = 3
};

typedef int32_t foe_presence;
enum { FOE_PRESENCE_ACTIVE = 0, FOE_PRESENCE_SUSPENDED = 1, FOE_PRESENCE_DESPAWNED = 2 };

/* An agent of a world. Its text lasts until the next call on the battle. */
typedef struct foe_resident {
    uint32_t size;
    const char* id;
    const char* archetype;
    foe_presence presence;
    /* The id of its innermost state, or "", and how long it has been in it. */
    const char* state;
    double seconds_in_state;
    foe_alert alert;
    /* From 0 to 1: the most that it has of anyone. */
    double awareness;
    foe_unit_id target;
    /* Whom its analyzer ranks first, which may be no foe. */
    foe_unit_id focus;
    foe_vec3 home;
    /* In metres and degrees: its sight cone as it is now. 0 unless our sensing is on. */
    double sight_range;
    double sight_width;
    /* Whether it is on the move, to which point next, and how fast. If its positioning is
     * the game's, take it there, and say where it has got to with foe_place_unit. */
    foe_bool is_moving;
    foe_vec3 way;
    double metres_per_second;
    /* Whether it is on a jump or a ladder, whose far end is `way`. */
    foe_bool is_on_link;
} foe_resident;

FOE_API foe_status foe_get_resident(foe_battle* battle, foe_unit_id unit, foe_resident* resident,
                                    foe_error* error);
/* Whether a state of its tree is active: the innermost, or one that holds it. */
FOE_API foe_status foe_is_in_state(foe_battle* battle, foe_unit_id unit, const char* state,
                                   foe_bool* is_in, foe_error* error);
/* Enters a state of its tree at once, whatever its checks. */
FOE_API foe_status foe_set_state(foe_battle* battle, foe_unit_id unit, const char* state,
                                 foe_error* error);
/* 0 until it has had something to measure. */
FOE_API foe_status foe_get_evaluator(foe_battle* battle, foe_unit_id unit, const char* evaluator,
                                     double* value, foe_error* error);
/* From 0 to 1. */
FOE_API foe_status foe_get_awareness(foe_battle* battle, foe_unit_id unit, foe_unit_id other,
                                     double* awareness, foe_error* error);

typedef struct foe_noise {
    uint32_t size;
    foe_vec3 place;
    /* The metres that it carries in the open, to ordinary hearing. */
    double loudness;
    /* Who made it, or 0. Its allies pay no heed. */
    foe_unit_id source;
    /* If not 0, that agent alone hears it, however far away: for the game's own sensing. */
    foe_unit_id listener;
} foe_noise;

FOE_API foe_status foe_make_noise(foe_battle* battle, const foe_noise* noise, foe_error* error);
/* For an agent whose sensing is the game's: whether it senses a unit, until you say otherwise. */
FOE_API foe_status foe_sense(foe_battle* battle, foe_unit_id unit, foe_unit_id other,
                             foe_bool senses, foe_error* error);
/* Damage by the game's own rules, or below 0, healing. It counts as a hit by `source`, if not 0. */
FOE_API foe_status foe_hurt(foe_battle* battle, foe_unit_id unit, foe_unit_id source, double amount,
                            foe_error* error);
/* Its allies nearby come searching. */
FOE_API foe_status foe_raise_alarm(foe_battle* battle, foe_unit_id unit, foe_error* error);
/* For the transitions that wait for it, in the next tick. With 0, it goes to every agent. */
FOE_API foe_status foe_signal(foe_battle* battle, foe_unit_id unit, const char* name,
                              foe_error* error);
/* Sends an agent that the game drives to a place, by paths, doors and links, at a share of its
 * running speed; at 0, all of it. A command stops it, as does a null place in C. */
FOE_API foe_status foe_send(foe_battle* battle, foe_unit_id unit, const foe_vec3* place,
                            double pace, foe_error* error);

typedef int32_t foe_order_kind;
enum { FOE_ORDER_FOLLOW = 0, FOE_ORDER_MOVE = 1, FOE_ORDER_ATTACK = 2, FOE_ORDER_CANCEL = 3 };

typedef struct foe_order {
    uint32_t size;
    foe_order_kind kind;
    /* One that the receiver has lately heard is an echo. 0 never is. */
    uint32_t id;
    /* Its leader, or 0 for the game itself. */
    foe_unit_id giver;
    foe_unit_id receiver;
    /* A standing foe to attack, or a place that it can get to. */
    foe_unit_id target;
    foe_vec3 marker;
    /* If not 0, it is a sound that carries so many metres from the giver, and foes hear it too. */
    double loudness;
} foe_order;

typedef int32_t foe_order_answer;
enum {
    FOE_ANSWER_ACCEPTED = 0,
    FOE_ANSWER_ECHO = 1,
    FOE_ANSWER_UNHEARD = 2,
    FOE_ANSWER_NOT_LEADER = 3,
    FOE_ANSWER_BAD_TARGET = 4,
    /* No transition of its present states waits for such an order. */
    FOE_ANSWER_NOT_TAKEN = 5
};

/* One that is accepted has changed the receiver's state, and stopped whatever it was doing, by the
 * time that this returns. Any other has changed nothing in it. */
FOE_API foe_status foe_give_order(foe_battle* battle, const foe_order* order,
                                  foe_order_answer* answer, foe_error* error);

#endif
