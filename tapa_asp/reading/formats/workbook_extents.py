"""Measure how far the entries of each sheet reach, in one pass over a workbook's XML and in little memory."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

_BYTES_AT_A_TIME = 2**16
_CELL_REFERENCE = re.compile(r"([A-Za-z]{1,7})([0-9]+)")
# In an .xlsx file, a cell has content if it has a value, an inline string or a formula. The others are only styled.
_XLSX_CONTENT = ("v", "is", "f")
# In an .ods file, a cell has content if it has one of these attributes.
_ODS_CONTENT = frozenset(
    ("value-type", "formula", "value", "string-value", "date-value", "time-value", "boolean-value")
)


class Extent(NamedTuple):
    """The last row and the last column that hold an entry. Both count from 1."""

    rows: int = 0
    cols: int = 0

    @property
    def cells(self) -> int:
        return self.rows * self.cols

    def including(self, row: int, col: int) -> "Extent":
        return Extent(max(self.rows, row), max(self.cols, col))


class _Tag(NamedTuple):
    """A start tag of XML. Its name and those of its attributes have no namespace prefix."""

    name: str
    attributes: dict[str, str]


def xlsx_extents(archive: ZipFile) -> dict[str, Extent]:
    """Return the extent of each sheet of an .xlsx file, by the sheet's name."""
    # Some programs write the names of the members in another letter case.
    members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
    if "xl/workbook.xml" not in members:
        raise ValueError("it has no sheets in either format")
    targets = {}
    for tag in _tags(archive, members["xl/_rels/workbook.xml.rels"]):
        if tag.name == "Relationship":
            targets[tag.attributes["Id"]] = tag.attributes["Target"]
    extents = {}
    for tag in _tags(archive, members["xl/workbook.xml"]):
        if tag.name == "sheet":
            target = targets.get(tag.attributes["id"], "").lower().lstrip("/")
            member = members.get(target) or members.get(posixpath.join("xl", target))
            extents[tag.attributes["name"]] = _xlsx_extent(archive, member) if member else Extent()
    return extents


def _xlsx_extent(archive: ZipFile, member: str) -> Extent:
    """Measure one sheet. A row or a cell either names its place, or follows the one before."""
    extent = Extent()
    row = 0
    col = 0
    for tag in _tags(archive, member):
        if tag.name == "row":
            row = int(tag.attributes.get("r", row + 1))
            col = 0
        elif tag.name == "c":
            reference = _CELL_REFERENCE.fullmatch(tag.attributes.get("r", ""))
            if reference:
                row = int(reference[2])
                col = _column_number(reference[1])
            else:
                col += 1
        elif tag.name in _XLSX_CONTENT:
            extent = extent.including(row, col)
        elif tag.name == "extLst":
            # Conditional formats follow the cells, and have formulas that belong to no cell.
            row = 0
            col = 0
    return extent


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def ods_extents(archive: ZipFile) -> dict[str, Extent]:
    """Return the extent of each sheet of an .ods file, by the sheet's name. A row or a cell may stand for many."""
    extents: dict[str, Extent] = {}
    sheet = ""
    row = 0
    col = 0
    for tag in _tags(archive, "content.xml"):
        if tag.name == "table":
            sheet = tag.attributes.get("name", "")
            extents.setdefault(sheet, Extent())
            row = 0
        elif tag.name == "table-row":
            row += int(tag.attributes.get("number-rows-repeated", 1))
            col = 0
        elif tag.name in ("table-cell", "covered-table-cell"):
            col += int(tag.attributes.get("number-columns-repeated", 1))
            if not _ODS_CONTENT.isdisjoint(tag.attributes):
                extents[sheet] = extents[sheet].including(row, col)
    return extents


def _tags(archive: ZipFile, member: str) -> Iterator[_Tag]:
    """Yield the start tags of an XML file in the archive, without building its tree."""
    found: list[_Tag] = []

    def add(name: str, attributes: dict[str, str]) -> None:
        found.append(_Tag(_local(name), {_local(key): value for key, value in attributes.items()}))

    parser = ParserCreate()
    parser.StartElementHandler = add
    with archive.open(member) as stream:
        while data := stream.read(_BYTES_AT_A_TIME):
            parser.Parse(data)
            yield from found
            found.clear()


def _local(name: str) -> str:
    return name.rpartition(":")[2]
