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
 * "encounters", "attributes", "resources" or "elements". */
FOE_API foe_bool foe_pack_has(const foe_runtime* runtime, const char* kind, const char* id);

#endif
