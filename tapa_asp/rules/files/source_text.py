"""The characters of a rule file, before clingo sees them: what it cannot survive or must not do is taken out."""

import re
from typing import NamedTuple

from ...model.errors import InputError
from ...model.messages import Place

_STRING = r'"(?:[^\\"\n]|\\["\\n])*+"'
_NOTABLE = re.compile(rf'%\*|%.*|{_STRING}|#script|#theory|[^\n\t -~]|["@]')
_IN_BLOCK_COMMENT = re.compile(r"%\*|\*%|%.*")
_INCLUDE = re.compile(rf"{_STRING}|#include\s*({_STRING}|<[\w./-]*>)?\s*(\.)?")
_PROGRAM = rf"{_STRING}|#program\s*(generate\s*\.)?"
_NESTING = re.compile(rf"{_STRING}|\.\.|:-|[-+*/\\&?^~|(),;.]")
_REFUSED = {
    "#script": "embedded scripts are never run. Write the rule in plain ASP.",
    "#theory": "theory definitions are not supported. Write the rule in plain ASP.",
    '"': 'this string is not closed on its line, or has an escape other than \\", \\\\ and \\n.',
}
# clingo recurses into a term, and a crash gives no message.
_MOST_BRACKETS, _MOST_OPERATORS = 200, 1000


class SourceText(NamedTuple):
    path: str
    text: str

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n", number)[number - 1 : number])

    def error(self, reason: str, offset: int) -> InputError:
        return self.error_at(reason, self.line_at(offset), offset - self.text.rfind("\n", 0, offset))

    def error_at(self, reason: str, line: int, column: int) -> InputError:
        return InputError(reason, Place(self.path, line, column), self.line(line))

    def comment_above(self, number: int) -> str:
        above = self.text.split("\n", number)[: number - 1]
        comment: list[str] = []
        while above and re.match(r"\s*%(?![@%*])", above[-1]):
            comment.insert(0, above.pop().strip()[1:].strip())
        return " ".join(comment)


class Include(NamedTuple):
    name: str
    start: int
    end: int
    may_be_library: bool


class Code(NamedTuple):
    """The text for clingo's parser. Every character keeps its place."""

    text: str
    includes: list[Include]
    """These are blanked, or the parser would read them itself: unchecked, and from the current folder first."""
    generate_parts: list[tuple[int, int]]
    """Where each `#program generate.` starts and its part ends."""


def blank(text: str) -> str:
    """Spaces in place of the text, so that what follows keeps its line and column."""
    return "\n".join(" " * len(line) for line in text.split("\n"))


def code_of(source: SourceText, is_for_inventing: bool = False) -> Code:
    """The generator gets the parts `#program generate.` as plain rules. For all other work they are blanked."""
    text, includes, parts = _without_comments(source), [], []
    _refuse_deep_terms(source, text)
    directives = [match for match in re.finditer(_PROGRAM, text) if match[0][0] == "#"] if "#program" in text else []
    for match, end in zip(directives, [*(match.start() for match in directives[1:]), len(text)], strict=False):
        if match[1]:
            parts.append((match.start(), end))
            end = match.end() if is_for_inventing else end
            text = text[: match.start()] + blank(text[match.start() : end]) + text[end:]

    def take_include(match: re.Match[str]) -> str:
        if match[0][0] == '"':
            return match[0]
        if not (match[1] and match[2]):
            raise source.error('syntax error: expected #include "file.lp". with its full stop.', match.start())
        includes.append(Include(match[1][1:-1], *match.span(), may_be_library=match[1][0] == "<"))
        return blank(match[0])

    return Code(_INCLUDE.sub(take_include, text), includes, parts)


def _without_comments(source: SourceText) -> str:
    text, parts, position = source.text, [], 0
    while match := _NOTABLE.search(text, position):
        found, end = match[0], match.end()
        if found == "%*":
            end = _block_comment_end(source, match.start())
        elif reason := _objection(found, text[end : end + 100]):
            raise source.error(reason, match.start())
        kept = blank(text[match.start() : end]) if found[0] == "%" else found
        parts += [text[position : match.start()], kept]
        position = end
    return "".join(parts) + text[position:]


def _objection(found: str, following: str) -> str | None:
    if found == "@":
        calls = re.match(r"\s*_*[a-z]\w*\s*\(", following)
        return "@-functions need a script, and scripts are never run." if calls else None
    if found in _REFUSED or len(found) > 1 or found == "%":
        return _REFUSED.get(found)
    if found in "“”„‘’«»":
        return f'{found} is a curly quote. Expected the straight quote ".'
    from unicodedata import name

    # With a logger attached, clingo ends the process on any of these.
    described = name(found, f"character {ord(found)}").lower()
    return f"found {found!r} ({described}). Outside comments and strings, ASP takes only plain ASCII."


def _block_comment_end(source: SourceText, start: int) -> int:
    depth = 0
    for match in _IN_BLOCK_COMMENT.finditer(source.text, start):
        depth += {"%*": 1, "*%": -1}.get(match[0], 0)
        if depth == 0:
            return match.end()
    raise source.error("this %* comment is never closed. Expected *% (and no single % before it).", start)


def _refuse_deep_terms(source: SourceText, code: str) -> None:
    # For each open bracket: the operators of its present argument, and of its deepest one so far.
    levels = [[0, 0]]
    for match in _NESTING.finditer(code):
        sign = match[0]
        if sign == "(":
            levels.append([0, 0])
        elif sign == ")" and len(levels) > 1:
            inner = max(levels.pop())
            levels[-1][0] += inner
        elif sign in (",", ";", ":-"):
            levels[-1] = [0, max(levels[-1])]
        elif sign == ".":
            levels = [[0, 0]]
        elif sign[0] != '"':
            levels[-1][0] += 1
        if len(levels) > _MOST_BRACKETS + 1:
            raise source.error(f"brackets nest more than {_MOST_BRACKETS} deep.", match.start())
        if levels[-1][0] > _MOST_OPERATORS:
            reason = f"this term has more operators than the limit of {_MOST_OPERATORS}. Use #sum, or split it."
            raise source.error(reason, match.start())
