"""The documents of a folder, one file each. No write replaces changes that its tab has not seen."""

import json
import os
import secrets
from contextlib import suppress
from typing import Any

from ...model.errors import InputError
from ...storage.text import read_bytes
from ..folder import HIDDEN, Folder, stamp_of
from .records import VERSION, Clock, Record, includes, is_edited, is_id, is_record, is_shaded

_DOCUMENTS, _VIEWS, _DAMAGED = (f"{HIDDEN}/{name}" for name in ("documents", "views", "damaged"))
# Of the documents that hold nothing but an undo history.
_IDLE_KEPT = 200


def new_id() -> str:
    return secrets.token_hex(10)


def names_in(folder: str) -> list[str]:
    """Of the page's own files there, without `.json`."""
    with suppress(OSError):
        return sorted(name[:-5] for name in os.listdir(folder) if name.endswith(".json") and is_id(name[:-5]))
    return []


def holds_work(record: Record) -> bool:
    """Whether it has something that no file has."""
    path = record["file"]["path"]
    is_only_here = not os.path.isfile(path) if path else bool(record["undo"] or record["file"]["book"])
    return is_edited(record) or is_shaded(record) or is_only_here


class Shelf:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._notices: list[str] = []

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def get(self, id: str) -> Record | None:
        path = f"{_DOCUMENTS}/{id}.json"
        with self._folder.lock:
            if not (is_id(id) and os.path.isfile(path)):
                return None
            record = self.read(path)
            if is_record(record) and record["id"] == id:
                return dict(record)
            is_newer = isinstance(record, dict) and type(found := record.get("version")) is int and found > VERSION
            if not is_newer:
                self.set_aside(path)
            return None

    def all(self) -> list[Record]:
        """The last one changed comes first."""
        with self._folder.lock:
            records = filter(None, map(self.get, names_in(_DOCUMENTS)))
            return sorted(records, key=lambda record: self.changed_at(record["id"]), reverse=True)

    def changed_at(self, id: str) -> float:
        return os.path.getmtime(f"{_DOCUMENTS}/{id}.json")

    def is_free(self, id: str) -> bool:
        return not os.path.exists(f"{_DOCUMENTS}/{id}.json")

    def keep(self, record: Record) -> Record:
        """Returns the record that holds it now. That is a copy if another tab has changed the document meanwhile."""
        if not is_record(record):
            raise InputError("the request's document is incomplete.")
        with self._folder.lock:
            stored = self.get(record["id"])
            if stored and includes(stored["clock"], record["clock"]):
                return stored
            if stored and all(stored[key] == record[key] for key in ("content", "saved")):
                tabs = stored["clock"] | record["clock"]
                record |= {"clock": {x: max(each["clock"].get(x, 0) for each in (stored, record)) for x in tabs}}
            if self.is_free(record["id"]) or (stored and includes(record["clock"], stored["clock"])):
                self._folder.write(f"{_DOCUMENTS}/{record['id']}.json", json.dumps(record).encode())
                return record
            # The same name each time, so that a write that comes twice makes one copy.
            copy = stamp_of(json.dumps([record["id"], record["clock"]], sort_keys=True).encode())
            return self.keep(record | {"id": copy, "isCopy": True})

    def discard(self, id: str, seen: Clock) -> None:
        with self._folder.lock:
            if stored := self.get(id):
                if not includes(seen, stored["clock"]):
                    raise InputError("another tab has changed it meanwhile, so it is kept.")
                self._remove(id)

    def tidy(self) -> None:
        with self._folder.lock:
            for record in [record for record in self.all() if not holds_work(record)][_IDLE_KEPT:]:
                self._remove(record["id"])

    def _remove(self, id: str) -> None:
        try:
            os.remove(f"{_DOCUMENTS}/{id}.json")
        except OSError as error:
            raise InputError(f"it cannot be removed from {HIDDEN}: {error.strerror}.") from None

    def view(self, source: str) -> Any:
        """What the last tab on this source showed. It holds no work, so the page takes what it can of it."""
        return self.read(f"{_VIEWS}/{source}.json")

    def keep_view(self, source: str, view: object) -> None:
        self._folder.write(f"{_VIEWS}/{source}.json", json.dumps(view).encode())

    def read(self, path: str) -> Any:
        with suppress(InputError, ValueError, RecursionError):
            return json.loads(read_bytes(path))
        return None

    def set_aside(self, path: str) -> None:
        if target := self.move(path, _DAMAGED):
            self._notices.append(f"A file of unsaved work is damaged, so it is set aside as {target}.")

    def move(self, path: str, folder: str) -> str | None:
        target = f"{folder}/{os.path.basename(path)[:-5]}-{new_id()[:6]}.json"
        with suppress(OSError, InputError):
            self._folder.write(target, b"")
            os.replace(path, target)
            return target
        return None
