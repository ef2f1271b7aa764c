/* Loading a pack. See foecraft.h. */
#ifndef FOECRAFT_RUNTIME_H
#define FOECRAFT_RUNTIME_H

#include "base.h"

typedef struct foe_runtime_def {
    uint32_t size;
    /* A .foepack file: its path, or else its contents. */
    const char* pack_path;
    const void* pack;
    size_t pack_size;
    /* The game's name, and the id of this build of it, for the studio and for traces. */
    const char* game;
    const char* build;
    /* The bytes that may wait to be recorded before whole decisions are dropped. 0 is 16 MiB. */
    size_t queue_bytes;
} foe_runtime_def;

/* FOE_API_VERSION of the library, which may be later than the header's. */
FOE_API uint32_t foe_api_version(void);
/* Within one brain version, the same inputs give the same decisions on every platform. */
FOE_API uint32_t foe_brain_version(void);

FOE_API foe_status foe_runtime_create(const foe_runtime_def* def, foe_runtime** runtime,
                                      foe_error* error);
/* Recording ends, and all that is queued is written, once its battles and difficulties have gone
 * too. */
FOE_API void foe_runtime_destroy(foe_runtime* runtime);

/* Replaces the pack. Battles take it between decisions, and keep their state. One that needs an
 * asset which the new pack lacks goes on with the old. */
FOE_API foe_status foe_runtime_load_pack(foe_runtime* runtime, const void* pack, size_t pack_size,
                                         foe_error* error);

/* `kind` is "profiles", "units", "abilities", "statuses", "items", "roles", "arenas",
 * "encounters", "state_trees", "archetypes", "attributes", "resources" or "elements". */
FOE_API foe_bool foe_pack_has(const foe_runtime* runtime, const char* kind, const char* id);

typedef struct foe_asset {
    uint32_t size;
    char id[FOE_ID_SIZE];
    /* For people. A longer one is cut short. */
    char name[FOE_ID_SIZE];
} foe_asset;

/* Those of one such kind, in the pack's order. */
FOE_API foe_status foe_asset_count(const foe_runtime* runtime, const char* kind, uint32_t* count,
                                   foe_error* error);
FOE_API foe_status foe_get_asset(const foe_runtime* runtime, const char* kind, foe_index position,
                                 foe_asset* asset, foe_error* error);

/* Proves that this copy of the library decides as the studio did. `reference` is the contents of
 * the .foeref file that was exported with the runtime's pack. It gives how many decisions agree, or
 * FOE_BAD_DATA and the first that does not. No callback is asked, and nothing is recorded. */
FOE_API foe_status foe_check_reference(const foe_runtime* runtime, const void* reference,
                                       size_t reference_size, uint32_t* decisions,
                                       foe_error* error);

/* In a networked game only the host acts, and a runtime starts as one. On any other, no side is
 * played by foe_referee_step, and no node of nodes.h acts. */
FOE_API foe_status foe_set_host(foe_runtime* runtime, foe_bool is_host, foe_error* error);
FOE_API foe_bool foe_is_host(const foe_runtime* runtime);

#endif
