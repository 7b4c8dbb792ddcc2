"""What the API writes: pictures for a notebook, and texts that name rule files."""

import subprocess
import sys

import pytest
from support import LOOSE, error_of, write

import tapa_asp


def test_a_puzzle_has_a_picture_before_any_function_of_the_api_is_used():
    script = "from tapa_asp import Puzzle; print(Puzzle(1, 2, {})._repr_svg_())"
    assert "<svg" in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout


@pytest.mark.parametrize("to", ["tapa", "penpa"])
def test_no_text_names_a_rule_file_that_would_be_read_back_as_other_rules(to):
    rules = [write("corner.lp", ":- black(1,1)."), write("other/corner.lp", ":- black(3,3).")]
    puzzle = tapa_asp.parse(LOOSE, rules=rules)
    assert "has the same name" in error_of(tapa_asp.convert, puzzle, to)
