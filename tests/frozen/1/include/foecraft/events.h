/* What happens in a battle, and what phases ask for. See foecraft.h. */
#ifndef FOECRAFT_EVENTS_H
#define FOECRAFT_EVENTS_H

#include "base.h"

typedef int32_t foe_event_kind;
enum {
    /* For these two, `subject` is the status that ticked, if one did. */
    FOE_EVENT_DAMAGED = 0,
    FOE_EVENT_HEALED = 1,
    FOE_EVENT_MISSED = 2,
    FOE_EVENT_SAVED = 3,
    /* `subject` is the status. */
    FOE_EVENT_GAINED_STATUS = 4,
    FOE_EVENT_LOST_STATUS = 5,
    FOE_EVENT_FELL = 6,
    FOE_EVENT_GUARDED = 7,
    FOE_EVENT_FLED = 8,
    FOE_EVENT_FAILED_TO_FLEE = 9,
    FOE_EVENT_WAITED = 10,
    /* `subject` is the status that disables it. */
    FOE_EVENT_LOST_TURN = 11,
    /* `subject` is the ability. */
    FOE_EVENT_RECHARGED = 12,
    FOE_EVENT_REFUSED = 13,
    /* Its shield, the status `subject`, took `amount`. */
    FOE_EVENT_ABSORBED = 14,
    FOE_EVENT_REVIVED = 15,
    FOE_EVENT_TAUNTED = 16,
    /* For these five, `subject` is the ability. */
    FOE_EVENT_BEGAN_CHARGE = 17,
    FOE_EVENT_KEPT_CHARGING = 18,
    FOE_EVENT_RELEASED_CHARGE = 19,
    FOE_EVENT_INTERRUPTED = 20,
    FOE_EVENT_LOST_TARGET = 21,
    /* A combo struck it because it had the status `subject`. */
    FOE_EVENT_COMBO = 22,
    /* `subject` is its unit asset. */
    FOE_EVENT_JOINED = 23,
    FOE_EVENT_LEFT = 24,
    /* It lost the status `subject`. */
    FOE_EVENT_PACT_BROKE = 25,
    /* For these six, `subject` is the id of the phase or the beat. Only the library gives them. */
    FOE_EVENT_ENTERED_PHASE = 26,
    FOE_EVENT_PLAYED_BEAT = 27,
    FOE_EVENT_BANNER = 28,
    FOE_EVENT_LINE = 29,
    FOE_EVENT_CINEMATIC = 30,
    FOE_EVENT_SECOND_WIND = 31,
    FOE_EVENT_GAINED_ABILITY = 32,
    FOE_EVENT_LOST_ABILITY = 33,
    FOE_EVENT_CHANGED_PROFILE = 34,
    /* For these two, `amount` is the metres, and `place` where it ends. */
    FOE_EVENT_MOVED = 35,
    FOE_EVENT_PUSHED = 36,
    FOE_EVENT_OPENED_DOOR = 37,
    /* It strikes `source` out of turn, with the ability `subject`. */
    FOE_EVENT_COUNTERED = 38,
    FOE_EVENT_TOOK_OPPORTUNITY = 39,
    /* It stands on ground that hurts, whose combat role is `subject`. */
    FOE_EVENT_MET_HAZARD = 40,
    /* The rest are of action battles, and only the library gives the first eight of them.
     * For these two, `subject` is "melee" or "ranged". `amount` is the seconds that it waited;
     * `text` says why the token went, and `source` is any thief. */
    FOE_EVENT_GAINED_TOKEN = 41,
    FOE_EVENT_LOST_TOKEN = 42,
    /* `subject` is "attacker", "flanker", "taunter" or "shooter", and `source` its target. */
    FOE_EVENT_TOOK_ROLE = 43,
    /* The director goes on to `subject`: "build", "sustain", "fade" or "relax". The unit is the
     * hero under most stress, and `amount` that stress. */
    FOE_EVENT_PACED = 44,
    /* It says `text`, for `amount` seconds. */
    FOE_EVENT_BARKED = 45,
    /* Threat turns it on `source`, whose threat is `amount`. */
    FOE_EVENT_CHANGED_TARGET = 46,
    /* The director wants the unit asset `subject` to join, at the level `amount` or, at 0, its own.
     * A referee sees to that. Otherwise it is for the game to do. */
    FOE_EVENT_SPAWN_DUE = 47,
    /* It begins the attack `subject` on `source`, aimed at `place`, to land in `amount` seconds. */
    FOE_EVENT_TELEGRAPHED = 48,
    /* Its ability `subject` lands, on `source`. */
    FOE_EVENT_LANDED = 49,
    /* Toward `place`. */
    FOE_EVENT_BEGAN_DODGE = 50,
    /* It escaped, or blocked, the attack of `source`. */
    FOE_EVENT_DODGED = 51,
    FOE_EVENT_BLOCKED = 52,
    /* It taunts `source`, which binds nobody. */
    FOE_EVENT_JEERED = 53,
    /* The rest are of worlds, and only the library gives them.
     * Its innermost state is now `subject`. `text` says why, and `source` is its target. */
    FOE_EVENT_CHANGED_STATE = 54,
    /* `subject` is "calm", "suspicious", "searching" or "fighting"; `source` is who raised it. */
    FOE_EVENT_CHANGED_ALERT = 55,
    /* It is sure of `source`, or hears a noise, at `place`. */
    FOE_EVENT_SPOTTED = 56,
    FOE_EVENT_HEARD = 57,
    /* For these two, it carries `amount` metres from `place`. The unit of a noise may be 0. */
    FOE_EVENT_MADE_NOISE = 58,
    FOE_EVENT_RAISED_ALARM = 59,
    /* `subject` is "follow", "move", "attack" or "cancel", and `amount` the order's id. `text` says
     * why it is refused, if it is. */
    FOE_EVENT_ORDERED = 60,
    /* It makes no headway toward `place`. `subject` is "path" or "detour", or else "stuck". */
    FOE_EVENT_REROUTED = 61,
    /* It sets out on a "jump" or a "ladder", to reach `place` in `amount` seconds. */
    FOE_EVENT_TOOK_LINK = 62,
    /* Its tree has it say `text`, for `amount` seconds. */
    FOE_EVENT_SAID = 63,
    /* Its tree sends the game the signal `subject`, or asks it to start the encounter `subject`. */
    FOE_EVENT_SIGNALLED = 64,
    FOE_EVENT_BATTLE_DUE = 65,
    /* `subject` is "active", "suspended" or "despawned". */
    FOE_EVENT_CHANGED_PRESENCE = 66
};

/* Something that happened to a unit. Pass over kinds that you do not know. */
typedef struct foe_event {
    uint32_t size;
    foe_event_kind kind;
    /* Either may have been removed since. */
    foe_unit_id unit;
    /* Who did it. */
    foe_unit_id source;
    /* The HP really lost or restored, and the overkill or overhealing beyond that. */
    double amount;
    double surplus;
    /* An id. One that is not in the pack is left out of the record. */
    const char* subject;
    /* From the library: a banner, a line, a bark, a cinematic, or a reason. Else "". */
    const char* text;
    foe_bool is_critical;
    foe_vec3 place;
} foe_event;

typedef int32_t foe_cue_kind;
enum {
    /* A phase is entered, or a beat plays: `text` is its id. */
    FOE_CUE_PHASE = 0,
    FOE_CUE_BEAT = 1,
    /* To be shown, said or played: `text`. */
    FOE_CUE_BANNER = 2,
    FOE_CUE_LINE = 3,
    FOE_CUE_CINEMATIC = 4,
    /* For these five, `text` is the id. The library has already changed the profile. */
    FOE_CUE_LOSE_STATUS = 5,
    FOE_CUE_GAIN_STATUS = 6,
    FOE_CUE_LOSE_ABILITY = 7,
    FOE_CUE_GAIN_ABILITY = 8,
    FOE_CUE_PROFILE = 9,
    /* `amount` is the HP that the unit is to have, if it has less. */
    FOE_CUE_SECOND_WIND = 10,
    /* `count` of the unit `text` join. `amount` is their full HP as a share of the summoner's, or 0
     * for their own. They stay for `turns` or `seconds`, or with neither, for good. */
    FOE_CUE_SUMMON = 11,
    /* `text` is its name, and `amount` its new value. The library has already set these two. */
    FOE_CUE_FLAG = 12,
    FOE_CUE_TEAM_VALUE = 13
};

/* One thing that a phase or a beat asks the game to do. */
typedef struct foe_cue {
    uint32_t size;
    foe_cue_kind kind;
    foe_unit_id unit;
    uint32_t count;
    const char* text;
    double amount;
    double seconds;
    int32_t turns;
} foe_cue;

#endif
