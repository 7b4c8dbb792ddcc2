"""A puzzle as ASP facts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from ..model.board import Cell
from ..model.clues import Alphabet, ring_patterns, ring_runs
from ..model.items import Item, Spot
from ..model.puzzle import Puzzle, Value, param_value


def puzzle_facts(puzzle: Puzzle, params: Mapping[str, Value]) -> Iterator[str]:
    yield from board_facts(puzzle, params)
    for (row, col), text in puzzle.clues.items():
        yield f'clue_text({row},{col},"{text}").'
    for (row, col), shaded in puzzle.givens.items():
        yield f"given_{'black' if shaded else 'white'}({row},{col})."


def board_facts(puzzle: Puzzle, params: Mapping[str, Value]) -> Iterator[str]:
    """All but the clues and givens in its cells."""
    yield f"rows({puzzle.rows}). cols({puzzle.cols})."
    if holes := puzzle.holes:
        yield " ".join(f"{'hole' if (r, c) in holes else 'cell'}({r},{c})." for r, c in puzzle.board.positions)
    else:
        yield f"cell(1..{puzzle.rows},1..{puzzle.cols})."
    for key, value in params.items():
        yield f"param({_name(key)},{_term(value)})."
        if not isinstance(value, str) and value * 2 % 1 == 0 and abs(value) < 2**30:
            yield f"param_halves({_name(key)},{int(value * 2)})."
    for name, layer in puzzle.layers.items():
        for (row, col), text in layer.items():
            if (row, col) not in holes:
                yield f"layer({_name(name)},{row},{col},{_term(_value(text))})."
    for spot, text in puzzle.outside.items():
        yield f"outside({spot.name},{spot.line},{_term(_value(text))})."


def cell_facts(name: str, cells: Iterable[Cell]) -> str:
    return "".join(f"{name}({row},{col})." for row, col in cells)


def _value(text: str) -> int | str:
    """Of an item that is no cell's clue."""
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


def offer_terms(item: Item) -> tuple[Spot, Value]:
    """The arguments of its on_offer/2 and placed/2."""
    return item.spot, _value(item.value) if item.is_extra else item.value


def offer_fact(item: Item) -> str:
    (row, col, *kind), value = offer_terms(item)
    return f"on_offer(({row},{col}{f',{_name(item.kind)}' if kind else ''}),{_term(value)})."


def _term(value: Value) -> str:
    if isinstance(value, int):
        return str(value)
    escaped = str(value).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + re.sub("[\x00\ud800-\udfff]", "?", escaped) + '"'


def _name(key: str) -> str:
    return key if re.fullmatch("[a-z][a-z0-9_]*", key) and key != "not" else _term(key)
