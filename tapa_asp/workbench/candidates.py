"""Lists what a setter could type on a board: all of an input where that is finite and small, and else a sample."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, islice, product
from math import comb, prod
from string import digits
from typing import NamedTuple

from ..model.clues import Alphabet
from ..model.forms import Form, Piece
from ..model.items import CLUE, EDGE_LAYERS, SIDES, Item, clue, spots_of
from ..model.puzzle import HOLE
from ..rules.vocabulary import LAYER
from ..setter.clue_texts import are_read_off, clue_texts
from ..setter.true_clues import TrueClues
from ..solver.grounding import OverBudget
from ..solver.problem import Problem
from .inputs import CLUE_TEXTS, HOLES, TOKENS, Input
from .open_puzzle import UNSET, Setting
from .readers import Reader, number_text

# Each text is a candidate in each cell. This many are enough for five items, or for four with three more symbols.
_MOST_TEXTS = 2100
# A clue that is read off a solution may be any word, so only this many are taken from each cell.
_TRUE_CLUES_PER_CELL = 12
_CONFLICTS_PER_TRUE_CLUE = 2000
# An input that may be any number is tried with those below this one.
_SMALL_NUMBERS = 10
# It is tried with these too. A longer number could be the end of an interval, which would take long to ground.
_NAMED_NUMBER = r"\b[0-9]{1,2}\b"
# Unless a rule file changes one of these, each item of a clue needs a run of its own in a ring of 8.
_MEANING_OF_CLUES = {"clues", "met", "means", "means_alone", "crossed_out", "ring_length"}
_RING_LENGTH = 8


class Texts(NamedTuple):
    """These are texts to try for one input."""

    texts: frozenset[str]
    is_complete: bool


class Candidates:
    """These are the puzzles to try in the search for an answer that `one` accepts and `other` refuses.

    Givens are not among them. No rule file can read a given, so it rules out the same answers on both sides.
    """

    def __init__(self, one: Reader, other: Reader, problem: Problem, *, is_board_fixed: bool) -> None:
        """The problem is that of `one`."""
        self._one = one
        self._other = other
        self._problem = problem
        self._puzzle = one.puzzle
        self._complete_parameters: set[str] = set()
        self._complete_items: set[str] = set()
        self.sampled_parameters: set[Input] = set()
        self._covers_holes = is_board_fixed or not one.takes_holes or self._can_choose_holes()
        self.has_holes = self._covers_holes and one.takes_holes and not is_board_fixed
        settings = self._settings()
        self.settings = list(one.read_settings(settings))
        self.is_empty = {x.name for x in self.settings} != {x.name for x in settings}
        """No value of some parameter suits this board, so `one` reads no puzzle on it."""
        self.extras = self._extras()

    def is_covered(self, read: Input) -> bool:
        """Tell whether the user has fixed this input, or else all of its values are candidates."""
        puzzle = self._puzzle
        if read == CLUE_TEXTS:
            return self._covers_clues
        if read == HOLES:
            return self._covers_holes
        if read == TOKENS:
            return not (self._has_open_tokens(self._one) or self._has_open_tokens(self._other))
        if read.kind == "parameter":
            return read.name in self._complete_parameters or self._is_fixed(read.name, puzzle.params)
        if read.kind == "path":
            return self._is_fixed(read.name, puzzle.params)
        fixed = puzzle.layers if read.kind == "layer" else puzzle.params
        return read.name in self._complete_items or self._is_fixed(read.name, fixed)

    def read_differently(self) -> set[Input]:
        """Return the inputs of which `other` may refuse, or read in another way, a value that is no candidate."""
        inputs = set()
        if self._one.alphabet != self._other.alphabet and not self._covers_clues:
            inputs.add(CLUE_TEXTS)
        if not self._covers_holes and not (self._other.takes_holes and self._agree_on_holes()):
            inputs.add(HOLES)
        settled = self._complete_parameters | self._complete_items
        present = [*self._puzzle.params, *self._puzzle.layers]
        for name in (self._one.declared_names | self._other.declared_names) - settled:
            if not (self._is_fixed(name, present) or self._is_read_alike(name)):
                inputs.add(Input("header", name))
        return inputs

    def clues(self, texts: Iterable[str]) -> list[Item]:
        """Return a clue with each of these texts for each cell."""
        return [clue(cell, text) for text in sorted(texts) for cell in self._puzzle.clue_cells]

    @cached_property
    def usual_texts(self) -> list[str]:
        """Return the clues that `generate` may write, or another one if it lists none."""
        return clue_texts(self._problem) or sorted(self._typable_texts)[:1]

    @cached_property
    def likely_texts(self) -> frozenset[str]:
        """Return the usual clues, the classic ones with `?`, and each symbol alone. Most differences need no more."""
        alphabet = self._one.alphabet
        return _vague_texts(alphabet).union(self.usual_texts, alphabet.symbols) & self.all_texts

    @cached_property
    def all_texts(self) -> frozenset[str]:
        """Return every clue that `one` might accept, or a sample of them if they are too many."""
        alphabet = self._one.alphabet
        if _typable_clues(alphabet).is_complete:
            return self._typable_texts
        numbered = [f"{sign}{number}" for _, sign in alphabet.signs for number in self._numbers]
        sample = [*self.usual_texts, *self._true_clues(), *numbered]
        return self._typable_texts | _normal_spellings(sample, alphabet)

    @cached_property
    def _typable_texts(self) -> frozenset[str]:
        alphabet = self._one.alphabet
        texts = _typable_clues(alphabet).texts
        if alphabet != self._other.alphabet:
            texts |= frozenset(filter(alphabet.read, _typable_clues(self._other.alphabet).texts))
        if alphabet.is_terse and self._one.rules.changes.isdisjoint(_MEANING_OF_CLUES):
            # Between neighbours that are not joined, one run may end and the next start with no gap.
            gap = 0 if "joined" in self._one.rules.changes else 1
            return _fitting_texts(texts, alphabet, gap)
        return texts

    @cached_property
    def _covers_clues(self) -> bool:
        one = self._one.alphabet
        other = self._other.alphabet
        if not _typable_clues(one).is_complete:
            return False
        # A clue such as 12 has other spellings, such as 2,1, and only alphabets of one kind agree on those.
        return one == other or (one.is_terse and other.is_terse and self._are_distinct(CLUE, self._typable_texts))

    @cached_property
    def _numbers(self) -> list[str]:
        """Return a sample of numbers: the small ones, and those next to a number that a rule of the user names."""
        numbers = {*range(_SMALL_NUMBERS), len(self._puzzle.cells)}
        for file in (*self._one.rules.files, *self._other.rules.files):
            if not file.shipped:
                for named in map(int, re.findall(_NAMED_NUMBER, file.code.text)):
                    numbers.update((max(named - 1, 0), named, named + 1))
        return [str(number) for number in sorted(numbers)]

    def _true_clues(self) -> set[str]:
        texts: set[str] = set()
        if are_read_off(self._problem):
            cells = self._puzzle.clue_cells
            true_clues = TrueClues(self._problem.lenient, cells)
            for cell in cells:
                with suppress(OverBudget):
                    found = true_clues.texts(cell, [cell], _CONFLICTS_PER_TRUE_CLUE)
                    texts.update(islice(found, _TRUE_CLUES_PER_CELL))
        return texts

    def _are_distinct(self, kind: str, texts: Iterable[str]) -> bool:
        """Tell whether both sides agree on which of these texts are spellings of the same item."""
        items = [Item((1, 1), kind, text) for text in texts]
        pairs = {(self._one.read_item(item), self._other.read_item(item)) for item in items}
        own = [first for first, _ in pairs if first]
        theirs = [second for first, second in pairs if first and second]
        return len(own) == len(set(own)) and len(theirs) == len(set(theirs))

    def _can_choose_holes(self) -> bool:
        """An #external exists wherever its condition might hold, so it would stay in a cell that is cut out."""
        externals_see_cells = any(("cell", 2) in side.rules.below_externals for side in (self._one, self._other))
        return not externals_see_cells and self._agree_on_holes()

    def _agree_on_holes(self) -> bool:
        """A rule file may take the sign of a hole for a clue."""
        return HOLE not in self._one.alphabet.symbols + self._other.alphabet.symbols

    def _is_fixed(self, name: str | None, present: Collection[str | None]) -> bool:
        is_placed = name in self._one.rules.placeables or name in self._other.rules.placeables
        return name in present and not is_placed

    def _is_read_alike(self, name: str) -> bool:
        own = self._one.declaration(name)
        theirs = self._other.declaration(name)
        if not theirs.is_mentioned:
            return True
        if theirs.form and theirs.form.is_clue and self._one.alphabet != self._other.alphabet:
            return False
        return own._replace(is_read=True) == theirs._replace(is_read=True)

    def _has_open_tokens(self, side: Reader) -> bool:
        present = [*self._puzzle.params, *self._puzzle.layers]
        has_open_entries = any(not self._is_fixed(name, present) for name in side.puzzle.conventions.forms)
        return has_open_entries or side.alphabet.form is not None

    def _settings(self) -> list[Setting]:
        sides = (self._one, self._other)
        names = self._one.parameter_names | self._other.parameter_names
        settings = []
        for name in sorted(names):
            if all(name in side.parameter_names or not side.declaration(name).is_mentioned for side in sides):
                values = self._parameter_values(name)
                settings += [Setting(name, text) for text in (UNSET, *sorted(values.texts))]
                if values.is_complete:
                    self._complete_parameters.add(name)
                else:
                    self.sampled_parameters.add(Input("parameter", name))
        return settings

    def _parameter_values(self, name: str) -> Texts:
        own = self._one.listed_values(name)
        texts = {*(own or ()), *(self._other.listed_values(name) or ())}
        declaration = self._one.declaration(name)
        theirs = self._other.declaration(name)
        if own is None:
            texts.update(self._numbers)
            for parameter in theirs.parameters - declaration.parameters:
                if parameter.bounds:
                    low, high = self._other.bounds(parameter)
                    texts.update(map(number_text, (low - 1, high + 1)))
        # One of a list of words may be typed in any letter case, which the other side might tell apart.
        case_matters = declaration.has_choices and theirs.is_mentioned and not theirs.has_choices
        return Texts(frozenset(texts), own is not None and not case_matters)

    def _extras(self) -> list[Item]:
        """Return the outside clues and marks that either side places or reads, unless the user fixed them."""
        puzzle = self._puzzle
        taken = {item.spot for item in puzzle.items}
        items = []
        for kind in sorted(self._open_kinds()):
            values = self._extra_values(kind)
            if values.is_complete:
                self._complete_items.add(kind)
            for spot in spots_of(kind, puzzle.board):
                # Layers belong to the first grid.
                if spot not in taken and (kind in SIDES or spot.col <= puzzle.cols):
                    items += [spot.holding(text) for text in sorted(values.texts)]
        return [item for item in items if self._one.read_item(item)]

    def _open_kinds(self) -> set[str]:
        sides = (self._one, self._other)
        kinds = {kind for side in sides for kind in side.rules.placeables}
        # An #external would exist wherever an entry of a layer might stand.
        if not any(LAYER in side.rules.below_externals for side in sides):
            read = self._one.sides_and_layers | self._other.sides_and_layers
            kinds |= read.difference(self._puzzle.params, self._puzzle.layers)
        return kinds

    def _extra_values(self, kind: str) -> Texts:
        own = self._one.declaration(kind)
        theirs = self._other.declaration(kind)
        texts = frozenset([*self._one.rules.placeables.get(kind, ()), *self._other.rules.placeables.get(kind, ())])
        is_complete = bool(own.placed_symbols)
        if own.form:
            tokens = _tokens(own.form)
            is_complete = tokens.is_complete
            if is_complete or not texts:
                texts |= tokens.texts
        elif not is_complete:
            texts = texts.union(self._numbers)
        both_list_symbols = bool(own.placed_symbols and theirs.placed_symbols) and own.is_side == theirs.is_side
        is_read_alike = both_list_symbols or self._is_read_alike(kind)
        # A mark may also stand on the outer edge if the grid wraps, or if no `%@ place:` line says otherwise.
        wraps = not self._one.rules.changes.isdisjoint({"next_row", "next_col"})
        has_more_spots = kind in EDGE_LAYERS and (wraps or kind not in self._one.rules.placeables)
        return Texts(texts, is_complete and is_read_alike and not has_more_spots and self._are_distinct(kind, texts))


@lru_cache(maxsize=8)
def _typable_clues(alphabet: Alphabet) -> Texts:
    """Return every clue of an alphabet, or else a sample that has the classic ones with and without `?`."""
    if alphabet.is_terse:
        items = sorted({*"12345678?", *alphabet.symbols})
        if comb(len(items) + alphabet.most_items, alphabet.most_items) <= _MOST_TEXTS:
            lengths = range(1, alphabet.most_items + 1)
            spellings = ["".join(found) for n in lengths for found in combinations_with_replacement(items, n)]
            return Texts(_normal_spellings(["0", *spellings], alphabet), is_complete=True)
    sample = {"0", "?", *alphabet.symbols, *alphabet.classic_texts, *_vague_texts(alphabet)}
    if alphabet.form is None:
        return Texts(_normal_spellings(sample, alphabet), is_complete=False)
    tokens = _tokens(alphabet.form)
    is_complete = tokens.is_complete and not (alphabet.form.is_list or alphabet.has_two_lists)
    return Texts(_normal_spellings(sample | tokens.texts, alphabet), is_complete)


@lru_cache(maxsize=8)
def _vague_texts(alphabet: Alphabet) -> frozenset[str]:
    return frozenset(alphabet.vague_texts)


def _normal_spellings(texts: Iterable[str], alphabet: Alphabet) -> frozenset[str]:
    return frozenset(filter(None, map(alphabet.read, texts)))


@lru_cache(maxsize=8)
def _fitting_texts(texts: frozenset[str], alphabet: Alphabet, gap: int) -> frozenset[str]:
    return frozenset(text for text in texts if _fits_a_ring(alphabet.items(alphabet.read(text) or text), gap))


def _fits_a_ring(items: Sequence[int | str], gap: int) -> bool:
    """Tell whether the runs of a clue, under their usual meaning, have room with this gap after each."""
    lengths = []
    for item in items:
        if item == "?":
            lengths.append(1)
        elif isinstance(item, str):
            # Any other symbol has no usual meaning.
            return False
        elif item > 0:
            lengths.append(item)
    return lengths == [_RING_LENGTH] or sum(lengths) + gap * len(lengths) <= _RING_LENGTH


def _tokens(form: Form) -> Texts:
    """Return the tokens of a form in which each number and word is one character long, as far as they are few."""
    texts: set[str] = set()
    is_complete = True
    for way in form.ways:
        options = [_characters(piece) for piece in way]
        has_long_pieces = any(piece.kind in ("number", "word", "clue") for piece in way)
        if has_long_pieces or prod(map(len, options)) > _MOST_TEXTS:
            is_complete = False
        most = _MOST_TEXTS if is_complete else _SMALL_NUMBERS
        texts.update("".join(token) for token in islice(product(*options), most))
    return Texts(frozenset(texts), is_complete)


def _characters(piece: Piece) -> Sequence[str]:
    return piece.signs or digits
