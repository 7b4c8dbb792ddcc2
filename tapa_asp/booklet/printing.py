"""Fills a template with a booklet's data: Typst makes a PDF, and Jinja makes HTML."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from time import time
from traceback import extract_tb
from typing import Any, NamedTuple

from ..model.errors import InputError
from ..model.messages import Place
from ..model.phrases import listed
from ..storage.input_files import is_same_file
from ..storage.text import decode, read_bytes
from .layout import Data

# Each format has a built-in template.
FORMATS = {"pdf": "book.typ", "html": "book.html"}
_TEMPLATE_FOLDER = os.path.join(os.path.dirname(__file__), "templates")
_TEMPLATE_EXTENSIONS = (".typ", ".html")

# The fonts that come with Typst have the common Latin and Cyrillic letters. Any other needs a font of the machine.
_UNUSUAL_LETTER = re.compile("[^\x00-\u017f\u0400-\u045f…]")
_LETTERS_WITHOUT_A_FONT = re.compile(r'the text `"(.+?)"` could not be displayed')
# Any string in a Typst template may be a path, and one that starts with / starts in the template's folder.
_TYPST_STRING = re.compile(r'"/?([^"\n]+)"')
# Among several files, Typst starts with the one of this name.
_TYPST_MAIN_FILE = "main.typ"


class Printed(NamedTuple):
    """A finished booklet, with what its reader should be warned of."""

    content: bytes
    warnings: Sequence[str] = ()


def template_text(format_name: str, path: str | None = None) -> str:
    """Return the text of the user's template, or else of the built-in one for the format."""
    if format_name not in FORMATS:
        raise InputError(f"a book cannot be {format_name!r}. Expected one of: {', '.join(FORMATS)}.")
    built_in = os.path.join(_TEMPLATE_FOLDER, FORMATS[format_name])
    _, wanted = os.path.splitext(built_in)
    path = path or built_in
    if path.lower().endswith(_TEMPLATE_EXTENSIONS) and not path.lower().endswith(wanted):
        raise InputError(f"a {format_name} book needs a {wanted} template.", Place(path, 0))
    return decode(read_bytes(path), path)


def printed(book: Data, format_name: str, template: str | None = None, outputs: Sequence[str] = ()) -> Printed:
    """Return the booklet. Refuse a template that reads one of the `outputs`, which are about to be written."""
    text = template_text(format_name, template)
    path = template or FORMATS[format_name]
    if format_name == "html":
        return Printed(_html(book, text, path))

    document = _TypstDocument(book, text, path)
    content, warnings = document.pdf()
    for output in outputs:
        if template and os.path.isfile(output) and document.reads(output):
            raise InputError(f"{output}: the template reads this file, so it would be lost. Name another one.")
    letters = document.letters_without_a_font()
    if letters:
        warnings = [*warnings, f"no font on this machine has {listed(letters)}, so the PDF shows boxes there."]
    return Printed(content, warnings)


class _TypstDocument:
    """A Typst template with its data. Typst is imported only when it is needed, since it is slow to load."""

    def __init__(self, book: Data, text: str, path: str) -> None:
        self._text = text
        self._path = path
        self._folder = os.path.dirname(os.path.abspath(path))
        # The data goes in as JSON, so no title is ever read as markup.
        self._json = json.dumps(book)
        self._has_unusual_letters = bool(_UNUSUAL_LETTER.search(text + json.dumps(book, ensure_ascii=False)))
        # With one date for all runs, equal inputs give equal bytes.
        self._timestamp = int(time())

    def pdf(self) -> Printed:
        import typst

        try:
            return self._compile(self._text.encode())
        except typst.TypstError as error:
            reason = f"Typst refuses the template.\n{error.diagnostic.rstrip()}"
            raise InputError(reason, Place(self._path, 0)) from None

    def reads(self, path: str) -> bool:
        """Return whether the template reads a file. Typst does not say, so see whether spoiling the file matters."""
        import typst

        spoiled = dict.fromkeys(self._names_of(path), b"?")
        if not spoiled:
            return False
        main = {_TYPST_MAIN_FILE: self._text.encode()}
        try:
            return self._compile(main | spoiled).content != self._compile(main).content
        except typst.TypstError:
            return True

    def letters_without_a_font(self) -> list[str]:
        """Return the letters that the PDF would show as boxes."""
        import typst

        if not self._has_unusual_letters:
            return []
        try:
            # Typst reports such letters only when it makes a PDF for an archive.
            self._compile(self._text.encode(), pdf_standards="a-2b")
        except typst.TypstError as error:
            return list(dict.fromkeys(_LETTERS_WITHOUT_A_FONT.findall(error.diagnostic)))
        return []

    def _names_of(self, path: str) -> list[str]:
        """Return the names by which the template could reach a file: its own, and those of links that it spells out."""
        names = set(_TYPST_STRING.findall(self._text))
        names.add(os.path.relpath(os.path.realpath(path), os.path.realpath(self._folder)))
        # Typst reads nothing above the template's folder.
        inside = [name for name in names if not name.startswith("..")]
        return [name for name in inside if is_same_file(os.path.join(self._folder, name), path)]

    def _compile(self, source: bytes | Mapping[str, bytes], **options: Any) -> Printed:
        """Run Typst on a text, or on several files, which hide those of the same names in the template's folder."""
        import typst

        # Typst's type hints lack the form with several files.
        untyped_source: Any = source
        content, warnings = typst.compile_with_warnings(
            untyped_source, root=self._folder, sys_inputs={"book": self._json}, timestamp=self._timestamp, **options
        )
        assert isinstance(content, bytes)
        texts = [warning.diagnostic.strip().removeprefix("warning: ") for warning in warnings]
        return Printed(content, [f"Typst: {text}" for text in texts])


def _html(book: Data, text: str, path: str) -> bytes:
    from jinja2 import Environment, StrictUndefined, TemplateSyntaxError

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    try:
        return environment.from_string(text).render(book=book).encode()
    except TemplateSyntaxError as error:
        raise InputError(str(error.message), Place(path, error.lineno)) from None
    except Exception as error:
        # A user's template may do any sum, and fail in any way.
        raise InputError(f"the template fails: {error}.", Place(path, _template_line(error))) from None


def _template_line(error: Exception) -> int:
    """Return the line of the Jinja template at which an error arose, or 0 if that is not known."""
    for frame in reversed(extract_tb(error.__traceback__)):
        if frame.filename == "<template>":
            return frame.lineno or 0
    return 0
