/* Batches: the studio sweeps, compares and tunes on the game's own combat. See foecraft.h.
 *
 * Name the game's encounters in foe_link_def. Then, on as many threads as you like:
 *
 *     foe_batch_next, and if it gave a ticket:
 *     foe_battle_create with that ticket; play the encounter with that seed, the brain on both
 *     sides; set the units a last time; foe_report_end; foe_battle_destroy.
 *
 * Such a battle runs with the studio's assets, and the library gives its units the intelligence and
 * the profiles that were asked for, whatever the game gives. Other battles are not affected. Its
 * statistics come from the results and events that the game reports. Do not report it to a
 * foe_difficulty.
 */
#ifndef FOECRAFT_BATCHES_H
#define FOECRAFT_BATCHES_H

#include "base.h"

typedef struct foe_batch_battle {
    uint32_t size;
    /* A position in foe_link_def's `encounters`. */
    foe_index encounter;
    /* For foe_battle_def, once. 0 if no battle is wanted just now. */
    uint64_t ticket;
    /* For all of the game's own dice. The same seed should give the same battle. */
    uint64_t seed;
    /* The enemies'. */
    double intelligence;
} foe_batch_battle;

/* The next battle that the studio wants played. It waits so long at most for one. */
FOE_API foe_status foe_batch_next(foe_runtime* runtime, uint32_t milliseconds,
                                  foe_batch_battle* battle, foe_error* error);

#endif
