"""The puzzles in a rule file's examples."""

from __future__ import annotations

import os

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..rules.files.header import Example
from .binding import Additions
from .sources import read_puzzles, the_one


def puzzle_of(example: Example, path: str) -> Puzzle:
    if not example.text.strip():
        raise InputError("this example has no grid. Put one in the comment lines right below.", example.place)
    return the_one(read_puzzles(example.text, path, Additions(rules=[path]), os.path.dirname(path)), path, None)
