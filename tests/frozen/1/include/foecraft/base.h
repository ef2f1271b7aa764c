/* What every part of the C API uses. See foecraft.h. */
#ifndef FOECRAFT_BASE_H
#define FOECRAFT_BASE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(FOECRAFT_BUILDING)
#define FOE_EXPORT __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define FOE_EXPORT __attribute__((visibility("default")))
#else
#define FOE_EXPORT
#endif

#ifdef __cplusplus
#define FOE_LINKAGE extern "C"
#else
#define FOE_LINKAGE extern
#endif

#define FOE_API FOE_LINKAGE FOE_EXPORT

/* Goes up when something is added. Nothing is ever removed or changed. */
#define FOE_API_VERSION 1

typedef int32_t foe_status;
enum {
    FOE_OK = 0,
    /* A null, a size that is too small, a number out of range, an id that is not there. */
    FOE_BAD_ARGUMENT = 1,
    /* A pack, a saved state, a condition or an extension that cannot be used. */
    FOE_BAD_DATA = 2,
    /* The call makes no sense just now, such as a result with no decision before it. */
    FOE_WRONG_STATE = 3,
    /* The referee does not allow the command. */
    FOE_REFUSED = 4,
    /* A file or a socket failed. */
    FOE_IO_ERROR = 5,
    /* Memory ran out, or a callback threw. Only after this may a call have changed something. */
    FOE_FAILED = 6
};

typedef struct foe_error {
    uint32_t size;
    foe_status status;
    /* For people: the place, the cause and, where one is known, the remedy. */
    char message[1016];
} foe_error;

/* Zero or not. */
typedef int32_t foe_bool;

/* Names a unit for a whole battle. The game chooses it; 0 is nobody. */
typedef uint32_t foe_unit_id;

/* A position in a list, from 0. */
typedef uint32_t foe_index;

/* A position in no list. */
#define FOE_NONE 0xFFFFFFFFu

/* Room for any id, and its ending zero. */
#define FOE_ID_SIZE 128

typedef struct foe_vec3 {
    double x;
    double y;
    double z;
} foe_vec3;

/* `count` items, `stride` bytes apart. Where one is used, its comment says of what. */
typedef struct foe_array {
    const void* items;
    uint32_t count;
    uint32_t stride;
} foe_array;

/* Initialises a foe_array: with all of a C array, or with its first so many items. */
#define FOE_ARRAY(array) FOE_SOME(array, sizeof(array) / sizeof((array)[0]))
#define FOE_SOME(array, count) \
    {(const void*)(array), (uint32_t)(count), (uint32_t)sizeof((array)[0])}

/* How a battle is run. */
typedef int32_t foe_mode;
enum {
    /* The encounter's, or else FOE_MODE_TURN. */
    FOE_MODE_USUAL = 0,
    FOE_MODE_TURN = 1,
    FOE_MODE_ATB = 2,
    FOE_MODE_GRID = 3,
    FOE_MODE_FREE = 4,
    /* In real time. See action.h. */
    FOE_MODE_ACTION = 5
};

/* A game may use sides up to 255. Units of different sides are foes. */
enum { FOE_SIDE_PARTY = 0, FOE_SIDE_ENEMIES = 1 };

typedef int32_t foe_row;
enum { FOE_ROW_USUAL = 0, FOE_ROW_FRONT = 1, FOE_ROW_BACK = 2 };

typedef int32_t foe_vip;
enum { FOE_VIP_NONE = 0, FOE_VIP_LEADER = 1, FOE_VIP_ESCORTED = 2 };

typedef int32_t foe_action_kind;
enum {
    FOE_ACTION_ABILITY = 0,
    FOE_ACTION_ITEM = 1,
    FOE_ACTION_GUARD = 2,
    FOE_ACTION_WAIT = 3,
    FOE_ACTION_MOVE = 4,
    FOE_ACTION_FLEE = 5,
    FOE_ACTION_OPEN = 6,
    /* In an action battle, toward its position. There, FOE_ACTION_GUARD is a block. */
    FOE_ACTION_DODGE = 7
};

/* A pack, with the game's callbacks and its recording. One for a game is usual. */
typedef struct foe_runtime foe_runtime;
/* One fight: its units, what they remember, and a brain. */
typedef struct foe_battle foe_battle;
/* A read-only look at a battle, and at some of its options. */
typedef struct foe_view foe_view;
/* Adaptive difficulty, for one game in progress. */
typedef struct foe_difficulty foe_difficulty;

#endif
