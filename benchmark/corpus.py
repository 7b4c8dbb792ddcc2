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
    name: str
    puzzle: tapa_asp.Puzzle
    solutions: int | None = None
    """If the record has a count. Such puzzles serve for counting alone."""

    @property
    def side(self) -> int:
        return max(self.puzzle.rows, self.puzzle.cols)

    @property
    def is_classic(self) -> bool:
        return not self.puzzle.variants and not self.puzzle.givens

    @property
    def is_held_out(self) -> bool:
        """The solver is tuned on the other half alone."""
        return zlib.crc32(self.name.encode()) % 2 == 1

    def is_square(self, side: int) -> bool:
        return self.puzzle.rows == self.puzzle.cols == side


def load_cases(sources: Sequence[str]) -> list[Case]:
    return [case for source in sources or [str(BUNDLED)] for case in _cases(source)]


def _cases(source: str) -> Iterator[Case]:
    if not source.endswith(".jsonl"):
        yield from (Case(Path(puzzle.origin.label).name, puzzle) for puzzle in tapa_asp.load_all(source))
        return
    for line in Path(source).read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        params = {"pivot": record["pivot"]} if record.get("pivot") is not None else {}
        puzzle = tapa_asp.parse("\n".join(record["grid"]), variants=record["variants"], params=params)
        yield Case(record["id"], puzzle, record.get("count"))


def classic_square(cases: Sequence[Case], side: int) -> Case:
    """The first classic puzzle of this size, from the bundled ones if the corpus has none."""
    found = next((case for case in cases if case.is_classic and case.is_square(side)), None)
    return found or load_cases([str(BUNDLED / "classic" / f"{side}x{side}.tapa")])[0]


def thinned(case: Case, share: float) -> tapa_asp.Puzzle:
    """With this share of its clues erased."""
    clues = sorted(case.puzzle.clues)
    return case.puzzle.edited(dict.fromkeys(Random(case.name).sample(clues, round(share * len(clues)))))


def blank(side: int, variant: str = "classic") -> tapa_asp.Puzzle:
    return tapa_asp.parse("\n".join([" ".join("." * side)] * side), variants=variant)
