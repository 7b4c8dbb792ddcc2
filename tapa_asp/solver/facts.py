"""A puzzle as ASP facts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby, product

from ..model.board import Cell
from ..model.clues import Alphabet, ring_patterns, ring_runs
from ..model.forms import parts_of
from ..model.items import SIDES, Item, Spot
from ..model.puzzle import PLACES_LAYER, Conventions, Puzzle, Value, param_value
from ..model.tokens import Spelling


def puzzle_facts(puzzle: Puzzle, params: Mapping[str, Value], with_holes: bool = True) -> Iterator[str]:
    yield from board_facts(puzzle, params, with_holes)
    for (row, col), text in puzzle.clues.items():
        yield f'clue_text({row},{col},"{text}").'
    for (row, col), shaded in puzzle.givens.items():
        yield f"given_{'black' if shaded else 'white'}({row},{col})."


def board_facts(puzzle: Puzzle, params: Mapping[str, Value], with_holes: bool = True) -> Iterator[str]:
    """All but the clues and givens in its cells."""
    board, conventions = puzzle.board, puzzle.conventions
    yield f"rows({board.rows}). cols({board.cols})." + f" grid_width({puzzle.cols})." * (board.grids > 1)
    if holes := board.holes:
        rows = (product([row], range(1, board.cols + 1)) for row in range(1, board.rows + 1))
        runs = (pair for row in rows for pair in groupby(row, holes.__contains__) if with_holes or not pair[0])
        yield " ".join(_run_facts("hole" if is_hole else "cell", list(run)) for is_hole, run in runs)
    else:
        yield f"cell(1..{puzzle.rows},1..{puzzle.cols})."
    for key, value in params.items():
        yield f"param({_name(key)},{_term(value)})."
        if not isinstance(value, str) and value * 2 % 1 == 0 and abs(value) < 2**30:
            yield f"param_halves({_name(key)},{int(value * 2)})."
    for name, layer in puzzle.layers.items():
        for (row, col), text in layer.items():
            if (row, col) not in holes and name != PLACES_LAYER:
                yield f"layer({_name(name)},{row},{col},{_term(item_value(name, text, conventions))})."
    for spot, text in puzzle.outside.items():
        yield f"outside({spot.name},{spot.line},{_term(item_value(spot.name, text, conventions))})."
    for name, paths in puzzle.paths.items():
        for number, cells in enumerate(paths, 1):
            yield " ".join(f"path({name},{number},{i},{row},{col})." for i, (row, col) in enumerate(cells, 1))
    yield from _formed_facts(puzzle) if conventions.forms else ()


def _run_facts(name: str, run: list[Cell]) -> str:
    """Of cells side by side."""
    (row, first), (_, last) = run[0], run[-1]
    return f"{name}({row},{first}..{last})." if last > first else f"{name}({row},{first})."


def _formed_facts(puzzle: Puzzle) -> Iterator[str]:
    for name, form in puzzle.conventions.forms.items():
        spelling = Spelling(form, puzzle.conventions.alphabet)
        tokens = [item.value for item in puzzle.items if item.kind == name]
        if name in puzzle.params and name not in SIDES:
            tokens += (words := spelling.words(puzzle.params[name]))
            items = map(spelling.value, words) if form.is_list else spelling.parts(words[0])
            yield " ".join(f"param_item({name},{i},{_term(item)})." for i, item in enumerate(items, 1))
        yield from (token_facts(spelling, token) for token in dict.fromkeys(tokens))


def token_facts(spelling: Spelling, token: str) -> str:
    return _numbered("token_part", spelling.value(token), spelling.parts(token))


def _numbered(name: str, key: Value, values: Iterable[Value]) -> str:
    return " ".join(f"{name}({_term(key)},{index},{_term(value)})." for index, value in enumerate(values, 1))


def cell_facts(name: str, cells: Iterable[Cell]) -> str:
    return "".join(f"{name}({row},{col})." for row, col in cells)


def item_value(kind: str, text: str, conventions: Conventions) -> int | str:
    """Of an item that is no cell's clue."""
    if spelling := conventions.spelling(kind):
        return spelling.value(text)
    number = param_value(text)
    return number if isinstance(number, int) else text


def clue_facts(puzzle: Puzzle) -> Iterator[str]:
    """The clues in the vocabulary of rule files. The rules derive these, so they are only for people."""
    for (row, col), text in puzzle.clues.items():
        items = enumerate(puzzle.conventions.alphabet.items(text), 1)
        yield " ".join((f"clue({row},{col}).", *(f"clue_item({row},{col},{i},{_term(item)})." for i, item in items)))


@lru_cache(maxsize=4096)
def text_facts(text: str, alphabet: Alphabet) -> str:
    lists = alphabet.lists(text)
    facts = [_numbered(name, text, items) for name, items in zip(("text_item", "text_second"), lists, strict=False)]
    facts += [_numbered("token_part", x, parts_of(str(x))) for items in lists for x in items if alphabet.form]
    return " ".join(facts)


@cache
def pattern_facts() -> str:
    """Each ring pattern with its runs, tallied as asp/clues/fits.lp tallies a clue."""
    return "\n".join(
        f"pattern({sum(10 ** (length - 1) for length in ring_runs(pattern))},{','.join(map(str, pattern))})."
        for pattern in ring_patterns()
    )


def offer_terms(item: Item, conventions: Conventions) -> tuple[Spot, Value]:
    """The arguments of its on_offer/2 and placed/2."""
    return item.spot, item_value(item.kind, item.value, conventions) if item.is_extra else item.value


def offer_fact(item: Item, conventions: Conventions) -> str:
    ((row, col, *kind), value), spelling = offer_terms(item, conventions), conventions.spelling(item.kind)
    parts = token_facts(spelling, item.value) if spelling else ""
    return f"on_offer(({row},{col}{f',{_name(item.kind)}' if kind else ''}),{_term(value)}).{parts}"


def _term(value: Value) -> str:
    if isinstance(value, int):
        return str(value)
    escaped = str(value).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + re.sub("[\x00\ud800-\udfff]", "?", escaped) + '"'


def _name(key: str) -> str:
    return key if re.fullmatch("[a-z][a-z0-9_]*", key) and key != "not" else _term(key)
