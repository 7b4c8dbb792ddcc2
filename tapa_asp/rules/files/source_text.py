"""The characters of a rule file: comments are blanked, and what clingo cannot survive is refused."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...model.errors import InputError, Place

STRING = r'"(?:[^\\"\n]|\\["\\n])*+"'
_NOTABLE = re.compile(rf'%\*|%.*|{STRING}|#script|#theory|[^\n\t -~]|["@]')
_IN_BLOCK_COMMENT = re.compile(r"%\*|\*%|%.*")
_REFUSED = {
    "#script": "embedded scripts are never run. Write the rule in plain ASP.",
    "#theory": "theory definitions are not supported. Write the rule in plain ASP.",
    '"': 'this string is not closed on its line, or has an escape other than \\", \\\\ and \\n.',
}


class SourceText(NamedTuple):
    path: str
    text: str

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n")[number - 1 : number])

    def error(self, reason: str, offset: int) -> InputError:
        line = self.line_at(offset)
        column = offset - self.text.rfind("\n", 0, offset)
        return InputError(reason, Place(self.path, line, column), self.line(line))

    def comment_above(self, number: int) -> str:
        above = self.text.split("\n")[: number - 1]
        comment: list[str] = []
        while above and re.match(r"\s*%(?![@%*])", above[-1]):
            comment.insert(0, above.pop().strip()[1:].strip())
        return " ".join(comment)


def blank(text: str) -> str:
    """Spaces in place of the text, so that what follows keeps its line and column."""
    return "\n".join(" " * len(line) for line in text.split("\n"))


def without_comments(source: SourceText) -> str:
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
