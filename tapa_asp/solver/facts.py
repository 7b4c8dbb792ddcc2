"""A puzzle as ASP facts."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache

from ..model.board import Cell, Extra, Spot, ring_patterns, ring_runs
from ..model.clues import Alphabet
from ..model.puzzle import Puzzle, Value, param_value

Offers = Mapping[Spot, Collection[str]]
"""For each spot, the values of which a question may place one."""


def puzzle_facts(puzzle: Puzzle, params: Mapping[str, Value], left_out: Collection[Spot] = ()) -> Iterator[str]:
    yield from _shape_facts(puzzle)
    for (row, col), text in puzzle.clues.items():
        if (row, col) not in left_out:
            yield f'clue_text({row},{col},"{text}").'
    for (row, col), shaded in puzzle.givens.items():
        yield f"given_{'black' if shaded else 'white'}({row},{col})."
    yield from _data_facts(puzzle, params, left_out)


def board_facts(puzzle: Puzzle, params: Mapping[str, Value]) -> list[str]:
    """All but the clues and givens in its cells."""
    return [*_shape_facts(puzzle), *_data_facts(puzzle, params, ())]


def _shape_facts(puzzle: Puzzle) -> Iterator[str]:
    yield f"rows({puzzle.rows}). cols({puzzle.cols})."
    if puzzle.holes:
        yield " ".join(
            f"{'hole' if cell in puzzle.holes else 'cell'}({cell[0]},{cell[1]})." for cell in puzzle.board.positions
        )
    else:
        yield f"cell(1..{puzzle.rows},1..{puzzle.cols})."


def _data_facts(puzzle: Puzzle, params: Mapping[str, Value], left_out: Collection[Spot]) -> Iterator[str]:
    for key, value in params.items():
        yield f"param({_name(key)},{_term(value)})."
        if not isinstance(value, str) and value * 2 % 1 == 0 and abs(value) < 2**30:
            yield f"param_halves({_name(key)},{int(value * 2)})."
    for name, layer in puzzle.layers.items():
        for (row, col), text in layer.items():
            if (row, col, name) not in left_out and (row, col) not in puzzle.holes:
                yield f"layer({_name(name)},{row},{col},{_term(value_of(text))})."
    for spot, text in puzzle.outside.items():
        if spot not in left_out:
            yield f"outside({spot.name},{spot.line},{_term(value_of(text))})."


def cell_facts(name: str, cells: Iterable[Cell]) -> str:
    return "".join(f"{name}({row},{col})." for row, col in cells)


def value_of(text: str) -> int | str:
    """Of a mark or an outside clue."""
    number = param_value(text)
    return number if isinstance(number, int) else text


def clue_facts(puzzle: Puzzle) -> Iterator[str]:
    """The clues in the vocabulary of rule files. The rules derive these, so they are only for people."""
    for (row, col), text in puzzle.clues.items():
        items = enumerate(puzzle.conventions.alphabet.items(text), 1)
        yield " ".join((f"clue({row},{col}).", *(f"clue_item({row},{col},{i},{_term(item)})." for i, item in items)))


@lru_cache(maxsize=4096)
def text_facts(text: str, alphabet: Alphabet) -> str:
    return " ".join(f'text_item("{text}",{index},{_term(item)}).' for index, item in enumerate(alphabet.items(text), 1))


@cache
def pattern_facts() -> str:
    """Each ring pattern with its runs, tallied as asp/clues/fits.lp tallies a clue."""
    return "\n".join(
        f"pattern({sum(10 ** (length - 1) for length in ring_runs(pattern))},{','.join(map(str, pattern))})."
        for pattern in ring_patterns()
    )


def offer_facts(offers: Offers) -> Iterator[str]:
    for spot, texts in offers.items():
        if isinstance(spot, Extra):
            yield from (f"on_offer(({spot.row},{spot.col},{_name(spot.name)}),{_term(value_of(t))})." for t in texts)
        else:
            yield from (f'on_offer(({spot[0]},{spot[1]}),"{text}").' for text in texts)


def offered_clues(offers: Offers) -> Iterable[str]:
    return (text for spot, texts in offers.items() if not isinstance(spot, Extra) for text in texts)


def _term(value: Value) -> str:
    if isinstance(value, int):
        return str(value)
    escaped = str(value).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + re.sub("[\x00\ud800-\udfff]", "?", escaped) + '"'


def _name(key: str) -> str:
    return key if re.fullmatch("[a-z][a-z0-9_]*", key) and key != "not" else _term(key)
