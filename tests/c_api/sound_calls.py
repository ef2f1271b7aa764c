"""A sound call of every function of the C API, and battles in which to make them."""

from calling import FLAGS

PLACE = (3.5, 0, 5.5)
AMOUNT = {"id": "mp", "value": 3, "full": 9}
UNIT = {
    "id": 1, "side": 0, "asset": "knight", "profile": "balanced", "intelligence": 1, "hp": 50,
    "max_hp": 90, "position": PLACE, "charge_ability": "strike",
    "flags": sum(FLAGS["FOE_UNIT_" + name] for name in ("THREAT", "EXPOSURE", "COMMITTED", "CHARGING")),
    "resources": [AMOUNT], "attributes": [{"id": "atk", "value": 3}], "items": [{"id": "potion", "value": 1}],
    "weaknesses": [{"id": "fire", "value": 2}], "statuses": [{"id": "burning"}],
    "abilities": [{"id": "strike"}], "tags": ["brave"],
}
OPTION = {"action": "strike", "target": 2, "flags": 3, "position": PLACE, "aim": PLACE, "tags": ["bold"]}
OUTCOME = {"unit": 2, "damage": 4, "weakness": "fire"}
EVENT = {"unit": 2, "source": 1, "amount": 4}
INTELLIGENCES = {"flags": FLAGS["FOE_HAS_INTELLIGENCE"] | FLAGS["FOE_HAS_PARTY_INTELLIGENCE"],
                 "intelligence": 1, "party_intelligence": 1}

# By the type of a struct, or else by the name of a parameter.
VALUES = {
    "foe_battle_def": {"encounter": "mirror", "arena": "ruined_court", "mode": FLAGS["FOE_MODE_GRID"]},
    "foe_referee_def": {"encounter": "crypt_raid", "arena": "sealed_crypt", **INTELLIGENCES},
    "foe_world_def": {"arena": "kennels", "encounter": "mirror", **INTELLIGENCES},
    "foe_spawn_def": {"id": "new", "archetype": "hound", "unit": "wolf", "flags": 1, "position": PLACE},
    "foe_request": {"unit": 1, "actions_left": 1, "movement_left": 2, "hidden": [3],
                    "flags": FLAGS["FOE_HAS_ACTIONS_LEFT"] | FLAGS["FOE_HAS_MOVEMENT_LEFT"],
                    "options": [OPTION, {**OPTION, "action": "cut", "outcomes": [OUTCOME]}]},
    "foe_result": {"unit": 1, "events": [EVENT]},
    "foe_command": {"unit": 1, "kind": FLAGS["FOE_ACTION_WAIT"], "flags": 3, "position": PLACE, "aim": PLACE},
    "foe_attack": {"unit": 2, "target": 1, "reach": 2, "flags": 2, "aim": PLACE},
    "foe_noise": {"place": PLACE, "loudness": 5},
    "foe_order": {"kind": FLAGS["FOE_ORDER_MOVE"], "giver": 1, "receiver": 2, "marker": PLACE},
    "foe_measures": {"won": 1, "hp_share": 1, "standing_share": 1, "turns": 3, "enemies": 2},
    "foe_link_def": {"port": -1, "encounters": ["camp"]},
    "foe_vec3": PLACE, "units": [UNIT], "events": [EVENT],
    "unit": 1, "target": 2, "foe": 2, "other": 2, "first": 1, "second": 3, "source": 2, "side": 0,
    "position": 0, "option": 0, "round": 1, "tick": 0, "ticks": 1, "microseconds": 1, "milliseconds": 0,
    "bytes": 0, "mode": 1, "winner": 1, "driver": 1, "token": 1, "cause": 0,
    "value": 1, "amount": 0.5, "facing": 0, "pace": 1, "metres": 2, "diameter": 1, "intelligence": 0.5,
    "raised": 1, "holds": 1, "open": 1, "is_host": 1, "seen": 1, "suspended": 1, "loaded": 1, "senses": 1,
    "kind": "units", "id": "knight", "name": "hp", "profile": "balanced", "status": "burning",
    "ability": "strike", "encounter": "mirror", "condition": "a.hp > 0", "claimant": "player",
    "reason": "it naps", "note": "note", "tag": "brave", "flag": "raised", "area": "gatehouse",
    "state": "duty", "evaluator": "hurt", "model": "crate",
}
# Where one function needs something else.
OTHERWISE = {
    "foe_node_start_battle": {"unit": 99}, "foe_set_door": {"place": (5.5, 0, 3.5)},
    "foe_is_in_state": {"unit": 2}, "foe_set_state": {"unit": 2}, "foe_get_evaluator": {"unit": 2},
    "foe_raise_alarm": {"unit": 2}, "foe_sense": {"unit": 2, "other": 1},
}


def own_battle(library, runtime, mode, **more):
    battle = library.must("foe_battle_create", runtime=runtime, **{"def": {"mode": FLAGS[mode], **more}})
    library.must("foe_set_units", battle=battle, units=[
        {**UNIT, "flags": 0}, *({"id": id, "side": 1 - id % 2, "asset": "ashen_queen", "hp": 9, "max_hp": 99,
                                 "position": (3.5, 0, id + 0.5)} for id in (2, 3))])
    return battle


def deciding(library, runtime):
    battle = own_battle(library, runtime, "FOE_MODE_GRID", arena="sealed_crypt")
    library.must("foe_advance_phases", battle=battle, unit=2)
    library.must("foe_begin_turn", battle=battle, unit=1)
    library.must("foe_decide", battle=battle, request=VALUES["foe_request"])
    return battle


def thinking(library, runtime):
    battle = own_battle(library, runtime, "FOE_MODE_TURN")
    library.must("foe_begin_decision", battle=battle, request={"unit": 1})
    return battle


def in_action(library, runtime):
    battle = own_battle(library, runtime, "FOE_MODE_ACTION")
    library.must("foe_begin_telegraph", battle=battle, attack={"unit": 3, "target": 2, "reach": 1})
    return battle


def refereed(library, runtime, ask="foe_decide"):
    battle = library.must("foe_referee_create", runtime=runtime,
                          **{"def": {"encounter": "mirror", "mode": FLAGS["FOE_MODE_GRID"]}})
    while library.must("foe_referee_step", battle=battle).unit != 1:
        pass
    library.must(ask, battle=battle, request={"unit": 1})
    return battle


def choosing(library, runtime):
    return refereed(library, runtime, "foe_best_action")


def world(library, runtime):
    battle = library.must("foe_world_create", runtime=runtime, **{"def": {"arena": "watch_post"}})
    library.must("foe_tick", battle=battle, ticks=1)
    return battle


SCENES = (deciding, thinking, in_action, refereed, choosing, world)
