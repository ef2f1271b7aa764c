"""Keeps what today's Foecraft stores and offers, for every later one to be tested against.

Usage: freeze.py LIBRARY FOECRAFT PROJECT NEW_FOLDER. PROJECT is that of the last frozen version.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from commands import FIGHT, LINES, copy_of, flags_of, keys_of, run

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "c_api"))
from calling import FLAGS, HEADERS, Library
from sound_calls import VALUES, deciding


def play(library, folder):
    """A trace with every kind of frame, a saved world and a saved difficulty."""
    runtime = library.must("foe_runtime_create", **{"def": {"pack_path": str(folder / "frozen.foepack"), "build": "1"}})
    library.must("foe_rolling_trace_start", runtime=runtime, bytes=1 << 24)
    handles = [own := deciding(library, runtime)]
    library.must("foe_report_result", battle=own, result=VALUES["foe_result"])
    library.must("foe_report_skip", battle=own, unit=2, reason="it naps")
    library.must("foe_report_end", battle=own, winner=FLAGS["FOE_WINNER_PARTY"])
    for mode in ("ATB", "GRID", "FREE", "ACTION"):
        staged = {"def": {"encounter": "crypt", "mode": FLAGS["FOE_MODE_" + mode]}}
        handles.append(library.must("foe_referee_create", runtime=runtime, **staged))
        for _ in range(40 if mode == "ACTION" else 3):
            library.must("foe_referee_step", battle=handles[-1])
    handles.append(library.must("foe_world_create", runtime=runtime, **{"def": {"arena": "watch_post"}}))
    library.must("foe_make_noise", battle=handles[-1], noise={"place": (30, 0, 6), "loudness": 30})
    library.must("foe_tick", battle=handles[-1], ticks=90)
    (folder / "world.json").write_bytes(library.must("foe_save_world", battle=handles[-1]))

    difficulty = library.must("foe_difficulty_create", runtime=runtime)
    library.must("foe_difficulty_report", difficulty=difficulty, encounter="crypt", mode=1, measures=VALUES["foe_measures"])
    library.must("foe_difficulty_set", difficulty=difficulty, mode=FLAGS["FOE_MODE_GRID"], intelligence=0.625)
    (folder / "difficulty.json").write_bytes(library.must("foe_difficulty_save", difficulty=difficulty))
    for handle in handles:
        library.destroy("foe_battle", handle)
    library.must("foe_rolling_trace_save", runtime=runtime, path=str(folder / "game.foetrace"), note="Frozen")


def store(foecraft, library, project, folder):
    def must(line):
        status, answer = run(foecraft, folder, *line.split())
        assert status == 0, answer

    shutil.copytree(HEADERS, folder / "include/foecraft", ignore=shutil.ignore_patterns("version.h"))
    shutil.copytree(project, folder / "project")
    (folder / "art").mkdir()
    (folder / "art/crate.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 1 0\nf 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n")
    (folder / "units.csv").write_text("name,hp,luck\nRat,4,1\n")
    must("import project units.csv")
    (folder / "units.csv").write_text("name,hp,luck\nRat,5,1\nBat,3,2\n")
    must("roles scan project art --scale 1")
    must("simulate project --encounter crypt --mode grid --battles 1 --log simulated.foelog --keep Frozen")
    if not (folder / "project/pins").exists():
        must("log pin simulated.foelog 1 project --name opening --ability guard --never")
    must(f"simulate {FIGHT} --shard 1/1 --out shard.json")
    must("export project --target pack --out .")
    # That folder has git ignore it.
    (folder / "project/.foecraft/runs.sqlite").rename(folder / "runs.sqlite")
    shutil.rmtree(folder / "project/.foecraft")
    play(library, folder)


def main():
    library, foecraft, project, folder = (Path(word).resolve() for word in sys.argv[1:])
    store(foecraft, Library(str(library)), project, folder)
    promised = {"flags": flags_of(foecraft), "commands": []}
    with tempfile.TemporaryDirectory() as scratch:
        copy = copy_of(folder, Path(scratch) / "copy")
        for line in LINES:
            status, answer = run(foecraft, copy, *line.split())
            assert status != 2 or line == LINES[-1], (line, answer)
            is_stored = line.startswith(("get project units/knight", "log info", "log show", "log agents", "merge"))
            promised["commands"].append({"line": line, "keys": keys_of(answer)} | ({"answer": answer} if is_stored else {}))
    (folder / "promised.json").write_text(json.dumps(promised, ensure_ascii=False, separators=(",", ":")).replace('{"line"', '\n{"line"') + "\n")


if __name__ == "__main__":
    main()
