"""Spoils a sound call of every function in every way that its types allow, one at a time.

Usage: misuse_test.py LIBRARY FOECRAFT
"""

import math
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from calling import API, Array, Kind, Library, Passed
from sound_calls import OTHERWISE, SCENES, VALUES

UNIT_IDS = {"unit", "target", "foe", "other", "first", "second", "source", "leader", "giver", "receiver",
            "listener"}
ASSET_IDS = {"encounter", "arena", "area", "asset", "profile", "archetype", "unit", "route", "status",
             "ability", "charge_ability", "weakness", "kind", "state", "evaluator", "model"}
SHARES = {"intelligence", "party_intelligence", "gauge", "kill_chance", "cover", "flanking", "approach",
          "between", "advance", "hp_share", "standing_share"}
# What the headers allow, as patterns of "function parameter.member fault".
ALLOWED = [
    r"foe_(battle_create def|link_start (def|port)|send place|ground_at role) null",
    r"foe_difficulty_(override intelligence|report update) null",
    r"foe_difficulty_\w+ encounter (absent|unknown)",
    r"foe_(report_skip reason|rolling_trace_save note|node_target_in_reach ability) absent",
    # A game's own rules may name what no pack has.
    r"\w+ request.options.outcomes.weakness unknown|foe_node_use_ability ability unknown",
    r"foe_report_\w+ \S*events.(unit|source) beyond",
    # The node fails, and the order's answer says why.
    r"foe_node_\w+ (battle absent|(request.)?unit beyond|target beyond)",
    r"foe_give_order order.target beyond",
]
# It takes a library, and has tests of its own.
LEFT_OUT = {"foe_load_extension"}


def faults_of(slot, value, stale):
    """Each as the path within the slot and the fault's name, with the value that has it."""
    if slot.passed != Passed.VALUE:
        yield " null", None
    if slot.passed == Passed.OUT and slot.kind != Kind.STRUCT:
        return
    if slot.kind == Kind.STRUCT:
        yield " unsized", {**value, "size": 3}
        for member in API.structs[slot.type].members if slot.passed != Passed.OUT else []:
            for fault, spoilt in faults_of(member, value.get(member.name), stale):
                if not fault.endswith(" absent"):
                    yield f".{member.name}{fault}", {**value, member.name: spoilt}
    elif slot.kind == Kind.ARRAY:
        yield " itemless", Array(None, 1, 1000)
        yield " strideless", Array(8, 1, 1)
        for i, item in enumerate(value or []):
            for fault, spoilt in faults_of(slot.item, item, stale):
                yield fault, [*value[:i], spoilt, *value[i + 1:]]
    elif slot.kind == Kind.HANDLE:
        yield " absent", None
        yield " stale", stale[slot.type]
    elif slot.name == "flags":
        yield " unknown", (value or 0) | 1 << 20
    elif slot.kind == Kind.NUMBER:
        if slot.name in SHARES:
            yield from ((" beyond", 5), (" beyond", -1))
        yield from ((" nan", math.nan), (" infinite", math.inf), (" infinite", -math.inf))
    elif slot.kind == Kind.VECTOR:
        yield from ((" nan", (math.nan, 0, 1)), (" nan", (1, math.nan, 1)), (" infinite", (1, 0, math.inf)))
    elif slot.kind == Kind.ENUM:
        yield from ((" beyond", 9999), (" beyond", -7))
    elif slot.kind == Kind.INDEX or slot.kind == Kind.WHOLE and slot.name in UNIT_IDS | {"side"}:
        yield " beyond", 99999
    elif slot.kind in (Kind.TEXT, Kind.BYTES):
        yield " absent", None
        if slot.name in ASSET_IDS and value:
            yield " unknown", "no_such_thing"


class Prober:
    def __init__(self, library, folder):
        self.library, self.folder = library, folder
        self.pack = (folder / "emberfall.foepack").read_bytes()
        self.small_pack = (folder / "small.foepack").read_bytes()
        self.runtime = library.must("foe_runtime_create", **{"def": {"pack": self.pack}})
        self.count = 0

    def sound_arguments(self, function, battle, difficulty):
        path = str(self.folder / "a.foetrace")
        known = VALUES | {
            "runtime": self.runtime, "battle": battle, "difficulty": difficulty, "pack": self.pack,
            "view": self.library.call("foe_battle_view", {"battle": battle})[0], "path": path,
            "reference": (self.folder / "emberfall.foeref").read_bytes(),
            "text": self.library.must("foe_difficulty_save", difficulty=difficulty),
            "foe_runtime_def": {"pack": self.pack}, "foe_trace_def": {"path": path},
            "foe_ground": {"runtime": self.runtime, "arena": "sealed_crypt"}}
        inputs = (slot for slot in function.parameters if slot.passed in (Passed.VALUE, Passed.POINTER))
        return {slot.name: known[slot.type if slot.kind in (Kind.STRUCT, Kind.VECTOR) else slot.name]
                for slot in inputs} | OTHERWISE.get(function.name, {})

    def attempt(self, function, scene, slot=None, position=0):
        """A call in a battle of its own, with that fault of the slot. Nothing if it has no more."""
        library = self.library
        battle = scene(library, self.runtime)
        difficulty = library.must("foe_difficulty_create", runtime=self.runtime)
        arguments, fault = self.sound_arguments(function, battle, difficulty), ""
        if slot:
            faults = list(faults_of(slot, arguments.get(slot.name, {}), self.stale_handles(slot)))
            fault, arguments[slot.name] = faults[position] if position < len(faults) else (None, None)
        outcome = None
        if fault is not None:
            status, message, filled = library.call(function.name, arguments)
            outcome = (fault, status, message)
            for made in function.parameters:
                if made.kind == Kind.HANDLE and made.passed == Passed.OUT and made.name in filled:
                    library.destroy(made.type, filled[made.name].value)
        if "link" in function.name:
            library.call("foe_link_stop", {"runtime": self.runtime})
        library.destroy("foe_battle", battle)
        library.destroy("foe_difficulty", difficulty)
        return outcome

    def stale_handles(self, slot):
        library = self.library
        battle = library.must("foe_battle_create", runtime=self.runtime, **{"def": None})
        stale = {"foe_view": library.call("foe_battle_view", {"battle": battle})[0], "foe_battle": battle,
                 "foe_difficulty": library.must("foe_difficulty_create", runtime=self.runtime)}
        if slot.type in ("foe_runtime", "foe_ground"):
            stale["foe_runtime"] = library.must("foe_runtime_create", **{"def": {"pack": self.small_pack}})
        for kind in stale.keys() - {"foe_view"}:
            library.destroy(kind, stale[kind])
            library.destroy(kind, stale[kind])
        return stale

    def complaints_about(self, function):
        if function.name == "foe_rolling_trace_save":
            self.library.must("foe_rolling_trace_start", runtime=self.runtime, bytes=1000)
        sound = (scene for scene in SCENES if function.result or self.attempt(function, scene)[1] == 0)
        if not (scene := next(sound, None)):
            yield f"{function.name} has no sound call: {[self.attempt(function, one)[2] for one in SCENES]}"
            return
        for slot in function.parameters:
            position = 0
            while slot.passed != Passed.ERROR and (outcome := self.attempt(function, scene, slot, position)):
                fault, status, message = outcome
                position += 1
                self.count += 1
                is_refused = status == 0 if function.result else status in (1, 2, 3, 4) and message != ""
                what = f"{function.name} {slot.name}{fault}"
                if not is_refused and not any(re.fullmatch(pattern, what) for pattern in ALLOWED):
                    yield f"{what} gave {status} {message}"


def prepare(foecraft, folder):
    def run(*words):
        subprocess.run([foecraft, *words], check=True, stdout=subprocess.DEVNULL, env={})

    game, small = folder / "game", folder / "small"
    run("new", game)
    run("new", small, "--template", "empty")
    (game / "registries").mkdir()
    (game / "registries/art.json").write_text('{"models": [{"file": "crate.obj", "role": "half_cover"}]}')
    run("set", game, "state_trees/guard", "evaluators", '[{"id": "hurt", "measure": "health"}]')
    run("set", game, "archetypes/sentry", "sensing.use", "game")
    for project in (game, small):
        run("export", project, "--target", "pack", "--out", folder)


def main():
    with tempfile.TemporaryDirectory() as name:
        prepare(sys.argv[2], Path(name))
        prober = Prober(Library(sys.argv[1]), Path(name))
        functions = [one for one in API.functions.values() if one.name not in LEFT_OUT]
        complaints = sorted({line for one in functions for line in prober.complaints_about(one)})
        prober.library.destroy("foe_runtime", prober.runtime)
    print(*complaints, f"{prober.count} bad calls of {len(functions)} functions.", sep="\n")
    return 1 if complaints or prober.count < len(functions) else 0


if __name__ == "__main__":
    sys.exit(main())
