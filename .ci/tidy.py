"""Runs clang-tidy on every source file of a finished build, on all cores.

A file that passed is checked again only when it, a header that it includes, its flags, the
configuration or clang-tidy itself has changed.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "foecraft-tidy"
# Clang can use neither GCC's precompiled headers nor its warning switches.
GCC_ONLY = re.compile(r" -Winvalid-pch| -include \S+| -Wno-restrict| -mno-direct-extern-access")


@dataclass(frozen=True)
class Source:
    file: Path
    command: str
    includes: tuple[Path, ...]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def includes_by_object(build: Path) -> dict[str, tuple[Path, ...]]:
    includes = {}
    for block in output_of("ninja", "-C", str(build), "-t", "deps").strip().split("\n\n"):
        heading, *paths = block.splitlines()
        includes[heading.split(": #deps")[0]] = tuple(build / path.strip() for path in paths)
    return includes


def sources_of(build: Path) -> list[Source]:
    includes = includes_by_object(build)
    sources = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        target = re.search(r" -o (\S+)", entry["command"])
        if target and not file.is_relative_to(build):
            sources.append(Source(file, GCC_ONLY.sub("", entry["command"]), includes[target[1]]))
    return sources


@cache
def digest_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def check(source: Source, database: Path, version: str) -> bool:
    parts = [version, source.command.replace(str(ROOT), ""), digest_of(ROOT / ".clang-tidy")]
    parts += sorted(digest_of(file) for file in source.includes if "cmake_pch" not in file.name)
    stamp = PASSED / hashlib.sha256("\n".join(parts).encode()).hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run(
        [TIDY, "--quiet", "-p", str(database), str(source.file)], capture_output=True, text=True
    )
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    sources = sources_of(build)
    database = build / "tidy"
    for folder in (database, PASSED):
        folder.mkdir(parents=True, exist_ok=True)
    entries = [{"directory": str(build), "file": str(s.file), "command": s.command} for s in sources]
    (database / "compile_commands.json").write_text(json.dumps(entries))

    version = output_of(TIDY, "--version")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda source: check(source, database, version), sources))
    print(f"clang-tidy: {results.count(False)} of {len(results)} files have findings")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
