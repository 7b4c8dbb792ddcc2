"""Spreadsheet files. Each visible sheet becomes the text that its export to CSV would be."""

import io
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.board import LONGEST_SIDE
from ...model.errors import InputError
from ...model.messages import Place, quoted
from ...storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT
from .interface import MOST_LINES
from .spreadsheets import SPREADSHEET_ERROR, turned_into_date

_SIZE = re.compile(r"([0-9]{1,3}) *[xX×хХ*] *([0-9]{1,3})")
_NO_VALUE = "#FORMULA?"
# The library reads an error, and a formula without a stored value, as an empty cell. These make a text of each.
_UNSEEN = {
    rb'(<(?:\w+:)?c [^<>]*\bt=)"e"': rb'\1"str"',
    rb'<((?:\w+:)?)c (r="\w+")(?![^<>]*t="str")[^<>]*><\1f\b[^<>]*(?:/>|>[^<]*</\1f>)(?:<\1v ?/>|<\1v></\1v>)?</\1c>': (
        rb'<\1c \2 t="str"><\1v>%s</\1v></\1c>' % _NO_VALUE.encode()
    ),
    rb'office:string-value=""(?=[^<>]*value-type="error")|calcext:value-type="error"': b"",
    rb"<table:table-cell(?![^<>]*value-type)(?=[^<>]*table:formula)": (
        rb'\g<0> office:value-type="string" office:string-value="%s"' % _NO_VALUE.encode()
    ),
}


class Sheet(NamedTuple):
    text: str
    has_known_size: bool
    """A workbook keeps no trace of empty rows and columns after the last entry."""


def sheets(data: bytes, source: str) -> list[Sheet]:
    from zipfile import BadZipFile, ZipFile

    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        archive = ZipFile(io.BytesIO(data))
        if sum(member.file_size for member in archive.infolist()) > SIZE_LIMIT:
            raise InputError(f"this workbook unpacks to more than {SIZE_LIMIT_TEXT}.", Place(source))
        with ZipFile(copy := io.BytesIO(), "w") as patched:
            for name in archive.namelist():
                content = archive.read(name)
                for pattern, replacement in _UNSEEN.items():
                    content = re.sub(pattern, replacement, content)
                patched.writestr(name, content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(copy.getvalue()))
        found = []
        for name in (about.name for about in book.sheets_metadata if about.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name)
            if sheet.end and (sheet.end[0] >= MOST_LINES or sheet.end[1] > LONGEST_SIDE):
                reason = (
                    f"the sheet {quoted(name)} reaches too far for a grid. The limit is {LONGEST_SIDE}x{LONGEST_SIDE}."
                )
                raise InputError(reason, Place(source))
            if rows := list(_rows(sheet.to_python(skip_empty_area=False), name, source)):
                found.append(_sheet(rows))
    except (BadZipFile, CalamineError, NotImplementedError, ValueError, RuntimeError, EOFError, zlib.error) as error:
        raise InputError(f"this is no .xlsx or .ods workbook that can be read ({error}).", Place(source)) from None
    return found or [Sheet("", True)]


def _rows(values: Sequence[Sequence[object]], name: str, source: str) -> Iterator[list[str]]:
    from datetime import time, timedelta

    for number, row in enumerate(values, 1):
        for column, value in enumerate(row, 1):
            if SPREADSHEET_ERROR.fullmatch(str(value)):
                cell = (chr(64 + (column - 1) // 26) if column > 26 else "") + chr(65 + (column - 1) % 26) + str(number)
                fault = "a formula with no stored value" if value == _NO_VALUE else f"the error {value}"
                reason = (
                    f"in the sheet {quoted(name)}, the cell {cell} holds {fault}. Mend it there, and save it again."
                )
                raise InputError(reason, Place(source, number, column))
            if not isinstance(value, str | float | int | time | timedelta) and ":" not in str(row[0])[-1:]:
                reason = f"in the sheet {quoted(name)}, {turned_into_date(str(value))}"
                raise InputError(reason, Place(source, number, column))
        texts = list(map(_text, row))
        # In quotes, the text 1,1 is no number that may have been 1,10.
        yield texts if ":" in texts[0] else [re.sub("^[0-9]+,1$", r'"\g<0>"', text) for text in texts]


def _text(value: object) -> str:
    from datetime import timedelta

    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return " ".join(str(int(value) if isinstance(value, float) and value.is_integer() else value).split())


def _sheet(rows: list[list[str]]) -> Sheet:
    sizes = [(at, match) for at, row in enumerate(rows) if (match := _SIZE.fullmatch(row[0])) and not any(row[1:])]
    for at, match in sizes[:1]:
        height, width = min(int(match[1]), LONGEST_SIDE), min(int(match[2]), LONGEST_SIDE)
        last_start = max(at, *(number for number, row in enumerate(rows) if row[0].endswith(":")), 0)
        rows += [[]] * (last_start + 1 + height - len(rows))
        rows = [row + [""] * (width - len(row)) for row in rows]
    is_dotted = any(cell == "." for row in rows for cell in row)
    return Sheet("".join("\t".join(row) + "\n" for row in rows), bool(sizes) or is_dotted)
