"""Running `foecraft` on a copy of one version's frozen files, and describing what it answers."""

import json
import re
import shutil
import subprocess

FIGHT = "project --encounter crypt --battles 4"
# In order, since some use what others make.
LINES = f"""
new fresh --template d20
validate project
list project units
get project units/knight attributes.hp
log info simulated.foelog
log info game.foetrace
log show simulated.foelog 2
log show game.foetrace 1
log agents game.foetrace
log why-not simulated.foelog 1 --ability guard
log rescore simulated.foelog --project project
log play-on simulated.foelog 2 project --out on.foelog
check project
runs project
merge shard.json
simulate {FIGHT}
simulate {FIGHT} --mode action
sweep {FIGHT} --steps 2
compare {FIGHT} --against balanced
matrix {FIGHT} --of encounters --steps 2
tune {FIGHT} --target 1=0.5 --tolerance 0.5
report {FIGHT} --steps 2 --out report
par project --encounter crypt --battles 4
adapt {FIGHT} --state difficulty.json
rehearse project --encounters crypt --battles 2 --playthroughs 2
path project sealed_crypt 1,1 18,1
roles scan project art
roles list project
roles set project obstacle crate
roles accept project
arena place project watch_post crate 40,6
arena bake project
arena check project
import project units.csv
create project profiles/mine --from balanced
set project profiles/balanced weights.damage -1
log rescore simulated.foelog --project project
rename project units/skeleton bones
log pin simulated.foelog 1 untouched --name again
diff untouched project --battles 4
export project --target pack --out out
schemas --out schemas
get project units/nobody
""".strip().splitlines()


def run(foecraft, folder, *words):
    done = subprocess.run([foecraft, *map(str, words), "--json"], cwd=folder, capture_output=True, env={})
    return done.returncode, json.loads(done.stdout)


def copy_of(frozen, folder):
    shutil.copytree(frozen, folder)
    (folder / "project/.foecraft").mkdir()
    (folder / "runs.sqlite").rename(folder / "project/.foecraft/runs.sqlite")
    shutil.copytree(folder / "project", folder / "untouched")
    return folder


def leaves_of(value, path=""):
    """Each plain value, by its path."""
    if isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves_of(item, f"{path}.{key}")
    else:
        yield path, value


def keys_of(answer):
    """Each key's path and type, but not within the maps whose keys are data."""
    kinds = {bool: "flag", int: "number", float: "number", str: "text"}
    data = r"(\.shard|\.value|_ability_use|\.flips\.N\.\w+|\.changes\.N\.(from|value))\..*"
    paths = ((re.sub(r"\.\d+", ".N", path), value) for path, value in leaves_of(answer) if value is not None)
    return sorted({f"{path} {kinds[type(value)]}" for path, value in paths if not re.search(data, path)})


def flags_of(foecraft):
    script = run(foecraft, ".", "completion")[1]["text"]
    return {command: flags.split() for command, flags in re.findall(r'"(foecraft[^"]*)"\).* flags="(.*)"', script)}
