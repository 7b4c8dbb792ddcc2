"""Get the values of each visible sheet out of an .xlsx or .ods file."""

import io
import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from ...model.board import LONGEST_SIDE
from ...model.errors import InputError
from ...model.messages import Place, quoted
from ...storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT
from .interface import MOST_LINES
from .workbook_extents import Extent, ods_extents, xlsx_extents

NO_STORED_VALUE = "#FORMULA?"
"""A cell reads as this text if it holds a formula whose value was never stored."""

# A row may have a header's key before a token for each column.
_MOST_COLUMNS = LONGEST_SIDE + 1
# The library needs about 32 bytes for each cell up to a sheet's last entry, filled or not.
_MOST_CELLS_IN_MEMORY = 4_000_000

# The library reads an error, and a formula without a stored value, as an empty cell. These edits make a text of each.
_XLSX_ERROR = rb'(<(?:\w+:)?c [^<>]*\bt=)"e"'
_XLSX_BARE_FORMULA = (
    rb'<((?:\w+:)?)c (r="\w+")(?![^<>]*t="str")[^<>]*>'
    rb"<\1f\b[^<>]*(?:/>|>[^<]*</\1f>)"
    rb"(?:<\1v ?/>|<\1v></\1v>)?</\1c>"
)
_ODS_ERROR = rb'office:string-value=""(?=[^<>]*value-type="error")|calcext:value-type="error"'
_ODS_BARE_FORMULA = rb"<table:table-cell(?![^<>]*value-type)(?=[^<>]*table:formula)"
_EDITS = {
    _XLSX_ERROR: rb'\1"str"',
    _XLSX_BARE_FORMULA: rb'<\1c \2 t="str"><\1v>%s</\1v></\1c>' % NO_STORED_VALUE.encode(),
    _ODS_ERROR: b"",
    _ODS_BARE_FORMULA: rb'\g<0> office:value-type="string" office:string-value="%s"' % NO_STORED_VALUE.encode(),
}


class Sheet(NamedTuple):
    """A sheet's values run from A1 to its last entry. An empty cell is an empty text."""

    name: str
    values: Sequence[Sequence[object]]


def visible_sheets(data: bytes, source: str) -> list[Sheet]:
    """Return the sheets that are not hidden, or refuse a workbook that is damaged or too large."""
    from python_calamine import CalamineError

    damage = (BadZipFile, CalamineError, ExpatError, KeyError, ValueError, RuntimeError, EOFError, zlib.error)
    try:
        return _load(ZipFile(io.BytesIO(data)), source)
    except damage as error:
        raise InputError(f"this is no .xlsx or .ods workbook that can be read ({error}).", Place(source)) from None


def _load(archive: ZipFile, source: str) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    if sum(member.file_size for member in archive.infolist()) > SIZE_LIMIT:
        raise InputError(f"this workbook unpacks to more than {SIZE_LIMIT_TEXT}.", Place(source))
    # One stray cell can make the library ask for gigabytes, so the sheets are measured before it sees them.
    if "content.xml" in archive.namelist():
        extents = ods_extents(archive)
        # The library loads all sheets of an .ods file at once, the hidden ones too.
        _check_memory(extents, source)
    else:
        extents = xlsx_extents(archive)
    book = CalamineWorkbook.from_filelike(_with_errors_as_text(archive))
    names = [about.name for about in book.sheets_metadata if about.visible == SheetVisibleEnum.Visible]
    for name in names:
        if extents[name].rows > MOST_LINES or extents[name].cols > _MOST_COLUMNS:
            raise _too_far(name, extents[name], source)
    _check_memory({name: extents[name] for name in names}, source)
    return [Sheet(name, book.get_sheet_by_name(name).to_python(skip_empty_area=False)) for name in names]


def _check_memory(extents: dict[str, Extent], source: str) -> None:
    """Refuse sheets that are too large to be loaded together, and name the largest."""
    if sum(extent.cells for extent in extents.values()) > _MOST_CELLS_IN_MEMORY:
        largest = max(extents, key=lambda name: extents[name].cells)
        raise _too_far(largest, extents[largest], source)


def _too_far(name: str, extent: Extent, source: str) -> InputError:
    reason = (
        f"the sheet {quoted(name)} reaches too far for a grid, to column {column_name(extent.cols)} and row "
        f"{extent.rows}. The limit is {LONGEST_SIDE}x{LONGEST_SIDE}. Delete what stands so far out."
    )
    return InputError(reason, Place(source))


def column_name(number: int) -> str:
    """Return the letters that a spreadsheet shows for a column: A for 1, and AA for 27."""
    letters = ""
    while number:
        number, last = divmod(number - 1, 26)
        letters = chr(ord("A") + last) + letters
    return letters


def _with_errors_as_text(archive: ZipFile) -> io.BytesIO:
    """Return a copy of the workbook in which the library sees the cells that hold errors."""
    copy = io.BytesIO()
    with ZipFile(copy, "w") as edited:
        for name in archive.namelist():
            content = archive.read(name)
            for pattern, replacement in _EDITS.items():
                content = re.sub(pattern, replacement, content)
            edited.writestr(name, content)
    copy.seek(0)
    return copy
