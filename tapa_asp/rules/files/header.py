"""The `%@ key: value` comments, in which a rule file describes itself."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.forms import Form
from ...model.marks import Signature
from ...model.messages import Message, Place, did_you_mean, quoted
from ...model.puzzle import RESERVED_NAMES, key_name
from ...model.tilings import SQUARES, TILINGS
from ...model.words import listed
from ..vocabulary import BASE_RULES, HOOKS, OPEN, READ_ONLY, TRAITS
from .parameters import Parameter, read_parameter
from .placeables import Placeable, read_placeables, with_ranges
from .source_text import SourceText

KEYS = (
    *("title", "names", "about", "genre", "param", "board", "answer", "place", "says"),
    *("group", "with", "entry", "path", "grids"),
    *("symbols", "items", "spelling", "generate", "needs", "helps", "solver", "example"),
)
_NOT_SYMBOLS = set('.-_·#+%,;:/()"\\')
# These steer the search. Any other option could change which solutions are found.
_SOLVER_OPTIONS = (
    "configuration heuristic dom-mod sign-def restarts restart-on-model save-progress rand-freq seed deletion "
    "init-moms no-init-moms lookahead strengthen otfs loops eq trans-ext score-res score-other"
)


class Example(NamedTuple):
    place: Place
    expected: bool | int
    """True to accept a shading, False to reject it, or a number of solutions."""
    text: str
    """The puzzle, at the lines and columns that it has in the rule file."""
    is_for_books: bool = False


class Header:
    def __init__(self, source: SourceText) -> None:
        self.title = self.about = ""
        self.names: list[str] = []
        self.parameters: list[Parameter] = []
        self.symbols = ""
        self.most_items = 4
        self.signs: list[tuple[str, str]] = []
        self.form: Form | None = None
        self.has_two_lists = self.shares_clues = False
        self.forms: dict[str, Form] = {}
        """Of sides, layers and parameters."""
        self.paths: list[str] = []
        self.grids = 1
        self.companions: list[str] = []
        self.mark_words: dict[Signature, str] = {}
        self.tiling = self.group = ""
        self.says: dict[str, str] = {}
        self.answers: dict[Signature, Place] = {}
        self.placeables: list[Placeable] = []
        self.genres: dict[str, str] = {}
        self.generate: list[str] = []
        self.needs: list[str] = []
        self.helps: list[str] = []
        self.solver: dict[str, str] = {}
        """By what each option sets, since clingo refuses a repeat."""
        self.examples: list[Example] = []
        self.warnings: list[Message] = []
        line, position = 1, 0
        for match in re.finditer(r"^[ \t]*%@(.*)((?:\n[ \t]*%(?!@).*)*)", source.text, re.MULTILINE):
            line, position = line + source.text.count("\n", position, match.start()), match.start()
            key, _, value = match[1].partition(":")
            if key.strip().lower() not in KEYS:
                self.warnings.append(_unknown_key(key.strip(), Place(source.path, line), source.line(line)))
                continue
            try:
                self._add(key.strip().lower(), value.strip(), match[2], Place(source.path, line))
            except InputError as error:
                raise InputError(error.reason, error.place, source.line(line)) from None

    def _add(self, key: str, value: str, comment_below: str, place: Place) -> None:
        items = [item.strip() for item in value.split(",") if item.strip()]
        if key in ("title", "group"):
            setattr(self, key, value)
        elif key == "about":
            self.about = f"{self.about} {value}".strip()
        elif key in ("names", "helps"):
            getattr(self, key).extend(items)
        elif key == "with":
            self.companions += items
        elif key == "entry":
            names, _, form = value.partition(",")
            self.forms |= dict.fromkeys(_names(names, place), _form(form.strip(), place))
        elif key == "path":
            self.paths += _names(value.replace(",", " "), place)
        elif key == "grids":
            if not (match := re.fullmatch(r"([2-4])(, *same clues)?", value)):
                raise InputError(f"grids is {quoted(value)}. Expected 2 to 4, and perhaps ', same clues'.", place)
            self.grids, self.shares_clues = int(match[1]), bool(match[2])
        elif key == "needs":
            self.needs += [_needed(item, place) for item in items]
        elif key == "param":
            self.parameters.append(read_parameter(value, place))
        elif key == "symbols":
            self.symbols += "".join(_symbols(word, place) for word in value.replace(",", " ").split())
        elif key == "items":
            if value not in list("12345678"):
                raise InputError(f"items is {quoted(value)}. Expected a number from 1 to 8.", place)
            self.most_items = int(value)
        elif key == "generate":
            self.generate += with_ranges(value, place)
        elif key == "spelling" and value == "two lists":
            self.has_two_lists = True
        elif key == "spelling" and re.search(r"(list|word|letter) of |digit", value):
            self.form = _form(value, place)
            if self.form.is_clue:
                raise InputError("a clue cannot be spelt as a clue. Expected numbers, letters or words.", place)
        elif key == "spelling":
            self.signs += [pair for item in items or [""] for pair in _signs(item, place)]
        elif key == "board":
            if value not in TILINGS:
                expected = listed(map(repr, TILINGS), joiner="or")
                raise InputError(f"the board is {quoted(value)}. Expected {expected}.", place)
            self.tiling = self.genres["board"] = value
        elif key == "says":
            rule, _, words = map(str.strip, value.partition(","))
            if not (rule in BASE_RULES or "/" in rule) or not words:
                expected = f"{', '.join(BASE_RULES)} or a mark such as star/2, a comma, and your words for it"
                raise InputError(f"found {quoted(value)} to say. Expected {expected}.", place)
            if rule in BASE_RULES:
                self.says[rule] = words
            else:
                signature = _signature(rule, place)
                self.mark_words[signature] = _mark_words(words, signature[1], place)
        elif key == "answer":
            self.answers |= {_signature(item, place): place for item in items or [""]}
        elif key == "place":
            self.placeables += read_placeables(value, place)
        elif key == "genre":
            self.genres |= dict(_genre(item, place) for item in items)
        elif key == "solver":
            self.solver |= (_solver_option(option, place) for option in value.split())
        elif key == "example":
            text = re.sub(r"(?m)^[ \t]*%", lambda lead: " " * len(lead[0]), comment_below)
            claim = 1 if (is_for_books := value.lower() == "book") else _expectation(value, place)
            self.examples.append(Example(place, claim, "\n" * (place.line - 1) + text, is_for_books))


def _unknown_key(key: str, place: Place, line: str) -> Message:
    hint = did_you_mean(key.lower(), KEYS) or f" Expected one of: {', '.join(KEYS)}."
    return Message(f"{quoted(key)} is not a key for a %@ line, so the line is ignored.{hint}", place, line)


def alphabet_of(headers: Sequence[Header]) -> Alphabet:
    symbols = "".join(dict.fromkeys("".join(header.symbols for header in headers)))
    signs = tuple(dict(pair for header in headers for pair in header.signs).items())
    form, most_items = next((x.form for x in headers if x.form), None), max((x.most_items for x in headers), default=4)
    return Alphabet(symbols, most_items, signs, form, any(header.has_two_lists for header in headers))


def tiling_of(headers: Sequence[Header]) -> str:
    return next((header.tiling for header in headers if header.tiling not in ("", SQUARES.name)), SQUARES.name)


def _names(text: str, place: Place) -> list[str]:
    names = list(map(key_name, text.split()))
    if not names or not all(re.fullmatch("[a-z][a-z0-9_]*", x) and x not in RESERVED_NAMES for x in names):
        raise InputError(f"found the names {quoted(text)}. Expected words such as top or to-place.", place)
    return names


def _form(text: str, place: Place) -> Form:
    if not (form := Form.declared(text)):
        expected = (
            "'clue', or signs with number, digit, 'letter of ABC' or 'word of A-Z'; 'or' and 'list of' combine them"
        )
        raise InputError(f"found the form {quoted(text)}. Expected {expected}.", place)
    return form


def _mark_words(words: str, arity: int, place: Place) -> str:
    known = ("cell", *map(str, range(1, arity + 1)))
    for field in (field for field in re.findall(r"\{(\w+)\}", words) if field not in known):
        raise InputError(
            f"found {{{field}}} in the words for a mark. Expected {{cell}}, or {{1}} to {{{arity}}}.", place
        )
    return words


def _signs(forms: str, place: Place) -> list[tuple[str, str]]:
    """`*number or ×number` is one kind of clue, and its first form is the usual one."""
    matches = [re.fullmatch(r"([^\s0-9?]?)number", form.strip()) for form in forms.split(" or ")]
    signs = [match[1] for match in matches if match and match[1] not in _NOT_SYMBOLS - {"+", "-", "/"}]
    if len(signs) < len(matches):
        expected = "'number', or a sign before it, as in '+number, *number or ×number'"
        raise InputError(f"found the spelling {quoted(forms)}. Expected {expected}.", place)
    return [(sign, signs[0]) for sign in signs]


def _signature(text: str, place: Place) -> Signature:
    match = re.fullmatch(r"([a-z][A-Za-z0-9_]*)/([0-9]{1,2})", text)
    if not match or (match[1], int(match[2])) in {*READ_ONLY, *OPEN}:
        raise InputError(f"found the answer {quoted(text)}. Expected a predicate of your own, as in link/4.", place)
    return match[1], int(match[2])


def _genre(text: str, place: Place) -> tuple[str, str]:
    if match := re.fullmatch(r"(puzzlink|penpa|janko) +([a-z0-9 ]+)", text):
        return match[1], match[2]
    raise InputError(f"found the genre {quoted(text)}. Expected puzzlink, penpa or janko, and its name there.", place)


def _needed(name: str, place: Place) -> str:
    # "clue" stands for the set of clues, which the setter's tools vary.
    known = (*BASE_RULES, *HOOKS, *TRAITS, "clue")
    if name not in known:
        raise InputError(f"{quoted(name)} is no base rule, hook or kind of board.{did_you_mean(name, known)}", place)
    return name


def _symbols(word: str, place: Place) -> str:
    symbols = word
    if len(word) == 3 and word[1] == "-" and 0 < ord(word[2]) - ord(word[0]) < 100:
        symbols = "".join(map(chr, range(ord(word[0]), ord(word[2]) + 1)))
    if (symbols == word and len(word) > 1) or _NOT_SYMBOLS & set(symbols) or not symbols.isprintable():
        reason = (
            f"{quoted(word)} cannot be a clue symbol. Expected single characters or ranges such as A-Z, "
            f"and none of {' '.join(sorted(_NOT_SYMBOLS))}"
        )
        raise InputError(reason, place)
    return symbols


def _solver_option(option: str, place: Place) -> tuple[str, str]:
    match = re.fullmatch(r"--([a-z-]+)(=[\w,.+-]+)?", option)
    presets = ("=auto", "=frumpy", "=jumpy", "=tweety", "=handy", "=crafty", "=trendy")
    if not match or match[1] not in _SOLVER_OPTIONS.split():
        allowed = ", ".join(f"--{name}" for name in _SOLVER_OPTIONS.split())
        raise InputError(f"{quoted(option)} is not a solver setting that a rule file may make: {allowed}.", place)
    if match[1] == "configuration" and match[2] not in presets:
        raise InputError(f"expected --configuration with one of {' '.join(presets)}.", place)
    return match[1].removeprefix("no-"), option


def _expectation(value: str, place: Place) -> bool | int:
    if match := re.fullmatch(r"(accept|reject)|([0-9]{1,9}|no) solutions?", value.lower()):
        return match[1] == "accept" if match[1] else int(match[2].replace("no", "0"))
    raise InputError(f"found the example {quoted(value)}. Expected 'accept', 'reject', 'book' or '3 solutions'.", place)
