"""Time and memory of the real `foecraft` at one size and at ten times that, and at the limits on input.

Usage: measure.py FOECRAFT [assets|log|units|props|limits]...

It fails where a ratio within the run is past its bound.
"""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
# The most that ten times the work may cost, for a job that must look at all of it and one that need not.
LINEAR, FLAT = 16, 3


@dataclass
class Cost:
    seconds: float
    megabytes: float
    answer: dict


class Bench:
    def __init__(self, foecraft: str, folder: Path) -> None:
        self.foecraft, self.folder, self.misses = foecraft, folder, 0

    def run(self, *words: object, status: int = 0) -> Cost:
        """Processor time, that of any program which it starts included, and peak memory."""
        peak = self.folder / "peak"
        # A child of this process would start out with its peak.
        command = ["/usr/bin/time", "-q", "-f", "%M", "-o", peak, self.foecraft, *map(str, words), "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
            output = child.stdout.read()
            _, ending, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(ending)
        if child.returncode != status:
            sys.exit(f"{words[:6]} gave {child.returncode}: {output[:600]!r}")
        return Cost(usage.ru_utime + usage.ru_stime, int(peak.read_text()) / 1000, json.loads(output))

    def project(self, name: str) -> Path:
        self.run("new", self.folder / name)
        return self.folder / name

    def say(self, line: str, holds: bool) -> None:
        self.misses += not holds
        print(line + ("" if holds else "  MISSED"), flush=True)

    def compare(self, job: str, small: Cost, large: Cost, time: float, memory: float) -> None:
        # Starting the program takes about this long, and varies by as much.
        slower = large.seconds / max(small.seconds, 0.05)
        larger = large.megabytes / small.megabytes
        self.say(f"{job:34}{small.seconds:8.2f} s {large.seconds:8.2f} s {slower:6.1f}x (at most {time})"
                 f"{small.megabytes:7.0f} MB {large.megabytes:6.0f} MB {larger:5.1f}x (at most {memory})",
                 slower <= time and larger <= memory)


def write(file: Path, content: object) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content if isinstance(content, str) else json.dumps(content))
    return file


def assets_of(bench: Bench, count: int) -> dict[str, Cost]:
    game = bench.project(f"assets_{count}")
    for i in range(count // 5):
        write(game / f"statuses/s{i}.json", {"name": f"Status {i}"})
        write(game / f"abilities/a{i}.json", {"effects": [
            {"amount": f"1d6 + a.atk * {i % 7}"}, {"kind": "status", "status": f"s{i}", "duration": 2}]})
        write(game / f"profiles/p{i}.json", {"base": "balanced", "weights": {"kill": [0, i % 3]}})
        write(game / f"units/u{i}.json",
              {"profile": f"p{i}", "attributes": {"hp": 20 + i % 90}, "abilities": ["strike", f"a{i}"]})
        write(game / f"encounters/e{i}.json", {"party": [{"unit": "knight"}], "enemies": [{"unit": f"u{i}"}]})
    sheet = write(bench.folder / "new_units.csv", "name,hp,abilities\n" + "".join(
        f"Recruit {i},{10 + i % 50},\"strike, a{i}\"\n" for i in range(count // 5)))
    return {"validate": bench.run("validate", game),
            "set one value": bench.run("set", game, "profiles/balanced", "weights.damage", 2),
            "simulate one fight": bench.run("simulate", game, "--encounter", "e1", "--battles", 10),
            "export a pack": bench.run("export", game, "--target", "pack", "--out", bench.folder / f"pack_{count}"),
            "import a fifth as many": bench.run("import", game, sheet, "--kind", "units"),
            "rename what most use": bench.run("rename", game, "abilities/strike", "blow")}


def assets(bench: Bench) -> None:
    print("Assets: 5,000 and 50,000")
    small, large = assets_of(bench, 5_000), assets_of(bench, 50_000)
    for job in small:
        bench.compare(job, small[job], large[job], LINEAR, LINEAR)


def log_of(bench: Bench, game: Path, decisions: int) -> dict[str, Cost]:
    fight = ("simulate", game, "--encounter", "mirror", "--battles")
    battles = decisions * 1000 // bench.run(*fight, 1000).answer["decisions"]
    file = bench.folder / "fight.foelog"
    costs = {"simulate and log": bench.run(*fight, battles, "--log", file)}
    costs |= {"open": bench.run("log", "info", file),
              "show the last": bench.run("log", "show", file, costs["simulate and log"].answer["decisions"]),
              "rescore": bench.run("log", "rescore", file)}
    file.unlink()
    return costs


def log(bench: Bench) -> None:
    print("Logged decisions: 1 and 10 million")
    game = bench.project("log")
    small, large = log_of(bench, game, 1_000_000), log_of(bench, game, 10_000_000)
    for job in small:
        bench.compare(job, small[job], large[job], FLAT if job in ("open", "show the last") else LINEAR, FLAT)


def units(bench: Bench) -> None:
    print("Units in a battle: 100 and 1,000. Times are of 1,000 decisions")
    game = bench.project("units")
    write(game / "arenas/plain.json", {"tiles": ["." * 64] * 64})
    bench.run("set", game, "rulesets/emberfall", "max_rounds", 1)
    for mode in ("turn", "atb", "grid", "free", "action"):
        costs = []
        for each in (10, 100):
            side = [{"unit": unit, "count": each} for unit in ("goblin", "archer", "shaman", "mage", "cleric")]
            write(game / "encounters/war.json", {"arena": "plain", "party": side, "enemies": side})
            cost = bench.run("simulate", game, "--encounter", "war", "--mode", mode, "--threads", 1,
                             "--battles", 100 // each)
            cost.seconds *= 1000 / cost.answer["decisions"]
            costs.append(cost)
        bench.compare(mode, *costs, LINEAR, LINEAR)


def props_of(bench: Bench, count: int) -> dict[str, Cost]:
    game, art = bench.project(f"props_{count}"), bench.folder / f"art_{count}"
    faces = "f 1 2 4 3\nf 5 7 8 6\nf 1 5 6 2\nf 3 4 8 7\nf 1 3 7 5\nf 2 6 8 4\n"
    for i in range(count):
        name, height = (("crate", 1), ("wall", 3), ("bucket", 0.3))[i % 3]
        corners = (f"v {x} {y} {z}\n" for x in (0, 1 + i / count) for y in (0, height) for z in (0, 1))
        write(art / f"set_{i // 200}/{name}_{i}.obj", "".join(corners) + faces)
    return {job: bench.run("roles", "scan", game, art) for job in ("scan", "scan again")}


def props(bench: Bench) -> None:
    print("Props: 2,000 and 20,000")
    small, large = props_of(bench, 2_000), props_of(bench, 20_000)
    for job in small:
        bench.compare(job, small[job], large[job], LINEAR, LINEAR)


def limits(bench: Bench) -> None:
    print("Refusals, against validating the sample")
    game = bench.project("limits")
    usual = bench.run("validate", game)

    def refuses(what: str, limit: str, *words: object, status: int = 2) -> None:
        cost = bench.run(*words, status=status)
        bench.say(f"{what:34}{cost.seconds:8.2f} s {cost.megabytes:6.0f} MB",
                  limit in json.dumps(cost.answer).replace(",", "")
                  and cost.seconds <= 10 * max(usual.seconds, 0.05) and cost.megabytes <= 4 * usual.megabytes)

    def invalid(what: str, limit: str, file: str, content: object, size: int = 0) -> None:
        write(game / file, content)
        if size:
            os.truncate(game / file, size)
        refuses(what, limit, "validate", game, status=1)
        (game / file).unlink()

    def ability(formula: str) -> object:
        return {"effects": [{"amount": formula}]}

    invalid("an asset of 4 GiB", "16 MiB", "units/x.json", "{", 4096 * MIB)
    invalid("JSON nested a million deep", "64", "units/x.json", "[" * 1_000_000)
    invalid("a formula nested 2,000 deep", "64", "abilities/x.json", ability("(" * 2000 + "1" + ")" * 2000))
    invalid("a billion dice", "1000", "abilities/x.json", ability("1000000000d6"))
    invalid("a billion units", "1024", "encounters/x.json", {"enemies": [{"unit": "wolf", "count": 10**9}]})
    invalid("an arena of 1,025 x 1,025", "1024", "arenas/x.json", {"tiles": ["." * 1025] * 1025})
    for ending in ("csv", "xlsx", "tmx", "json", "glb"):
        os.truncate(file := write(bench.folder / f"huge.{ending}", ""), 4096 * MIB)
        refuses(f"a .{ending} of 4 GiB", "256 MiB", "import", game, file)
    refuses("a map that claims a million a side", "1024", "import", game,
            write(bench.folder / "wide.map", "type octile\nheight 1000000\nwidth 1000000\nmap\n"))
    refuses("2,000 units in a fight", "1024", "simulate", game, "--enemies", ",".join(["wolf"] * 2000))
    trace = bench.folder / "huge.foetrace"
    trace.write_bytes(b"foecraft.trace\n\x01\x01\xff\xff\xff\xff\x07")
    os.truncate(trace, 4096 * MIB)
    refuses("a frame of 2 GiB", "16 MiB", "log", "info", trace, status=0)


def main() -> int:
    parts = {part.__name__: part for part in (limits, assets, units, props, log)}
    with tempfile.TemporaryDirectory(prefix="foecraft-scale-") as folder:
        bench = Bench(sys.argv[1], Path(folder))
        for name in sys.argv[2:] or parts:
            parts[name](bench)
    return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main())
