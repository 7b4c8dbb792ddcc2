"""Refuses a puzzle whose board, outside clues, tokens or paths are not what its rule files declare."""

from collections.abc import Sequence

from ...model.board import cell_name
from ...model.errors import InputError
from ...model.given_marks import GIVEN_MARKS, complaint, read_literal
from ...model.items import EDGE_LAYERS, SIDES, Extra, spots_of
from ...model.marks import terms_in
from ...model.messages import Place, quoted
from ...model.phrases import listed, plural
from ...model.puzzle import Puzzle, param_value, side_tokens
from ...model.tokens import Spelling, cell_called, path_words
from ..vocabulary import OUTSIDE, PARAM_ITEM, PATH
from .rule_set import RuleSet

# Once this hook is changed, a mark on the outer edge may lie between two cells, as on a torus.
_HOOK_ACROSS = {"right_edge": "next_col", "bottom_edge": "next_row"}


def refuse_malformed_input(puzzle: Puzzle, rules: RuleSet) -> None:
    """Raise an error for the first fault, with its place in the puzzle or the rule file."""
    _check_board(puzzle, rules)
    if OUTSIDE in rules.words_used:
        _check_sides(puzzle)
    _check_forms(puzzle)
    _check_paths(puzzle)
    if puzzle.conventions.answers:
        _check_given_marks(puzzle)
    if rules.placeables:
        _check_placed_items(puzzle, rules)
    _check_declarations(puzzle, rules)


def _check_board(puzzle: Puzzle, rules: RuleSet) -> None:
    for variant in rules.variants:
        if puzzle.holes and "rectangle" in variant.needs:
            reason = f"the variant {variant.name} needs a full rectangle, but {cell_name(min(puzzle.holes))} is a hole."
            raise InputError(reason, puzzle.origin.place())


def _check_sides(puzzle: Puzzle) -> None:
    for side in SIDES:
        if side not in puzzle.params:
            continue
        found = len(side_tokens(puzzle.params[side]))
        expected = len(spots_of(side, puzzle.board))
        if found != expected:
            line = "row" if side in ("left", "right") else "column"
            advice = f"Expected {expected}: one for each {line}, with . for none."
            raise InputError(f"'{side}:' has {plural(found, 'token')}. {advice}", puzzle.origin.place(side))


def _check_forms(puzzle: Puzzle) -> None:
    for name, form in puzzle.conventions.forms.items():
        spelling = Spelling(form, puzzle.conventions.alphabet)
        for item in puzzle.items:
            if item.kind == name and spelling.read(item.value) is None:
                reason = f"found {quoted(item.value)} at {item.spot}. Expected {spelling}."
                raise InputError(reason, puzzle.origin.place_in(name, cell_name(item.cell)))
        if name in puzzle.params and name not in SIDES:
            for word in spelling.words(puzzle.params[name]):
                if spelling.read(word) is None:
                    reason = f"found {quoted(word)} in '{name.replace('_', '-')}:'. Expected {spelling}."
                    raise InputError(reason, puzzle.origin.place(name))


def _check_paths(puzzle: Puzzle) -> None:
    for name in puzzle.conventions.paths:
        for number, words in enumerate(path_words(puzzle.params.get(name, "")), 1):
            _check_path(puzzle, name, words, puzzle.origin.place_in(name, str(number)))


def _check_path(puzzle: Puzzle, name: str, words: Sequence[str], place: Place) -> None:
    board = puzzle.board
    for word in words:
        cell = cell_called(word)
        if cell is None:
            raise InputError(f"found {quoted(word)} in a {name}. Expected cells, as in r1c1 r1c2.", place)
        if not board.has(cell):
            where = "a hole" if cell in board.holes else f"outside the {puzzle.rows}x{puzzle.cols} grid"
            raise InputError(f"this {name} passes {cell_name(cell)}, which is {where}.", place)
    if len(words) < 2:
        raise InputError(f"this {name} has {plural(len(words), 'cell')}. Expected two or more.", place)


def _check_given_marks(puzzle: Puzzle) -> None:
    board = puzzle.board
    given = puzzle.given_marks
    place = puzzle.origin.place(GIVEN_MARKS)
    for literal in terms_in(puzzle.params.get(GIVEN_MARKS, "")):
        if reason := complaint(literal, puzzle.conventions.answers, board):
            raise InputError(reason, place)
        mark, holds = read_literal(literal)
        if given[mark] != holds:
            raise InputError(f"{mark} is both given and ruled out. Expected only one of these.", place)


def _check_placed_items(puzzle: Puzzle, rules: RuleSet) -> None:
    """Check the sides and layers of `%@ place:`. Any other layer may hold anything."""
    spots = {spot for name in rules.placeables for spot in spots_of(name, puzzle.board)}
    for item in puzzle.items:
        spot = item.spot
        if not isinstance(spot, Extra) or spot.name not in rules.placeables:
            continue
        place = puzzle.origin.place(spot.name)
        if spot.name in EDGE_LAYERS and spot not in spots and _HOOK_ACROSS[spot.name] not in rules.changes:
            raise InputError(f"the mark {quoted(item.value)} at {spot} is on no edge between two cells.", place)
        if spot.name in puzzle.conventions.forms:
            continue
        if expected := _expected_instead(item.value, rules.placeables[spot.name]):
            raise InputError(f"found {quoted(item.value)} at {spot}. Expected {expected}, or . for none.", place)


def _expected_instead(text: str, values: Sequence[str]) -> str | None:
    """Return what should stand in place of the text, or None if it is fine. Among numbers, any whole one will do."""
    if all(value.isdigit() for value in values):
        is_number = text.isdigit() and isinstance(param_value(text), int)
        return None if is_number else "a whole number"
    return None if text in values else listed(values, joiner="or")


def _check_declarations(puzzle: Puzzle, rules: RuleSet) -> None:
    """Without its header line, a rule that reads a path or the items of a parameter would silently see nothing."""
    for parsed, atom in rules.atoms(PATH, PARAM_ITEM):
        if atom.key is None or atom.signature in parsed.may_be_undefined:
            continue
        if atom.signature == PATH and atom.key not in puzzle.conventions.paths:
            raise parsed.error(f"{atom.key} is not declared. Add the line: %@ path: {atom.key}", atom.term)
        if atom.signature == PARAM_ITEM and atom.key not in puzzle.conventions.forms:
            raise parsed.error(f"{atom.key} is not declared. Add the line: %@ entry: {atom.key}, FORM", atom.term)
