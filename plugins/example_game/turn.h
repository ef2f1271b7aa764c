/* One fighter's turn: Foecraft decides, and the game acts. */
#ifndef EXAMPLE_GAME_TURN_H
#define EXAMPLE_GAME_TURN_H

#include "describe.h"

typedef struct Game {
    foe_runtime* runtime;
    foe_battle* battle;
    foe_error error;
    /* The enemies', in this battle. */
    double intelligence;
    bool is_quiet;
    Skirmish skirmish;
    Offer offer;
    /* What has happened since the last report. */
    foe_event events[4 * MOST_FIGHTERS];
    uint32_t event_count;
} Game;

/* If it fails, the game's error says why. */
foe_status take_turn(Game* game, Fighter* actor);

#endif
