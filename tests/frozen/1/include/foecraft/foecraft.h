/* Foecraft's runtime: the brain, for a game. Plain C99. This is the one header to include.
 *
 * Start with foe_runtime_create, foe_battle_create, foe_set_units and foe_decide.
 *
 * What holds throughout
 *
 * - Every struct but foe_vec3 and foe_array starts with `size`. Set it to the struct's sizeof and
 *   all else to zero, which is always the default, and then fill in what you need. That goes for
 *   the structs that a call fills in, too. Later versions only add members at the end.
 * - A call that can fail returns a foe_status, and puts a message in `error` unless that is null.
 *   A call that fails has changed nothing. No exception leaves the library.
 * - A flag that is not for its struct is a bad argument.
 * - Text is UTF-8 and ends in a zero. Assets are named by their ids. A former id works too.
 * - Whatever you pass in is needed only during the call, unless its comment says otherwise.
 * - Space is in metres, Y up, right-handed. A second has 60 ticks.
 * - Runtimes share no state. Any thread may use a foe_runtime at any time. A foe_battle or a
 *   foe_difficulty is for one thread at a time; different ones may be used at once.
 * - A comment after a member, "Of" a type or "With" a flag, is also read by the generator of the
 *   engines' bindings. It gives an array's items, or the flag without which the member is ignored.
 * - Handles may be destroyed in any order. Destroying null does nothing. A destroyed handle is a
 * bad argument, and destroying it again does nothing, until 256 more have been destroyed.
 */
#ifndef FOECRAFT_FOECRAFT_H
#define FOECRAFT_FOECRAFT_H

#include "action.h"
#include "batches.h"
#include "battle.h"
#include "debug.h"
#include "difficulty.h"
#include "extension.h"
#include "ground.h"
#include "nodes.h"
#include "referee.h"
#include "runtime.h"
#include "view.h"
#include "world.h"

#endif
