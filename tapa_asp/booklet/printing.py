"""Fills a template with a booklet's data: Typst for a PDF, Jinja for HTML."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from time import time
from traceback import extract_tb
from typing import Any, NamedTuple

from ..model.errors import InputError
from ..model.messages import Place
from ..model.words import listed
from ..storage.ledger import is_same_file
from ..storage.text import decode, read_bytes
from .layout import Data

FORMATS = {"pdf": "book.typ", "html": "book.html"}
_BEYOND_ITS_FONTS = re.compile("[^\x00-\u017f\u0400-\u045f…]")


def template_text(format_name: str, path: str | None = None) -> str:
    if format_name not in FORMATS:
        raise InputError(f"a book cannot be {format_name!r}. Expected one of: {', '.join(FORMATS)}.")
    wanted = os.path.splitext(FORMATS[format_name])[1]
    if path and path.lower().endswith((".typ", ".html")) and not path.lower().endswith(wanted):
        raise InputError(f"a {format_name} book needs a {wanted} template.", Place(path, 0))
    path = path or os.path.join(os.path.dirname(__file__), "templates", FORMATS[format_name])
    return decode(read_bytes(path), path)


class Printed(NamedTuple):
    content: bytes
    warnings: Sequence[str] = ()


def printed(book: Data, format_name: str, template: str | None = None, outputs: Sequence[str] = ()) -> Printed:
    """A template that reads one of the files that are about to be written is refused."""
    text, path = template_text(format_name, template), template or FORMATS[format_name]
    return (
        _pdf(book, text, path, outputs if template else ())
        if format_name == "pdf"
        else Printed(_html(book, text, path))
    )


def _pdf(book: Data, text: str, path: str, outputs: Sequence[str]) -> Printed:
    import typst

    folder, now = os.path.dirname(os.path.abspath(path)), int(time())

    def compiled(files: dict[str, bytes], **options: Any) -> tuple[Any, list[Any]]:
        # The data goes in as JSON, so no title is ever read as markup. Typst brings its own fonts.
        inputs: Any = {"main.typ": text.encode(), **files} if files else text.encode()
        return typst.compile_with_warnings(
            inputs, root=folder, sys_inputs={"book": json.dumps(book)}, timestamp=now, **options
        )

    try:
        content, warnings = compiled({})
    except typst.TypstError as error:
        raise InputError(f"Typst refuses the template.\n{error.diagnostic.rstrip()}", Place(path, 0)) from None
    for output in filter(os.path.isfile, outputs):
        # Typst does not say what it has read. So see whether the book changes if that file does.
        names = {
            *re.findall(r'"/?([^"\n]+)"', text),
            os.path.relpath(os.path.realpath(output), os.path.realpath(folder)),
        }
        names = {
            name for name in names if not name.startswith("..") and is_same_file(os.path.join(folder, name), output)
        }
        with suppress(typst.TypstError):
            if not names or compiled(dict.fromkeys(names, b"?"))[0] == compiled({"main.typ": text.encode()})[0]:
                continue
        raise InputError(f"{output}: the template reads this file, so it would be lost. Name another one.")
    remarks = [f"Typst: {warning.diagnostic.strip().removeprefix('warning: ')}" for warning in warnings]
    try:
        # Only for an archive does Typst object to a letter that no font has.
        if _BEYOND_ITS_FONTS.search(text + json.dumps(book, ensure_ascii=False)):
            compiled({}, pdf_standards="a-2b")
    except typst.TypstError as error:
        if letters := dict.fromkeys(re.findall(r'the text `"(.+?)"` could not be displayed', error.diagnostic)):
            remarks.append(f"no font on this machine has {listed(letters)}, so the PDF shows boxes there.")
    return Printed(content, remarks)


def _html(book: Data, text: str, path: str) -> bytes:
    from jinja2 import Environment, StrictUndefined, TemplateSyntaxError

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    try:
        return environment.from_string(text).render(book=book).encode()
    except TemplateSyntaxError as error:
        raise InputError(str(error.message), Place(path, error.lineno)) from None
    except Exception as error:
        # A user's template may do any sum, and fail in any way.
        lines = [frame.lineno or 0 for frame in extract_tb(error.__traceback__) if frame.filename == "<template>"]
        raise InputError(f"the template fails: {error}.", Place(path, lines[-1] if lines else 0)) from None
