"""The header of a rule file: the `%@ key: value` comments in which it describes itself.

docs/rule-files.md explains each key. To add one, write its reader and list that in `_READERS`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...model.clues import BETWEEN_LISTS, USUAL_MOST_ITEMS, Alphabet
from ...model.errors import InputError
from ...model.forms import Form, spelt_out
from ...model.marks import Signature, parse_signature
from ...model.messages import Message, Place, did_you_mean, quoted
from ...model.phrases import listed
from ...model.puzzle import Conventions, is_declarable, key_name
from ...model.tilings import SQUARES, TILINGS
from ..vocabulary import BASE_RULES, HOOKS, OPEN, READ_ONLY, TRAITS
from .parameters import Parameter, read_parameter
from .placeables import Placeable, read_placeables, with_ranges
from .source_text import SourceText, blank

# This matches a `%@` line, together with the plain comment lines straight below it.
_HEADER_LINE = re.compile(r"^[ \t]*%@(?P<line>.*)(?P<below>(?:\n[ \t]*%(?!@).*)*)", re.MULTILINE)
# These have a meaning of their own in a .TAPA file or in ASP.
_NOT_SYMBOLS = set('.-_·#+%,;:/()"\\')
# Before a number, the signs of arithmetic cannot be taken for anything else.
_NOT_SIGNS = _NOT_SYMBOLS - set("+-/")
_LONGEST_SYMBOL_RANGE = 100
_TWO_LISTS = "two lists"
# These only steer the search. Any other option of clingo could change which solutions are found.
_SOLVER_OPTIONS = (
    "configuration",
    "heuristic",
    "dom-mod",
    "sign-def",
    "restarts",
    "restart-on-model",
    "save-progress",
    "rand-freq",
    "seed",
    "deletion",
    "init-moms",
    "no-init-moms",
    "lookahead",
    "strengthen",
    "otfs",
    "loops",
    "eq",
    "trans-ext",
    "score-res",
    "score-other",
)
# clingo would take any other value of --configuration for the name of a file.
_SOLVER_PRESETS = ("=auto", "=frumpy", "=jumpy", "=tweety", "=handy", "=crafty", "=trendy")


class Example(NamedTuple):
    """A puzzle in the comment below `%@ example:`, with what the rules should make of it."""

    place: Place
    expected: bool | int
    """True if the rules must accept its shading, False if they must reject it, or else its number of solutions."""
    text: str
    """The puzzle, at the lines and columns that it has in the rule file."""
    is_for_books: bool = False


class Header:
    """What one rule file says about itself. A bad line raises an InputError, and an unknown key gives a warning."""

    def __init__(self, source: SourceText) -> None:
        # These describe the variant.
        self.title = ""
        self.names: list[str] = []
        self.about = ""
        self.group = ""
        self.genres: dict[str, str] = {}
        """What other programs call it, by the name of their format."""
        self.says: dict[str, str] = {}
        """Its own words for the base rules that it changes."""
        self.examples: list[Example] = []

        # These say how a clue is written. `Alphabet` explains them.
        self.symbols = ""
        self.most_items = USUAL_MOST_ITEMS
        self.signs: list[tuple[str, str]] = []
        self.form: Form | None = None
        self.has_two_lists = False

        # These say what else a puzzle and its answer consist of. `Conventions` explains most of them.
        self.tiling = ""
        self.grids = 1
        self.shares_clues = False
        self.parameters: list[Parameter] = []
        self.forms: dict[str, Form] = {}
        self.paths: list[str] = []
        self.answers: dict[Signature, Place] = {}
        """The predicates whose atoms are marks, each with the line that says so."""
        self.mark_words: dict[Signature, str] = {}

        # These say what the setter's tools may place.
        self.placeables: list[Placeable] = []
        self.generate: list[str] = []

        # These say how the file goes together with others, and with clingo.
        self.with_variants: list[str] = []
        """The variants that `%@ with:` switches on together with this one."""
        self.needs: list[str] = []
        """The base rules, hooks and traits of the board that no other file may change."""
        self.solver: dict[str, str] = {}
        """The options for clingo, by the setting that each makes, since clingo refuses a repeat."""

        self.warnings: list[Message] = []
        for line in _lines_of(source):
            self._read(line, source)

    def _read(self, line: "_Line", source: SourceText) -> None:
        reader = _READERS.get(line.key.lower())
        if reader is None:
            self.warnings.append(_unknown_key_warning(line, source))
            return
        try:
            reader(self, line)
        except InputError as error:
            raise InputError(error.reason, line.place, source.line(line.place.line)) from None


def conventions_of(headers: Sequence[Header]) -> Conventions:
    """Combine what the headers declare about how a puzzle is written.

    The descriptions, the base rules and the defaults are left empty, since they take more than the headers.
    """
    answers: list[Signature] = []
    forms: dict[str, Form] = {}
    paths: list[str] = []
    mark_words: dict[Signature, str] = {}
    for header in headers:
        answers += header.answers.keys()
        forms.update(header.forms)
        paths += header.paths
        mark_words.update(header.mark_words)
    return Conventions(
        alphabet=_alphabet_of(headers),
        tiling=_tiling_of(headers),
        answers=tuple(answers),
        forms=forms,
        paths=tuple(dict.fromkeys(paths)),
        grids=max((header.grids for header in headers), default=1),
        shares_clues=any(header.shares_clues for header in headers),
        mark_words=mark_words,
    )


def _alphabet_of(headers: Sequence[Header]) -> Alphabet:
    symbols = "".join(header.symbols for header in headers)
    signs: dict[str, str] = {}
    for header in headers:
        signs.update(header.signs)
    forms = [header.form for header in headers if header.form]
    return Alphabet(
        symbols="".join(dict.fromkeys(symbols)),
        most_items=max((header.most_items for header in headers), default=USUAL_MOST_ITEMS),
        signs=tuple(signs.items()),
        form=forms[0] if forms else None,
        has_two_lists=any(header.has_two_lists for header in headers),
    )


def _tiling_of(headers: Sequence[Header]) -> str:
    """Return the name of the first tiling other than squares that a header asks for, or else that of squares."""
    for header in headers:
        if header.tiling and header.tiling != SQUARES.name:
            return header.tiling
    return SQUARES.name


class _Line(NamedTuple):
    """One line `%@ key: value`."""

    key: str
    value: str
    place: Place
    comment_below: str

    @property
    def items(self) -> list[str]:
        """The parts of the value between its commas, without the empty ones."""
        return [item.strip() for item in self.value.split(",") if item.strip()]


def _lines_of(source: SourceText) -> Iterator[_Line]:
    number = 1
    counted_up_to = 0
    for match in _HEADER_LINE.finditer(source.text):
        # Counting from the start each time would be slow in a file with very many lines.
        number += source.text.count("\n", counted_up_to, match.start())
        counted_up_to = match.start()
        key, _, value = match["line"].partition(":")
        yield _Line(key.strip(), value.strip(), Place(source.path, number), match["below"])


def _unknown_key_warning(line: _Line, source: SourceText) -> Message:
    hint = did_you_mean(line.key.lower(), KEYS) or f" Expected one of: {', '.join(KEYS)}."
    reason = f"{quoted(line.key)} is not a key for a %@ line, so the line is ignored.{hint}"
    return Message(reason, line.place, source.line(line.place.line))


# Each reader below adds one line to the header. Its errors need no place, since `Header._read` adds that.


def _read_title(header: Header, line: _Line) -> None:
    header.title = line.value


def _read_names(header: Header, line: _Line) -> None:
    header.names += line.items


def _read_about(header: Header, line: _Line) -> None:
    header.about = f"{header.about} {line.value}".strip()


def _read_genre(header: Header, line: _Line) -> None:
    for item in line.items:
        match = re.fullmatch(r"(?P<format>puzzlink|penpa|janko) +(?P<genre>[a-z0-9 ]+)", item)
        if not match:
            raise InputError(f"found the genre {quoted(item)}. Expected puzzlink, penpa or janko, and its name there.")
        header.genres[match["format"]] = match["genre"]


def _read_param(header: Header, line: _Line) -> None:
    header.parameters.append(read_parameter(line.value))


def _read_board(header: Header, line: _Line) -> None:
    if line.value not in TILINGS:
        expected = listed(map(repr, TILINGS), joiner="or")
        raise InputError(f"the board is {quoted(line.value)}. Expected {expected}.")
    header.tiling = line.value
    # A reader that meets such a board finds its variant as it finds that of a genre.
    header.genres["board"] = line.value


def _read_answer(header: Header, line: _Line) -> None:
    # An empty line is refused like any other text that names no predicate.
    for item in line.items or [""]:
        header.answers[_mark_signature(item)] = line.place


def _mark_signature(text: str) -> Signature:
    signature = parse_signature(text)
    if signature is None or not _can_be_a_mark(signature):
        raise InputError(f"found the answer {quoted(text)}. Expected a predicate of your own, as in link/4.")
    return signature


def _can_be_a_mark(signature: Signature) -> bool:
    name, _ = signature
    is_plain_word = name.isascii() and name.isidentifier() and not name.startswith("_")
    return is_plain_word and signature not in READ_ONLY and signature not in OPEN


def _read_place(header: Header, line: _Line) -> None:
    header.placeables += read_placeables(line.value)


def _read_says(header: Header, line: _Line) -> None:
    """Read the file's own words for a base rule or for a kind of mark."""
    subject, _, words = map(str.strip, line.value.partition(","))
    if words and subject in BASE_RULES:
        header.says[subject] = words
    elif words and "/" in subject:
        name, arity = _mark_signature(subject)
        _check_fields(words, arity)
        header.mark_words[name, arity] = words
    else:
        expected = f"{', '.join(BASE_RULES)} or a mark such as star/2, a comma, and your words for it"
        raise InputError(f"found {quoted(line.value)} to say. Expected {expected}.")


def _check_fields(words: str, arity: int) -> None:
    """Refuse a field in braces that is neither the cell of a mark nor the number of one of its arguments."""
    known = ["cell", *map(str, range(1, arity + 1))]
    for field in re.findall(r"\{(\w+)\}", words):
        if field not in known:
            raise InputError(f"found {{{field}}} in the words for a mark. Expected {{cell}}, or {{1}} to {{{arity}}}.")


def _read_group(header: Header, line: _Line) -> None:
    header.group = line.value


def _read_with(header: Header, line: _Line) -> None:
    header.with_variants += line.items


def _read_entry(header: Header, line: _Line) -> None:
    """Read the form of some sides, layers or parameters, as in `top left, number:number`."""
    names, _, declaration = line.value.partition(",")
    keys = _declared_keys(names)
    form = _declared_form(declaration.strip())
    for key in keys:
        header.forms[key] = form


def _declared_keys(text: str) -> list[str]:
    keys = [key_name(word) for word in text.split()]
    if not keys or not all(map(is_declarable, keys)):
        raise InputError(f"found the names {quoted(text)}. Expected words such as top or to-place.")
    return keys


def _declared_form(text: str) -> Form:
    form = Form.declared(text)
    if form is None:
        raise InputError(
            f"found the form {quoted(text)}. Expected 'clue', or signs with number, digit, "
            "'letter of ABC' or 'word of A-Z'; 'or' and 'list of' combine them."
        )
    return form


def _read_path(header: Header, line: _Line) -> None:
    header.paths += _declared_keys(line.value.replace(",", " "))


def _read_grids(header: Header, line: _Line) -> None:
    match = re.fullmatch(r"(?P<number>[2-4])(?P<same_clues>, *same clues)?", line.value)
    if not match:
        raise InputError(f"grids is {quoted(line.value)}. Expected 2 to 4, and perhaps ', same clues'.")
    header.grids = int(match["number"])
    header.shares_clues = bool(match["same_clues"])


def _read_symbols(header: Header, line: _Line) -> None:
    for word in line.value.replace(",", " ").split():
        symbols = _characters_of(word)
        if not symbols or not symbols.isprintable() or not _NOT_SYMBOLS.isdisjoint(symbols):
            raise InputError(
                f"{quoted(word)} cannot be a clue symbol. Expected single characters or ranges such as A-Z, "
                f"and none of {' '.join(sorted(_NOT_SYMBOLS))}"
            )
        header.symbols += symbols


def _characters_of(word: str) -> str | None:
    """Return a single character as it is, or those of a range such as A-Z, or else None."""
    if len(word) == 1:
        return word
    if len(word) == 3 and word[1] == "-":
        characters = spelt_out(word[0], word[2])
        if 2 <= len(characters) <= _LONGEST_SYMBOL_RANGE:
            return characters
    return None


def _read_items(header: Header, line: _Line) -> None:
    if not re.fullmatch("[1-8]", line.value):
        raise InputError(f"items is {quoted(line.value)}. Expected a number from 1 to 8.")
    header.most_items = int(line.value)


def _read_spelling(header: Header, line: _Line) -> None:
    """Read how a clue is written: as two lists, in a form, or as one number with a sign before it."""
    if line.value == _TWO_LISTS:
        header.has_two_lists = True
    elif line.value.startswith(f"{_TWO_LISTS} of "):
        header.has_two_lists = True
        _set_clue_form(header, line.value.replace(_TWO_LISTS, "list", 1), line.value)
    elif re.search(r"(list|word|letter) of |digit", line.value):
        _set_clue_form(header, line.value, line.value)
    else:
        # An empty line is refused like any other text that is no spelling.
        for item in line.items or [""]:
            header.signs += _signs_of(item)
    _refuse_clashing_spellings(header)


def _set_clue_form(header: Header, declaration: str, as_typed: str) -> None:
    form = Form.declared(declaration)
    if form is None:
        raise _no_spelling(as_typed)
    if form.is_clue:
        raise InputError("'clue' cannot be the spelling of clues. Expected numbers, letters or words.")
    if header.form and header.form != form:
        raise InputError("an earlier line gives clues another form. Expected one line, with 'or' between the forms.")
    header.form = form


def _refuse_clashing_spellings(header: Header) -> None:
    if header.form and header.signs:
        raise InputError("clues are spelt both as one whole number and in a form. Expected only one of these lines.")
    signs = header.form.signs if header.form else [sign for sign, _ in header.signs]
    if header.has_two_lists and BETWEEN_LISTS in signs:
        raise InputError(f"{BETWEEN_LISTS} stands between the two lists, so it cannot be part of an item.")


def _no_spelling(text: str) -> InputError:
    return InputError(
        f"found the spelling {quoted(text)}. Expected 'number', perhaps with a sign before it, as in "
        "'+number, *number or ×number'; a form such as 'list of number or ?' or 'word of A-Z'; "
        f"'{_TWO_LISTS}'; or '{_TWO_LISTS} of' and a form."
    )


def _signs_of(spelling: str) -> list[tuple[str, str]]:
    """Pair each sign in `*number or ×number` with the first. They are ways to type one kind of clue."""
    signs = []
    for way in spelling.split(" or "):
        match = re.fullmatch(r"(?P<sign>[^\s0-9?]?)number", way.strip())
        if not match or match["sign"] in _NOT_SIGNS:
            raise _no_spelling(spelling)
        signs.append(match["sign"])
    return [(sign, signs[0]) for sign in signs]


def _read_generate(header: Header, line: _Line) -> None:
    header.generate += with_ranges(line.value)


def _read_needs(header: Header, line: _Line) -> None:
    # "clue" stands for the set of clues, which the setter's tools vary.
    known = (*BASE_RULES, *HOOKS, *TRAITS, "clue")
    for name in line.items:
        if name not in known:
            raise InputError(f"{quoted(name)} is no base rule, hook or kind of board.{did_you_mean(name, known)}")
        header.needs.append(name)


def _read_solver(header: Header, line: _Line) -> None:
    for option in line.value.split():
        match = re.fullmatch(r"--(?P<name>[a-z-]+)(?P<value>=[\w,.+-]+)?", option)
        if not match or match["name"] not in _SOLVER_OPTIONS:
            allowed = ", ".join(f"--{name}" for name in _SOLVER_OPTIONS)
            raise InputError(f"{quoted(option)} is not a solver setting that a rule file may make: {allowed}.")
        if match["name"] == "configuration" and match["value"] not in _SOLVER_PRESETS:
            raise InputError(f"expected --configuration with one of {' '.join(_SOLVER_PRESETS)}.")
        setting = match["name"].removeprefix("no-")
        header.solver[setting] = option


def _read_example(header: Header, line: _Line) -> None:
    # The puzzle keeps its lines and columns, so that an error in it names the right place in the rule file.
    lines_above = "\n" * (line.place.line - 1)
    without_percent_signs = re.sub(r"(?m)^[ \t]*%", lambda start: blank(start[0]), line.comment_below)
    example = Example(
        line.place,
        _expectation(line.value),
        lines_above + without_percent_signs,
        is_for_books=line.value.lower() == "book",
    )
    header.examples.append(example)


def _expectation(value: str) -> bool | int:
    """Return what the value of an `%@ example:` line claims, as `Example.expected` holds it."""
    claim = value.lower()
    if claim == "accept":
        return True
    if claim == "reject":
        return False
    if claim == "book":
        # A puzzle for a booklet must have just one solution.
        return 1
    match = re.fullmatch(r"(?P<count>[0-9]{1,9}|no) solutions?", claim)
    if not match:
        raise InputError(f"found the example {quoted(value)}. Expected 'accept', 'reject', 'book' or '3 solutions'.")
    return 0 if match["count"] == "no" else int(match["count"])


_READERS: dict[str, Callable[[Header, _Line], None]] = {
    "title": _read_title,
    "names": _read_names,
    "about": _read_about,
    "genre": _read_genre,
    "param": _read_param,
    "board": _read_board,
    "answer": _read_answer,
    "place": _read_place,
    "says": _read_says,
    "group": _read_group,
    "with": _read_with,
    "entry": _read_entry,
    "path": _read_path,
    "grids": _read_grids,
    "symbols": _read_symbols,
    "items": _read_items,
    "spelling": _read_spelling,
    "generate": _read_generate,
    "needs": _read_needs,
    "solver": _read_solver,
    "example": _read_example,
}
KEYS = tuple(_READERS)
