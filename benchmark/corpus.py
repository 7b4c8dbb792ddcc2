"""The puzzles to measure on."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import tapa_asp

BUNDLED = Path(__file__).parent.parent / "puzzles"


class Case(NamedTuple):
    """A puzzle of the corpus."""

    name: str
    puzzle: tapa_asp.Puzzle
    solutions: int | None = None
    """The number of its solutions, if its record gives one. Such a puzzle serves only for counting."""

    @property
    def side(self) -> int:
        """The length of its longer side."""
        return max(self.puzzle.rows, self.puzzle.cols)

    @property
    def is_classic(self) -> bool:
        return not self.puzzle.variants and not self.puzzle.givens

    @property
    def is_held_out(self) -> bool:
        """Whether it is in the half of the corpus that the solver was not tuned on."""
        return zlib.crc32(self.name.encode()) % 2 == 1

    def is_square(self, side: int) -> bool:
        return self.puzzle.rows == self.puzzle.cols == side


def load_cases(sources: Sequence[str]) -> list[Case]:
    """Read puzzle files, folders and .jsonl records. Without a source, read the bundled puzzles."""
    cases: list[Case] = []
    for source in sources or [str(BUNDLED)]:
        if source.endswith(".jsonl"):
            cases += _records(source)
        else:
            cases += [Case(Path(puzzle.origin.label).name, puzzle) for puzzle in tapa_asp.load_all(source)]
    return cases


def _records(path: str) -> Iterator[Case]:
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        params = {}
        if record.get("pivot") is not None:
            params["pivot"] = record["pivot"]
        puzzle = tapa_asp.parse("\n".join(record["grid"]), variants=record["variants"], params=params)
        yield Case(record["id"], puzzle, record.get("count"))


def bundled(name: str) -> tapa_asp.Puzzle:
    """Return a puzzle of the folder puzzles/, by a name such as `classic/24x24`."""
    return tapa_asp.load(BUNDLED / f"{name}.tapa")


def classic_squares(cases: Sequence[Case], side: int) -> list[Case]:
    """Return the classic puzzles of this size."""
    return [case for case in cases if case.is_classic and case.is_square(side)]


def classic_square(cases: Sequence[Case], side: int) -> Case:
    """Return the first classic puzzle of this size, or the bundled one if the corpus has none."""
    found = classic_squares(cases, side)
    if found:
        return found[0]
    return Case(f"{side}x{side}.tapa", bundled(f"classic/{side}x{side}"))


def thinned(case: Case, share: float) -> tapa_asp.Puzzle:
    """Return the puzzle with this share of its clues erased. Every run erases the same ones."""
    clues = sorted(case.puzzle.clues)
    erased = Random(case.name).sample(clues, round(share * len(clues)))
    return case.puzzle.edited(dict.fromkeys(erased, None))


def blank(side: int, variant: str = "classic") -> tapa_asp.Puzzle:
    """Return a square grid without clues."""
    row = " ".join(["."] * side)
    return tapa_asp.parse("\n".join([row] * side), variants=variant)
