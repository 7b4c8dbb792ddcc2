"""The documents in `.tapa-page`: what is stored, what is refused, and what is ever deleted."""

import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest
from serving import Server
from support import ROOT, write

from tapa_asp.model.errors import InputError
from tapa_asp.page.folder import Folder
from tapa_asp.page.kept.records import Change, RulesFile, rules_record
from tapa_asp.page.kept.store import DocumentStore

ID = "a" * 20
VERSION_2 = ROOT / "tests" / "data" / "page-2"


def records_in(hidden_folder):
    return {path.stem: json.loads(path.read_bytes()) for path in (hidden_folder / "documents").iterdir()}


def test_the_kept_work_of_version_2_opens_whole(tmp_path):
    """The folder was written by the page, and uses every kind of record and every field.

    One undo step holds half of an emoji, which is a lone surrogate that strict JSON readers refuse.
    """
    shutil.copytree(VERSION_2, tmp_path, dirs_exist_ok=True)
    hidden = (tmp_path / "hidden").rename(tmp_path / ".tapa-page")
    stored = records_in(hidden)
    view = json.loads((hidden / "views" / "3905facd4fc11326c2b0.json").read_bytes())
    with Server(tmp_path / "book.tapa") as server:
        start = server.ask("start")
        assert (start["view"], start["notices"]) == (view, [])
        assert server.ask("documents", ids=list(stored)) == {"records": list(stored.values()), "notices": []}
        assert {entry["id"] for entry in server.ask("work")["work"]} == stored.keys()

        book = stored[view["puzzle"]]["file"]["book"]
        opened = server.ask("open_puzzle", source={"path": "book.tapa"}, book=book, position=2)
        assert opened["record"] == stored[view["puzzle"]]
        assert server.ask("open_rules", rulePath="mine.lp")["record"] == stored[view["rule"]]

        for record in stored.values():
            record["clock"]["another tab"] = 1
            assert server.ask("keep", record=record) == {"id": record["id"]}
        incomplete = stored[view["rule"]] | {"content": {}}
        refusal = server.ask("keep", record=incomplete)["error"]["text"]
        assert "missing required field `text` - at `$.record.content`" in refusal
    assert records_in(hidden) == stored


def edited(text, id=ID, **clock):
    """Return the document of the empty file a.lp, with this text typed into it."""
    record = rules_record(id, "", RulesFile("a.lp", "1"))
    record.content.text = text
    record.clock = clock
    return record


def texts(store):
    return sorted(record.content.text for record in store.all())


@pytest.fixture
def store():
    return DocumentStore(Folder(""))


def test_a_write_replaces_only_what_its_tab_has_seen(store):
    for record in (edited("one", a=1), edited("two", a=1, b=1), edited("one", a=1)):
        assert store.keep(record) == ID
    assert texts(store) == ["two"]
    for record in (edited("three", a=2), edited("three", a=2), edited("four", a=1, b=2), edited("five", a=3, b=1)):
        store.keep(record)
    assert texts(store) == ["five", "four", "three"]
    with pytest.raises(InputError, match="another tab"):
        store.discard(ID, {"a": 1, "b": 1})


def test_the_same_change_from_two_tabs_makes_no_copy(store):
    assert store.keep(edited("same", a=1)) == store.keep(edited("same", b=1)) == ID
    assert store.get(ID).clock == {"a": 1, "b": 1}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot lock a folder")
def test_servers_on_one_folder_do_not_write_over_each_other():
    folder = Folder("")
    store = DocumentStore(folder)
    other_store = DocumentStore(Folder(""))
    with ThreadPoolExecutor() as threads, folder.locked():
        theirs = threads.submit(other_store.keep, edited("theirs", b=1))
        # Without the lock, the other server would write in this pause.
        wait([theirs], timeout=0.1)
        assert store.keep(edited("mine", a=1)) == ID
    assert texts(store) == ["mine", "theirs"]


def test_a_document_of_a_later_release_is_left_alone(store):
    path = Path(f".tapa-page/documents/{ID}.json")
    write(path, '{"version": 3}')
    assert store.keep(edited("mine", a=1)) != ID
    assert (path.read_text(), store.take_notices()) == ('{"version": 3}', [])


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"grid": {"3,3": "3"}, ', ""),
        ('"rows": 2', '"rows": "2"'),
        ('"isCopy": false', '"isCopy": false, "unknown": 1'),
        ('"kind": "puzzle"', '"kind": "\\ud83d"'),
        ('"id": "0', '"id": "1'),
        ('"isHidden": false}', ""),
    ],
)
def test_a_damaged_document_is_set_aside_as_it_is(store, right, wrong):
    id = "0fdde5dc7231fcf10575"
    text = (VERSION_2 / "hidden" / "documents" / f"{id}.json").read_text().replace(right, wrong)
    write(f".tapa-page/documents/{id}.json", text)
    assert store.get(id) is None
    (moved,) = Path(".tapa-page/damaged").iterdir()
    assert moved.read_text() == text
    assert store.take_notices() == [f"A file of unsaved work is damaged, so it is set aside as {moved.as_posix()}."]


def test_only_documents_without_work_or_history_are_ever_tidied_away(store):
    write("a.lp", "")
    undone = edited("", id="b" * 20, a=1)
    undone.redo = [[Change(["text"], was="", now="only here")]]
    erased = edited("", id="c" * 20, a=1)
    erased.undo = [[Change(["text"], was="only here", now="")]]
    for record in (undone, erased, edited("mine", a=1)):
        store.keep(record)
    for number in range(210):
        store.keep(edited("", id=f"{number:020x}"))
    store.tidy()
    assert texts(store) == [""] * 202 + ["mine"]
    assert (store.get(undone.id), store.get(erased.id)) == (undone, erased)
