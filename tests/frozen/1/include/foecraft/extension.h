/* Scorers, conditions and policies in code. See foecraft.h.
 *
 * A profile names each. A callback runs on the thread that asked for the decision, and in the
 * studio on many threads at once. It only reads, and may call nothing here but the foe_view
 * functions. Its view lasts for the call. Its answers are recorded, so the debugger needs no copy
 * of it.
 */
#ifndef FOECRAFT_EXTENSION_H
#define FOECRAFT_EXTENSION_H

#include "view.h"

/* The raw value of the view's one option, an ability or an item, which the profile's weight
 * multiplies. It is not asked while that weight is 0. */
typedef double (*foe_scorer)(void* user, const foe_view* view);

/* Asked of each unit that the condition's "who" stands for. */
typedef foe_bool (*foe_condition)(void* user, const foe_view* view, foe_unit_id subject);

typedef struct foe_pick {
    uint32_t size;
    /* Among the view's options, which are best first. It starts as the one that the brain drew. */
    foe_index option;
    /* If set, that action is aimed at this unit instead, provided that such an option was scored.
     */
    foe_unit_id target;
} foe_pick;

/* Has the last word on any choice that no rule forced. */
typedef void (*foe_policy)(void* user, const foe_view* view, foe_pick* pick);

typedef struct foe_callback {
    uint32_t size;
    const char* name;
    /* Set one of the three. */
    foe_scorer scorer;
    foe_condition condition;
    foe_policy policy;
    /* It must last until the runtime and all its battles have gone. */
    void* user;
} foe_callback;

/* Replaces any of the same kind and name. Battles take it between decisions. */
FOE_API foe_status foe_add_callback(foe_runtime* runtime, const foe_callback* callback,
                                    foe_error* error);

/* An extension is a shared library of callbacks that a game and the studio both load. It links with
 * nothing of ours, and reaches the library through this table, which lasts as long as it is loaded.
 * Check `size` or `version` before using a member that a later version added. */
typedef struct foe_registry foe_registry;
typedef struct foe_extension_api {
    uint32_t size;
    uint32_t version;
    foe_status (*add_callback)(foe_registry* registry, const foe_callback* callback,
                               foe_error* error);
    /* Each is the foe_view function of that name. */
    foe_unit_id (*actor)(const foe_view* view);
    uint32_t (*unit_count)(const foe_view* view);
    foe_unit_id (*unit_at)(const foe_view* view, foe_index position);
    foe_status (*unit)(const foe_view* view, foe_unit_id unit, foe_unit_state* state,
                       foe_error* error);
    foe_status (*status)(const foe_view* view, foe_unit_id unit, foe_index position,
                         foe_held_status* status, foe_error* error);
    foe_status (*value)(const foe_view* view, foe_unit_id unit, const char* name, double* value,
                        foe_error* error);
    foe_bool (*has_status)(const foe_view* view, foe_unit_id unit, const char* status);
    foe_bool (*has_tag)(const foe_view* view, foe_unit_id unit, const char* tag);
    foe_bool (*has_flag)(const foe_view* view, const char* flag);
    uint32_t (*option_count)(const foe_view* view);
    foe_status (*option)(const foe_view* view, foe_index option, foe_choice* choice,
                         foe_error* error);
    foe_status (*outcome)(const foe_view* view, foe_index option, foe_index position,
                          foe_outcome* outcome, foe_error* error);
} foe_extension_api;

/* Adds its callbacks to the registry, which lasts for the call. If it fails, none are kept. */
typedef foe_status (*foe_extension)(const foe_extension_api* api, foe_registry* registry,
                                    foe_error* error);

/* Starts the definition of an extension's entry point, which is a foe_extension. */
#ifdef _WIN32
#define FOE_EXTENSION_EXPORT __declspec(dllexport)
#else
#define FOE_EXTENSION_EXPORT FOE_EXPORT
#endif
#define FOE_EXTENSION FOE_LINKAGE FOE_EXTENSION_EXPORT foe_status foe_extension_init

/* Runs a library's code. It stays loaded while any of its callbacks can be called. */
FOE_API foe_status foe_load_extension(foe_runtime* runtime, const char* path, foe_error* error);
/* The same for one that is linked into the game. */
FOE_API foe_status foe_add_extension(foe_runtime* runtime, foe_extension extension,
                                     foe_error* error);

#endif
