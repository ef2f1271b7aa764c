"""Runs clang-tidy on every source file of a finished build, on all cores.

A file that passed is checked again only when it, a header that it includes, its flags, the
configuration or clang-tidy itself has changed. Most of clang-tidy's time goes on library headers,
so the files of one library or program are checked as one unit. They must not share a private name.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "foecraft-tidy"
# The benchmarks' baseline is kept as it was given, and this file only includes and calls it.
BASELINE = ROOT / "tests/bench/baseline_work.cpp"
# The examples in C follow the C API, whose names are in snake case.
FOR_C = ("--checks=-readability-identifier-naming", "--header-filter=/(plugins|include/foecraft)/",
         "--exclude-header-filter=^$")
# Clang can use neither GCC's precompiled headers nor its warning switches.
NOT_FOR_TIDY = re.compile(r" -[WO]\S+| -include \S+| -mno-direct-extern-access| -[oc] \S+")


@dataclass(frozen=True)
class Source:
    file: Path
    flags: str
    stamp: Path


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def includes_by_object(build: Path) -> dict[str, tuple[Path, ...]]:
    includes = {}
    for block in output_of("ninja", "-C", str(build), "-t", "deps").strip().split("\n\n"):
        heading, *paths = block.splitlines()
        includes[heading.split(": #deps")[0]] = tuple(build / path.strip() for path in paths)
    return includes


@cache
def digest_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def members_of(file: Path) -> list[Path]:
    """The sources that CMake has joined in a file, or else the file itself."""
    if file.parent.name != "Unity":
        return [file]
    return [Path(path).resolve() for path in re.findall(r'#include "(.+)"', file.read_text())]


def sources_of(build: Path) -> list[Source]:
    includes = includes_by_object(build)
    setup = [output_of(TIDY, "--version"), digest_of(ROOT / ".clang-tidy")]
    sources = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        target = re.search(r" -o (\S+)", entry["command"])
        if not target:
            continue
        flags = NOT_FOR_TIDY.sub("", entry["command"])
        inputs = [path for path in includes[target[1]] if not path.is_relative_to(build)]
        parts = [*setup, flags.replace(str(ROOT), ""), *sorted(map(digest_of, inputs))]
        for member in members_of(file):
            if member.is_relative_to(build) or member == BASELINE:
                continue
            stamp = hashlib.sha256("\n".join([member.name, *parts]).encode()).hexdigest()
            sources.append(Source(member, flags, PASSED / stamp))
    return sources


def unit_of(source: Source) -> tuple[str, str]:
    # Programs in C share their flags.
    place = source.file.parent if source.file.suffix == ".c" else source.file.relative_to(ROOT).parts[0]
    return (str(place), source.flags)


def failures_in(group: list[Source], build: Path) -> int:
    with tempfile.TemporaryDirectory(dir=build) as folder:
        unit = Path(folder) / f"unit{group[0].file.suffix}"
        unit.write_text("".join(f'#include "{source.file}"\n' for source in group))
        entry = {"directory": str(build), "file": str(unit), "command": f"{group[0].flags} {unit}"}
        (Path(folder) / "compile_commands.json").write_text(json.dumps([entry]))
        command = [TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", "-p", folder, str(unit)]
        if unit.suffix == ".c":
            command += FOR_C
        result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        for source in group:
            source.stamp.touch()
        return 0
    print(result.stdout or result.stderr, flush=True)
    return 1


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    PASSED.mkdir(parents=True, exist_ok=True)
    sources = sources_of(build)
    groups: dict[tuple[str, str], list[Source]] = {}
    for source in sources:
        if not source.stamp.exists():
            groups.setdefault(unit_of(source), []).append(source)

    largest_first = sorted(groups.values(), key=len, reverse=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = sum(pool.map(lambda group: failures_in(group, build), largest_first))
    print(f"clang-tidy: {len(sources)} files, findings in {failures} units")
    return 0 if sources and failures == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
