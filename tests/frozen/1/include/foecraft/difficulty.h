/* Adaptive difficulty. See foecraft.h.
 *
 * `encounter` gives a battle's limits, par and zone, and tells retries apart. It may be null, or an
 * id that is in no pack, and the project's settings then apply.
 */
#ifndef FOECRAFT_DIFFICULTY_H
#define FOECRAFT_DIFFICULTY_H

#include "base.h"

/* A new game's. */
FOE_API foe_status foe_difficulty_create(foe_runtime* runtime, foe_difficulty** difficulty,
                                         foe_error* error);
FOE_API void foe_difficulty_destroy(foe_difficulty* difficulty);

/* The enemies' intelligence for a battle: an override, if the game or the studio has set one; else,
 * with adaptation on, the mode's value within the limits; else the encounter's own. */
FOE_API foe_status foe_difficulty_intelligence(foe_difficulty* difficulty, const char* encounter,
                                               foe_mode mode, double* intelligence,
                                               foe_error* error);

/* How a battle went for the party. */
typedef struct foe_measures {
    uint32_t size;
    /* A draw or a flight is no win. */
    foe_bool won;
    /* From 0 to 1: the party's HP left, and its units still standing. */
    double hp_share;
    double standing_share;
    /* In the turns that par is counted in. Our referee's are rounds. */
    double turns;
    int32_t enemies;
} foe_measures;

/* Works them out from a battle's units and its round. */
FOE_API foe_status foe_battle_measures(foe_battle* battle, foe_measures* measures,
                                       foe_error* error);

typedef struct foe_difficulty_update {
    uint32_t size;
    /* From 0 (struggled) to 1 (dominated): this battle's, and the mean of the latest. */
    double score;
    double mean;
    /* 1, less for a repeated loss, and 0 for a battle that does not count. */
    double weight;
    double change;
    /* The mode's value afterwards. */
    double intelligence;
} foe_difficulty_update;

/* Learns from a battle, and records that. `update` may be null. */
FOE_API foe_status foe_difficulty_report(foe_difficulty* difficulty, const char* encounter,
                                         foe_mode mode, const foe_measures* measures,
                                         foe_difficulty_update* update, foe_error* error);

/* A mode's value, before any limits. */
FOE_API foe_status foe_difficulty_get(foe_difficulty* difficulty, foe_mode mode,
                                      double* intelligence, foe_error* error);
FOE_API foe_status foe_difficulty_set(foe_difficulty* difficulty, foe_mode mode,
                                      double intelligence, foe_error* error);
/* For debugging; null clears it. It is not saved, and nothing is learnt while it is set. */
FOE_API foe_status foe_difficulty_override(foe_difficulty* difficulty, const double* intelligence,
                                           foe_error* error);

/* The state, as text for a save game. It lasts until the next foe_difficulty_save on this handle.
 */
FOE_API foe_status foe_difficulty_save(foe_difficulty* difficulty, const char** text,
                                       foe_error* error);
FOE_API foe_status foe_difficulty_load(foe_difficulty* difficulty, const char* text,
                                       foe_error* error);
/* Starts a new game. */
FOE_API foe_status foe_difficulty_reset(foe_difficulty* difficulty, foe_error* error);

#endif
