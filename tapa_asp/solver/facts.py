"""A puzzle as ASP facts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from ..model.board import ring_patterns, ring_runs
from ..model.puzzle import Puzzle, Value, param_value


def puzzle_facts(puzzle: Puzzle, params: Mapping[str, Value]) -> Iterator[str]:
    yield f"rows({puzzle.rows}). cols({puzzle.cols}). cell(1..{puzzle.rows},1..{puzzle.cols})."
    for (row, col), text in puzzle.clues.items():
        yield f'clue_text({row},{col},"{text}").'
    for (row, col), shaded in puzzle.givens.items():
        yield f"given_{'black' if shaded else 'white'}({row},{col})."
    for key, value in params.items():
        yield f"param({_name(key)},{_term(value)})."
        if not isinstance(value, str) and value * 2 % 1 == 0 and abs(value) < 2**30:
            yield f"param_halves({_name(key)},{int(value * 2)})."
    for name, layer in puzzle.layers.items():
        for (row, col), text in layer.items():
            number = param_value(text)
            yield f"layer({_name(name)},{row},{col},{_term(number if isinstance(number, int) else text)})."


def clue_facts(puzzle: Puzzle) -> Iterator[str]:
    """The clues in the vocabulary of rule files. The rules derive these, so they are only for people."""
    for (row, col), text in puzzle.clues.items():
        items = (f"clue_item({row},{col},{index},{_item(item)})." for index, item in enumerate(text, 1))
        yield " ".join((f"clue({row},{col}).", *items))


@cache
def text_facts(text: str) -> str:
    return " ".join(f'text_item("{text}",{index},{_item(item)}).' for index, item in enumerate(text, 1))


@cache
def pattern_facts() -> str:
    """Each ring pattern with its runs, tallied as asp/meaning.lp tallies a clue."""
    return "\n".join(
        f"pattern({sum(10 ** (length - 1) for length in ring_runs(pattern))},{','.join(map(str, pattern))})."
        for pattern in ring_patterns()
    )


def offer_facts(offers: Mapping[tuple[int, int], Iterable[str]]) -> str:
    return "".join(f'on_offer({row},{col},"{text}").' for (row, col), texts in offers.items() for text in texts)


def _item(item: str) -> str:
    return item if item in "0123456789" else _term(item)


def _term(value: Value) -> str:
    if isinstance(value, int):
        return str(value)
    escaped = str(value).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + re.sub("[\x00\ud800-\udfff]", "?", escaped) + '"'


def _name(key: str) -> str:
    return key if re.fullmatch("[a-z][a-z0-9_]*", key) and key != "not" else _term(key)
