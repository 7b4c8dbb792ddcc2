"""What was written for a release keeps working. tests/data/release-* hold such files, and are never edited."""

import json
import subprocess
import sys

import pytest
from support import ROOT, thinned


def as_far_as_known(found, expected):
    """Later releases may add fields."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_far_as_known(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(as_far_as_known, found, expected))
    return found


@pytest.mark.parametrize(
    "folder", thinned(sorted(ROOT.glob("tests/data/release-*")), 2), ids=lambda folder: folder.name
)
def test_files_rule_files_and_a_program_of_a_release_give_the_same_results(folder):
    done = subprocess.run([sys.executable, "program.py"], cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    expected = json.loads((folder / "expected.json").read_text())
    assert as_far_as_known(json.loads(done.stdout), expected) == expected
