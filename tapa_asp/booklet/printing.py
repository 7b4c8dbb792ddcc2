"""Fills a template with a booklet's data: Typst for a PDF, Jinja for HTML."""

from __future__ import annotations

import json
import os
from traceback import extract_tb

from ..model.errors import InputError, Place
from ..storage.text import decode, read_bytes
from .layout import Data

FORMATS = {"pdf": "book.typ", "html": "book.html"}


def template_text(format_name: str, path: str | None = None) -> str:
    if format_name not in FORMATS:
        raise InputError(f"a book cannot be {format_name!r}. Expected one of: {', '.join(FORMATS)}.")
    wanted = os.path.splitext(FORMATS[format_name])[1]
    if path and path.lower().endswith((".typ", ".html")) and not path.lower().endswith(wanted):
        raise InputError(f"a {format_name} book needs a {wanted} template.", Place(path, 0))
    path = path or os.path.join(os.path.dirname(__file__), "templates", FORMATS[format_name])
    return decode(read_bytes(path), path)


def printed(book: Data, format_name: str, template: str | None = None) -> bytes:
    fill = _pdf if format_name == "pdf" else _html
    return fill(book, template_text(format_name, template), template or FORMATS[format_name])


def _pdf(book: Data, text: str, path: str) -> bytes:
    import typst

    # The data goes in as JSON, so no title is ever read as markup. Typst brings its own fonts.
    folder = os.path.dirname(os.path.abspath(path))
    try:
        return typst.compile(text.encode(), root=folder, sys_inputs={"book": json.dumps(book)})  # type: ignore[type-var]
    except typst.TypstError as error:
        raise InputError(f"Typst refuses the template.\n{error.diagnostic.rstrip()}", Place(path, 0)) from None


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
