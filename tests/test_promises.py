"""What a release stored opens whole. The puzzles in tests/data/stored are never edited."""

import json

import pytest
from support import ROOT

import tapa_asp

STORED = ROOT / "tests" / "data" / "stored"


def contents(puzzle):
    """All that the puzzle holds, as it is written again, and how many solutions it has."""
    result = tapa_asp.count(puzzle)
    return {"text": tapa_asp.convert(puzzle, "tapa"), "count": result.count, "warnings": len(result.warnings)}


@pytest.mark.parametrize("folder", ["1", "2"])
def test_stored_puzzles_mean_what_they_meant(folder):
    expected = json.loads((STORED / f"{folder}.json").read_text(encoding="utf-8"))
    assert [contents(puzzle) for puzzle in tapa_asp.load_all(STORED / folder)] == expected
