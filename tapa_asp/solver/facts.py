"""Writes a puzzle as ASP facts. docs/vocabulary.md says what they mean."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby

from ..model.board import Board, Cell
from ..model.clues import Alphabet, ring_patterns, ring_runs
from ..model.forms import parts_of
from ..model.items import SIDES, Item, Spot
from ..model.marks import Mark
from ..model.puzzle import PLACES_LAYER, Conventions, Puzzle, Value, is_plain_name, param_value
from ..model.tokens import Spelling

# clingo's integers have 32 bits, and param_halves/2 doubles a value.
_LARGEST_TO_DOUBLE = 2**30 - 1


def puzzle_facts(puzzle: Puzzle, params: Mapping[str, Value], with_holes: bool = True) -> Iterator[str]:
    """Yield all of the puzzle but its given marks. A caller may leave out hole/2, which can have thousands of facts."""
    yield from board_facts(puzzle, params, with_holes)
    for (row, col), text in puzzle.clues.items():
        yield f'clue_text({row},{col},"{text}").'
    for (row, col), is_shaded in puzzle.givens.items():
        yield f"given_{'black' if is_shaded else 'white'}({row},{col})."


def given_mark_facts(marks: Mapping[Mark, bool]) -> Iterator[str]:
    for mark, holds in marks.items():
        yield f"{'given_mark' if holds else 'ruled_out_mark'}({mark})."


def board_facts(puzzle: Puzzle, params: Mapping[str, Value], with_holes: bool = True) -> Iterator[str]:
    """Yield all of the puzzle but the clues and givens in its cells."""
    board = puzzle.board
    conventions = puzzle.conventions
    size = f"rows({board.rows}). cols({board.cols})."
    yield size if board.grids == 1 else f"{size} grid_width({puzzle.cols})."
    if board.holes:
        yield " ".join(_cells_and_holes(board, with_holes))
    else:
        yield f"cell(1..{board.rows},1..{board.cols})."
    yield from _parameter_facts(params)
    for name, layer in puzzle.layers.items():
        for (row, col), text in layer.items():
            if (row, col) not in board.holes and name != PLACES_LAYER:
                yield f"layer({_name(name)},{row},{col},{_term(item_value(name, text, conventions))})."
    for spot, text in puzzle.outside.items():
        yield f"outside({spot.name},{spot.line},{_term(item_value(spot.name, text, conventions))})."
    for name, paths in puzzle.paths.items():
        for number, cells in enumerate(paths, 1):
            yield " ".join(f"path({name},{number},{step},{row},{col})." for step, (row, col) in enumerate(cells, 1))
    yield from _facts_of_forms(puzzle)


def _cells_and_holes(board: Board, with_holes: bool) -> Iterator[str]:
    """Yield one fact for each stretch of cells, or of holes, in a row."""
    for row in range(1, board.rows + 1):
        positions = [(row, col) for col in range(1, board.cols + 1)]
        for are_holes, stretch in groupby(positions, board.holes.__contains__):
            if are_holes and not with_holes:
                continue
            cols = [col for _, col in stretch]
            span = f"{cols[0]}..{cols[-1]}" if len(cols) > 1 else cols[0]
            yield f"{'hole' if are_holes else 'cell'}({row},{span})."


def _parameter_facts(params: Mapping[str, Value]) -> Iterator[str]:
    for key, value in params.items():
        yield f"param({_name(key)},{_term(value)})."
        if not isinstance(value, str) and abs(value) <= _LARGEST_TO_DOUBLE and float(2 * value).is_integer():
            yield f"param_halves({_name(key)},{int(2 * value)})."


def _facts_of_forms(puzzle: Puzzle) -> Iterator[str]:
    """Yield param_item/3 and token_part/3, for the sides, layers and parameters that have a form."""
    for name, form in puzzle.conventions.forms.items():
        spelling = Spelling(form, puzzle.conventions.alphabet)
        tokens = [item.value for item in puzzle.items if item.kind == name]
        if name in puzzle.params and name not in SIDES:
            words = spelling.words(puzzle.params[name])
            tokens += words
            items = map(spelling.value, words) if form.is_list else spelling.parts(words[0])
            yield " ".join(f"param_item({name},{index},{_term(item)})." for index, item in enumerate(items, 1))
        for token in dict.fromkeys(tokens):
            yield token_facts(spelling, token)


def token_facts(spelling: Spelling, token: str) -> str:
    """Return the facts of token_part/3 for one token."""
    return _numbered("token_part", spelling.value(token), spelling.parts(token))


def cell_facts(name: str, cells: Iterable[Cell]) -> str:
    """Return a fact of the predicate name/2 for each cell."""
    return "".join(f"{name}({row},{col})." for row, col in cells)


def clue_facts(puzzle: Puzzle) -> Iterator[str]:
    """Yield the clues in the vocabulary of rule files. The rules derive these, so they are only for people."""
    for (row, col), text in puzzle.clues.items():
        items = puzzle.conventions.alphabet.items(text)
        item_facts = [f"clue_item({row},{col},{index},{_term(item)})." for index, item in enumerate(items, 1)]
        yield " ".join([f"clue({row},{col}).", *item_facts])


@lru_cache(maxsize=4096)
def text_facts(text: str, alphabet: Alphabet) -> str:
    """Return the items of a clue's text. All clues with that text share them."""
    lists = alphabet.lists(text)
    found = [_numbered(name, text, items) for name, items in zip(("text_item", "text_second"), lists, strict=False)]
    if alphabet.form:
        found += [_numbered("token_part", item, parts_of(str(item))) for items in lists for item in items]
    return " ".join(found)


@cache
def pattern_facts() -> str:
    """Return each shading of a ring, with its runs as the number that asp/clues/fits.lp makes of a clue."""
    found = []
    for pattern in ring_patterns():
        runs = sum(10 ** (length - 1) for length in ring_runs(pattern))
        found.append(f"pattern({runs},{','.join(map(str, pattern))}).")
    return "\n".join(found)


def candidate_terms(item: Item, conventions: Conventions) -> tuple[Spot, Value]:
    """Return the arguments of an item's atoms of candidate/2 and placed/2."""
    value = item_value(item.kind, item.value, conventions) if item.is_extra else item.value
    return item.spot, value


def candidate_facts(item: Item, conventions: Conventions) -> str:
    """Return the facts that let a query place this item."""
    _, value = candidate_terms(item, conventions)
    row, col = item.cell
    spot = f"({row},{col},{_name(item.kind)})" if item.is_extra else f"({row},{col})"
    fact = f"candidate({spot},{_term(value)})."
    spelling = conventions.spelling(item.kind)
    return fact + token_facts(spelling, item.value) if spelling else fact


def item_value(kind: str, text: str, conventions: Conventions) -> int | str:
    """Return what the rules see of an outside clue, or of an entry of a layer."""
    if spelling := conventions.spelling(kind):
        return spelling.value(text)
    number = param_value(text)
    return number if isinstance(number, int) else text


def _numbered(name: str, key: Value, values: Iterable[Value]) -> str:
    return " ".join(f"{name}({_term(key)},{index},{_term(value)})." for index, value in enumerate(values, 1))


def _term(value: Value) -> str:
    """Write a whole number as it is, and anything else as a string, so that a user's text stays text."""
    if isinstance(value, int):
        return str(value)
    escaped = str(value).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    # clingo can hold neither a null character nor half of a surrogate pair.
    return '"' + re.sub("[\x00\ud800-\udfff]", "?", escaped) + '"'


def _name(key: str) -> str:
    """Write the name of a parameter or a layer as a constant, or as a string if it cannot be one."""
    return key if is_plain_name(key) and key != "not" else _term(key)
