"""Writes the generated parts of the engines' bindings: generate.py HEADERS FOLDER"""

import sys
from pathlib import Path

from c_api import read_api
from csharp_api import csharp_api
from godot_api import godot_scripts, godot_tables
from lua_api import lua_api


def main(headers: Path, folder: Path) -> None:
    api = read_api(headers)
    files = {
        "godot_tables.cpp": godot_tables(api),
        "kits/love/api.lua": lua_api(api),
        "kits/unity/Runtime/Binding/Api.cs": csharp_api(api),
        **{f"kits/godot/{name}": text for name, text in godot_scripts(api).items()},
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
