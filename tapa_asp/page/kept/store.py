"""The documents of a folder, in one file each. No write replaces changes that its tab has not seen."""

import json
import os
import secrets
from contextlib import suppress
from typing import cast

from msgspec.structs import replace

from ...model.errors import InputError
from ...storage.text import read_bytes
from ..folder import HIDDEN, STAMP_DIGITS, Folder, stamp_of
from ..json_values import JsonObject, WrongShape, from_plain, to_text
from .records import VERSION, Clock, PuzzleRecord, Record, includes, is_id, merged_clock

_DOCUMENTS = f"{HIDDEN}/documents"
_VIEWS = f"{HIDDEN}/views"
_DAMAGED = f"{HIDDEN}/damaged"

# Merely opening a file makes a document. Of those that hold neither work nor a history, so many stay.
_MOST_UNTOUCHED = 200

# mypy does not take a union for a type, but msgspec does.
_RECORD = cast(type[Record], Record)


class _Versioned(JsonObject):
    """The one field that a record of any version has."""

    version: int


def new_id() -> str:
    return secrets.token_hex(STAMP_DIGITS // 2)


def ids_in(folder: str) -> list[str]:
    """Return the names of the page's own files in a folder, without `.json`."""
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    stems = [name.removesuffix(".json") for name in names if name.endswith(".json")]
    return sorted(filter(is_id, stems))


def read_json(path: str) -> object:
    """Return what a JSON file holds, or None if it is missing or cannot be read."""
    try:
        return json.loads(read_bytes(path))
    except (InputError, ValueError, RecursionError):
        return None


def holds_work(record: Record) -> bool:
    """Say whether a document has something that no file has."""
    if record.is_edited:
        return True
    if isinstance(record, PuzzleRecord):
        if record.is_shaded:
            return True
        if not record.file.path:
            # Without a history, it is an empty grid, or a link or an upload that was only looked at.
            return bool(record.undo or record.redo)
    return not os.path.isfile(record.file.path)


class DocumentStore:
    """Reads and writes the documents and the views in the hidden folder."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._notices: list[str] = []

    def take_notices(self) -> list[str]:
        """Return the notices about damaged files that no tab has been given yet."""
        notices = self._notices
        self._notices = []
        return notices

    def get(self, id: str) -> Record | None:
        """Return a document, or None if there is no usable one.

        A damaged file is set aside. The file of a later version is left alone, for the release that wrote it.
        """
        path = _document_path(id)
        with self._folder.locked():
            if not is_id(id) or not os.path.isfile(path):
                return None
            plain = read_json(path)
            with suppress(WrongShape):
                record = from_plain(plain, _RECORD)
                if record.id == id:
                    return record
            if not _is_of_later_version(plain):
                self.set_aside(path)
            return None

    def all(self) -> list[Record]:
        """Return all documents. The one that was changed last comes first."""
        with self._folder.locked():
            records = filter(None, map(self.get, ids_in(_DOCUMENTS)))
            return sorted(records, key=lambda record: self.changed_at(record.id), reverse=True)

    def changed_at(self, id: str) -> float:
        return os.path.getmtime(_document_path(id))

    def is_free(self, id: str) -> bool:
        return not os.path.exists(_document_path(id))

    def keep(self, record: Record) -> str:
        """Store a record, and return its id. That is the id of a copy if another tab has changed the document too."""
        with self._folder.locked():
            stored = self.get(record.id)
            if stored is None:
                if self.is_free(record.id):
                    return self._write(record)
                return self.keep(_as_copy(record))
            if includes(stored.clock, record.clock):
                return stored.id
            if stored.content == record.content and stored.saved == record.saved:
                # Two tabs have made the same change, as when both load a file that has changed.
                return self._write(replace(record, clock=merged_clock(stored.clock, record.clock)))
            if includes(record.clock, stored.clock):
                return self._write(record)
            return self.keep(_as_copy(record))

    def discard(self, id: str, seen: Clock) -> None:
        """Delete a document, unless it has changes that the tab has not seen."""
        with self._folder.locked():
            stored = self.get(id)
            if stored is None:
                return
            if not includes(seen, stored.clock):
                raise InputError("another tab has changed it meanwhile, so it is kept.")
            _remove(id)

    def tidy(self) -> None:
        """Delete the oldest of the documents that were only looked at. A history may hold work, so it always stays."""
        with self._folder.locked():
            without_history = [record for record in self.all() if not record.undo and not record.redo]
            untouched = [record for record in without_history if not holds_work(record)]
            for record in untouched[_MOST_UNTOUCHED:]:
                _remove(record.id)

    def view(self, source_id: str) -> object:
        """Return what the last tab on this source showed. It holds no work, so the page takes what it can use of it."""
        return read_json(f"{_VIEWS}/{source_id}.json")

    def keep_view(self, source_id: str, view: object) -> None:
        self._folder.write(f"{_VIEWS}/{source_id}.json", to_text(view).encode())

    def set_aside(self, path: str) -> None:
        """Move a damaged file out of the way, and leave a notice for the next tab that asks."""
        target = self.move(path, _DAMAGED)
        if target:
            self._notices.append(f"A file of unsaved work is damaged, so it is set aside as {target}.")

    def move(self, path: str, folder: str) -> str | None:
        """Move a file into a folder, under a name of its own. Return the new path, or None if it cannot be moved."""
        name = os.path.basename(path).removesuffix(".json")
        target = f"{folder}/{name}-{secrets.token_hex(3)}.json"
        try:
            # Writing makes the folder, and checks that the target does not lead outside.
            self._folder.write(target, b"")
            os.replace(path, target)
        except (OSError, InputError):
            return None
        return target

    def _write(self, record: Record) -> str:
        self._folder.write(_document_path(record.id), to_text(record).encode())
        return record.id


def _document_path(id: str) -> str:
    return f"{_DOCUMENTS}/{id}.json"


def _is_of_later_version(plain: object) -> bool:
    try:
        return from_plain(plain, _Versioned).version > VERSION
    except WrongShape:
        return False


def _as_copy(record: Record) -> Record:
    """Return the record under another id. The id is the same each time, so a write that comes twice makes one copy."""
    copy_id = stamp_of(json.dumps([record.id, record.clock], sort_keys=True).encode())
    return replace(record, id=copy_id, is_copy=True)


def _remove(id: str) -> None:
    try:
        os.remove(_document_path(id))
    except OSError as error:
        raise InputError(f"it cannot be removed from {HIDDEN}: {error.strerror}.") from None
