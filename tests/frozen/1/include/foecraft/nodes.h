/* What the nodes of a behaviour tree do. See foecraft.h.
 *
 * Each is about one unit of a battle, which may be run by the game or by our referee. A tree also
 * runs between battles, so `battle` may be null, and the node then fails, as it does for a unit
 * or a target that has gone. A node that fails is no error: the status is FOE_OK, and its answer
 * says so.
 *
 * In a networked game only the host acts. Elsewhere the nodes that only ask still answer, and those
 * that pick, act or start a battle fail.
 */
#ifndef FOECRAFT_NODES_H
#define FOECRAFT_NODES_H

#include "action.h"
#include "referee.h"

/* Whether the unit stands in a battle that is not over. */
FOE_API foe_bool foe_node_in_battle(const foe_battle* battle, foe_unit_id unit);
/* Whether the referee awaits the unit's command; or in the game's own battle, whether
 * foe_begin_turn has named it, and nothing that it did still awaits a result. In an action battle:
 * whether it is the game's to command, and is not amid an action. */
FOE_API foe_bool foe_node_own_turn(const foe_battle* battle, foe_unit_id unit);
/* A status that is not in the pack is an error. */
FOE_API foe_status foe_node_has_status(foe_battle* battle, foe_unit_id unit, const char* status,
                                       foe_bool* holds, foe_error* error);
/* As foe_test_condition. */
FOE_API foe_status foe_node_test_condition(foe_battle* battle, foe_unit_id unit, foe_unit_id target,
                                           const char* condition, foe_bool* holds,
                                           foe_error* error);

/* What a node picked or did, for the tree's blackboard. If it failed, all is zero or "". */
typedef struct foe_node_action {
    uint32_t size;
    foe_bool succeeded;
    foe_action_kind kind;
    foe_unit_id target;
    /* The id of the one that it uses, else "". They last until the unit's next pick. */
    const char* ability;
    const char* item;
    /* Where the unit stands when it acts, what it aims at, and for FOE_ACTION_OPEN, the door. */
    foe_vec3 place;
    foe_vec3 aim;
    foe_vec3 door;
    /* As in foe_choice. */
    double score;
    double threat;
    double distance;
    foe_index option;
    /* The game is now to carry it out, and then to call foe_report_result. Never with a referee. */
    foe_bool is_for_game;
} foe_node_action;

/* The best action, as far as the unit's intelligence can tell: this is foe_decide. It fails out of
 * turn, and while the studio has paused. Asked again, it gives the same pick, until that is
 * executed or the units are set. */
FOE_API foe_status foe_node_pick_best_action(foe_battle* battle, const foe_request* request,
                                             foe_node_action* action, foe_error* error);
/* Carries out the unit's pick, once. A referee does so at once and runs on to the next command; the
 * events come with those of the next foe_referee_step or foe_referee_next. */
FOE_API foe_status foe_node_execute(foe_battle* battle, foe_unit_id unit, foe_node_action* action,
                                    foe_error* error);
/* Keeps `metres` from `target`. At 0 those are its profile's preferred distance and the nearest
 * foe. A unit that is there already, or in rows, succeeds with FOE_ACTION_WAIT and keeps its turn.
 * Otherwise it executes the best of the options that end nearest that range, which may be an attack
 * from there. It fails out of turn, and if none ends nearer. */
FOE_API foe_status foe_node_keep_range(foe_battle* battle, const foe_request* request,
                                       foe_unit_id target, double metres, foe_node_action* action,
                                       foe_error* error);
/* Executes the unit's best attack on `target`, or at 0, on any foe that it may attack. It fails out
 * of turn, and if no attack is ready and in reach. In an action battle it claims a token, and
 * without one it fails and waits in line. */
FOE_API foe_status foe_node_attack(foe_battle* battle, const foe_request* request,
                                   foe_unit_id target, foe_node_action* action, foe_error* error);
/* The same for one ability, which may be aimed at an ally. */
FOE_API foe_status foe_node_use_ability(foe_battle* battle, const foe_request* request,
                                        const char* ability, foe_unit_id target,
                                        foe_node_action* action, foe_error* error);
/* Whether an ability reaches and sees `target` from where the unit stands. With null or "", any of
 * its attacks will do, and a unit that has none reaches its neighbours. At 0, the target is its own
 * in an action battle, and elsewhere any foe. */
FOE_API foe_status foe_node_target_in_reach(foe_battle* battle, foe_unit_id unit,
                                            foe_unit_id target, const char* ability,
                                            foe_bool* holds, foe_error* error);
/* The first to land of the telegraphs that would hit the unit, and that have shown for its reaction
 * time. With none, its `unit` is 0. */
FOE_API foe_status foe_node_incoming_telegraph(foe_battle* battle, foe_unit_id unit,
                                               foe_telegraph* telegraph, foe_error* error);
/* Dodges that telegraph, toward `place`, if that gets clear in time, and otherwise blocks it. It
 * fails if there is none, or the unit cannot react yet. It needs no foe_report_result. */
FOE_API foe_status foe_node_react_to_threat(foe_battle* battle, foe_unit_id unit,
                                            foe_node_action* action, foe_error* error);

/* As foe_referee_create. It fails, leaving `started` null, while the unit is in `battle`. */
FOE_API foe_status foe_node_start_battle(foe_runtime* runtime, const foe_battle* battle,
                                         foe_unit_id unit, const foe_referee_def* def,
                                         foe_battle** started, foe_error* error);

#endif
