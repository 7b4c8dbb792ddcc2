"""The text of a rule file, and the pass over its characters that comes before clingo's parser.

That pass refuses what would crash clingo or run a script, and takes out what we handle ourselves.
"""

import re
from typing import Literal, NamedTuple, cast

from ...model.errors import InputError
from ...model.messages import Place

# The patterns that look for something in the code also match strings, so that nothing is found inside one.
_STRING = r'"(?:[^\\"\n]|\\["\\n])*+"'
_COMMENT_OR_SUSPECT = re.compile(rf'%\*|%.*|{_STRING}|#script|#theory|[^\n\t -~]|["@]')
_INCLUDE = re.compile(rf"{_STRING}|#include\s*(?P<name>{_STRING}|<[\w./-]*>)?\s*(?P<full_stop>\.)?")
_PROGRAM = rf"{_STRING}|#program\s*(?:(?P<name>generate|key)\s*\.)?"
_PUNCTUATION = re.compile(rf"{_STRING}|\.\.|:-|[-+*/\\&?^~|(),;.]")
# Inside a block comment, a single % hides the rest of its line, even a *% there.
_IN_BLOCK_COMMENT = re.compile(r"%\*|\*%|%.*")
_PLAIN_COMMENT_LINE = r"\s*%(?![@%*])"
PLACEHOLDER = r"\{([^{}]*)\}"
"""In a `% hint:` comment, this stands for the value of a variable."""
_FUNCTION_CALL = r"\s*_*[a-z]\w*\s*\("
_LONGEST_FUNCTION_NAME = 100
_CURLY_QUOTES = "“”„‘’«»"
_REFUSED = {
    "#script": "embedded scripts are never run. Write the rule in plain ASP.",
    "#theory": "theory definitions are not supported. Write the rule in plain ASP.",
    '"': 'this string is not closed on its line, or has an escape other than \\", \\\\ and \\n.',
}
# clingo recurses into a term, and crashes without a message if that is too deep.
_MOST_BRACKETS = 200
_MOST_OPERATORS = 1000


class SourceText(NamedTuple):
    """The text of a rule file as it was written. Offsets count from 0, and lines and columns from 1."""

    path: str
    text: str

    def line_at(self, offset: int) -> int:
        """Return the number of the line that has this offset."""
        return self.text.count("\n", 0, offset) + 1

    def line(self, number: int) -> str:
        """Return the text of a line, which is empty if there is no such line."""
        lines = self.text.split("\n", number)
        return lines[number - 1] if 1 <= number <= len(lines) else ""

    def error(self, reason: str, offset: int) -> InputError:
        """Return an error that points at this offset."""
        column = offset - self.text.rfind("\n", 0, offset)
        return self.error_at(reason, self.line_at(offset), column)

    def error_at(self, reason: str, line: int, column: int) -> InputError:
        """Return an error that points at this line and column."""
        return InputError(reason, Place(self.path, line, column), self.line(line))

    def comment_above(self, number: int) -> str:
        """Return the words of the plain comment lines straight above this line, joined into one line."""
        return self._comment_and_hint(number)[0]

    def hint_above(self, number: int) -> str:
        """Return the words that follow `hint:` at the start of a comment line straight above this line."""
        return self._comment_and_hint(number)[1]

    def hint_placeholders(self, number: int) -> list[tuple[str, int]]:
        """Return each text that stands in braces in the hint above this line, with the offset of its brace."""
        names = re.findall(PLACEHOLDER, self.hint_above(number))
        line_start = sum(len(line) + 1 for line in self.text.split("\n", number)[: number - 1])
        found = []
        for name in dict.fromkeys(names):
            # A space in the hint may be several in the file, or the start of another comment line.
            pattern = r"[\s%]+(?:hint:\s*)*".join(map(re.escape, f"{{{name}}}".split(" ")))
            offsets = [match.start() for match in re.finditer(pattern, self.text[:line_start])]
            found.append((name, max(offsets, default=line_start)))
        return found

    def _comment_and_hint(self, number: int) -> tuple[str, str]:
        lines_above = self.text.split("\n", number)[: number - 1]
        comment: list[str] = []
        for line in reversed(lines_above):
            if not re.match(_PLAIN_COMMENT_LINE, line):
                break
            comment.append(line.strip().removeprefix("%").strip())
        words, *hints = re.split(r"(?m)^hint:", "\n".join(reversed(comment)))
        return " ".join(words.split()), " ".join("".join(hints).split()).rstrip(".")


class Include(NamedTuple):
    """An `#include` statement, with the offsets at which it starts and ends."""

    name: str
    start: int
    end: int
    may_be_library: bool
    """Whether the name stands in angle brackets."""


PartName = Literal["generate", "key"]


class Part(NamedTuple):
    """The rules below `#program generate.` or `#program key.` They serve one tool, and are no rules of the puzzle."""

    name: PartName
    start: int
    rules_start: int
    """The offset after the `#program` statement."""
    end: int


class Code(NamedTuple):
    """The text for clingo's parser. Whatever is taken out becomes spaces, so every character keeps its place."""

    text: str
    includes: list[Include]
    """These are taken out, or the parser would read the files itself: unchecked, and from the current folder first."""
    parts: list[Part]

    def parts_named(self, name: PartName) -> list[Part]:
        return [part for part in self.parts if part.name == name]

    @property
    def generate_parts(self) -> list[Part]:
        return self.parts_named("generate")


def blank(text: str) -> str:
    """Return spaces in place of the text, so that what follows it keeps its line and column."""
    return "\n".join(" " * len(line) for line in text.split("\n"))


def blanked(text: str, start: int, end: int) -> str:
    """Return the text with spaces between these offsets."""
    return text[:start] + blank(text[start:end]) + text[end:]


def code_of(source: SourceText, active_part: PartName | None = None) -> Code:
    """Check the text of a rule file, and prepare it for the parser.

    The rules of the active part become plain rules. Those of any other part are taken out.
    """
    text = _without_comments(source)
    _refuse_deep_terms(source, text)
    parts = _parts_of(text)
    for part in parts:
        blank_end = part.rules_start if part.name == active_part else part.end
        text = blanked(text, part.start, blank_end)
    text, includes = _take_out_includes(source, text)
    return Code(text, includes, parts)


def _is_string(token: str) -> bool:
    return len(token) > 1 and token[0] == '"'


def _parts_of(code: str) -> list[Part]:
    """Return the parts for tools. Each ends at the next `#program`, or with the file."""
    if "#program" not in code:
        return []
    directives = [match for match in re.finditer(_PROGRAM, code) if not _is_string(match[0])]
    ends = [directive.start() for directive in directives[1:]]
    ends.append(len(code))
    parts = []
    for directive, end in zip(directives, ends, strict=False):
        if directive["name"]:
            parts.append(Part(cast(PartName, directive["name"]), directive.start(), directive.end(), end))
    return parts


def _take_out_includes(source: SourceText, code: str) -> tuple[str, list[Include]]:
    """Return the code with spaces in place of its `#include` statements, and those statements."""
    includes = []

    def take_out(match: re.Match[str]) -> str:
        if _is_string(match[0]):
            return match[0]
        enclosed_name = match["name"]
        if not (enclosed_name and match["full_stop"]):
            raise source.error('syntax error: expected #include "file.lp". with its full stop.', match.start())
        may_be_library = enclosed_name.startswith("<")
        includes.append(Include(enclosed_name[1:-1], match.start(), match.end(), may_be_library))
        return blank(match[0])

    rest = _INCLUDE.sub(take_out, code)
    return rest, includes


def _without_comments(source: SourceText) -> str:
    """Return the text with spaces in place of its comments. Raise an InputError at anything that clingo cannot get."""
    text = source.text
    pieces = []
    position = 0
    while match := _COMMENT_OR_SUSPECT.search(text, position):
        token = match[0]
        start, end = match.span()
        if token == "%*":
            end = _block_comment_end(source, start)
        pieces.append(text[position:start])
        if token.startswith("%"):
            pieces.append(blank(text[start:end]))
        elif reason := _reason_to_refuse(token, following=text[end : end + _LONGEST_FUNCTION_NAME]):
            raise source.error(reason, start)
        else:
            pieces.append(token)
        position = end
    pieces.append(text[position:])
    return "".join(pieces)


def _reason_to_refuse(token: str, following: str) -> str | None:
    """Return why a suspect token may not stand in the code, or None if it may."""
    if _is_string(token):
        return None
    if token in _REFUSED:
        return _REFUSED[token]
    if token == "@":
        # The sign also stands before the priority of a weight, which does no harm.
        if re.match(_FUNCTION_CALL, following):
            return "@-functions need a script, and scripts are never run."
        return None
    if token in _CURLY_QUOTES:
        return f'{token} is a curly quote. Expected the straight quote ".'
    import unicodedata

    # With a logger attached, clingo ends the process on any other character that is not printable ASCII.
    name = unicodedata.name(token, f"character {ord(token)}").lower()
    return f"found {token!r} ({name}). Outside comments and strings, ASP takes only plain ASCII."


def _block_comment_end(source: SourceText, start: int) -> int:
    """Return the offset after the block comment that starts here. Block comments may nest."""
    depth = 0
    for match in _IN_BLOCK_COMMENT.finditer(source.text, start):
        if match[0] == "%*":
            depth += 1
        elif match[0] == "*%":
            depth -= 1
        if depth == 0:
            return match.end()
    raise source.error("this %* comment is never closed. Expected *% (and no single % before it).", start)


class _Arguments:
    """Counts the operators in the arguments between a pair of brackets, or in a statement outside all brackets."""

    def __init__(self) -> None:
        self.operators = 0
        """The number in the argument that is being read."""
        self._most_before = 0

    @property
    def most_operators(self) -> int:
        """The greatest number in any argument so far."""
        return max(self._most_before, self.operators)

    def start_next(self) -> None:
        self._most_before = self.most_operators
        self.operators = 0


def _refuse_deep_terms(source: SourceText, code: str) -> None:
    """Raise an InputError at a term that nests too deep for clingo, by its brackets or by its operators."""
    current = _Arguments()
    enclosing: list[_Arguments] = []
    for match in _PUNCTUATION.finditer(code):
        token = match[0]
        if token == "(":
            enclosing.append(current)
            current = _Arguments()
        elif token == ")" and enclosing:
            inner_operators = current.most_operators
            current = enclosing.pop()
            current.operators += inner_operators
        elif token in (",", ";", ":-"):
            current.start_next()
        elif token == ".":
            current = _Arguments()
            enclosing = []
        elif not _is_string(token):
            current.operators += 1
        if len(enclosing) > _MOST_BRACKETS:
            raise source.error(f"brackets nest more than {_MOST_BRACKETS} deep.", match.start())
        if current.operators > _MOST_OPERATORS:
            reason = f"this term has more operators than the limit of {_MOST_OPERATORS}. Use #sum, or split it."
            raise source.error(reason, match.start())
