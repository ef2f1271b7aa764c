"""That what a release stored still opens whole, and what it offered is still there.

Usage: frozen_test.py FOECRAFT FROZEN_FOLDER
"""

import json
import re
import sys
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

from commands import copy_of, flags_of, keys_of, leaves_of, run

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "plugins/bindings"))
from c_api import read_api

FOECRAFT, FROZEN = (Path(word).resolve() for word in sys.argv[1:])
PROMISED = json.loads((FROZEN / "promised.json").read_text())
# Sentences may be put better, and findings may improve.
WORDING = r"\.(text|cause|reason|message|predicted|before|result|findings)(\.|$)"


class Frozen(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = copy_of(FROZEN, Path(scratch.name) / "copy")

    def assert_holds(self, now, then):
        found = dict(leaves_of(now))
        self.assertEqual({path: (value, found.get(path)) for path, value in leaves_of(then)
                          if found.get(path) != value and not re.search(WORDING, path)}, {})

    def test_the_project_means_what_it_did(self):
        self.assertEqual(run(FOECRAFT, self.folder, "validate", "project"), (0, {"problems": []}))
        self.assertEqual(run(FOECRAFT, self.folder, "export", "project", "--target", "pack", "--out", "now")[0], 0)
        then, now = (json.loads((folder / "frozen.foepack").read_text()) for folder in (FROZEN, self.folder / "now"))
        self.assert_holds(now["assets"], then["assets"])

    def test_each_command_gives_its_keys_and_reads_what_was_stored(self):
        for promised in PROMISED["commands"]:
            with self.subTest(promised["line"]):
                answer = run(FOECRAFT, self.folder, *promised["line"].split())[1]
                keys = keys_of(answer)
                # Which lists are empty, and which figures apply, is up to the brain.
                filled = {key.split(".N")[0] for key in keys}
                lost = [key for key in promised["keys"] if key not in keys and key.split(".N")[0] in filled | {key}]
                self.assertEqual(lost, [])
                self.assertLessEqual({re.split(r"[. ]", key)[1] for key in promised["keys"]}, answer.keys())
                self.assert_holds(answer, promised.get("answer", {}))

    def test_every_flag_is_still_taken(self):
        flags = flags_of(FOECRAFT)
        for command, promised in PROMISED["flags"].items():
            self.assertLessEqual(set(promised), set(flags[command]), command)

    def test_the_headers_have_only_been_added_to(self):
        then, now = read_api(FROZEN / "include/foecraft"), read_api(ROOT / "engine_core/include/foecraft")

        def plain(slots):
            return [replace(slot, doc="") for slot in slots]

        self.assertLessEqual(then.constants.items(), now.constants.items())
        for name, values in then.enums.items():
            self.assertLessEqual(values.items(), now.enums[name].items())
        for name, struct in then.structs.items():
            self.assertEqual(plain(now.structs[name].members)[:len(struct.members)], plain(struct.members))
        for name, function in then.functions.items():
            self.assertEqual(replace(now.functions[name], doc=""), replace(function, doc=""))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
