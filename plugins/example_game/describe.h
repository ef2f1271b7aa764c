/* Tells Foecraft of the example game's fighters, and of what they may do. */
#ifndef EXAMPLE_GAME_DESCRIBE_H
#define EXAMPLE_GAME_DESCRIBE_H

#include <foecraft/foecraft.h>

#include "rules.h"

enum {
    MOST_TILES = (2 * STRIDE + 1) * (2 * STRIDE + 1),
    MOST_OPTIONS = (SKILL_COUNT * MOST_FIGHTERS + 1) * MOST_TILES
};

typedef struct Offer {
    foe_option options[MOST_OPTIONS];
    uint32_t count;
    /* What each skill would do when aimed at each fighter, from wherever it is used. */
    foe_outcome outcomes[SKILL_COUNT][MOST_FIGHTERS][MOST_FIGHTERS];
} Offer;

foe_unit_id id_of(const Skirmish* skirmish, const Fighter* fighter);
foe_vec3 centre_of(Tile tile);

/* The enemies play at `intelligence`. */
foe_status describe_fighters(const foe_runtime* runtime, foe_battle* battle,
                             const Skirmish* skirmish, double intelligence, foe_error* error);

/* Lists all that a fighter may do, and why it may not do the rest. */
void offer_options(Offer* offer, const Skirmish* skirmish, const Fighter* actor);

#endif
