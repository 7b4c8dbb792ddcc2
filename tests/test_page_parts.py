"""The parts of the page that need no browser: its scripts' logic, books, and the shelf of kept work."""

import os
import re
import shutil
import subprocess

import pytest
from support import ROOT

from tapa_asp.model.errors import InputError
from tapa_asp.page.books import Book, Traits
from tapa_asp.page.folder import Folder
from tapa_asp.page.kept.records import rules_record
from tapa_asp.page.kept.shelf import Shelf
from tapa_asp.page.words import words
from tapa_asp.rules.files.header import KEYS
from tapa_asp.rules.vocabulary import PUBLIC

ID = "a" * 20


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is absent")
@pytest.mark.parametrize("path", sorted((ROOT / "tests" / "scripts").glob("*.test.mjs")), ids=lambda path: path.name)
def test_the_scripts(path):
    done = subprocess.run(["node", "--test", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_editor_knows_the_whole_vocabulary():
    known = {(word.partition("(")[0], word.count(",") + 1) for word, meaning in words() if meaning}
    only_for_built_ins = {"helps", "since"}
    assert (PUBLIC | {(f"%@ {key}:", 1) for key in {*KEYS} - only_for_built_ins}) - known == set()
    comments = "".join(path.read_text() for path in (ROOT / "asp" / "library").glob("*.lp"))
    offered = re.findall(r"(?m)^% (?:You say:|You get:| ) +([a-z_]+)\((.*?)\)", comments)
    assert offered and {(name, terms.count(",") + 1) for name, terms in offered} - known == set()


def book_of(puzzles):
    """Each word is a title, which may be missing, and a clue."""
    texts = (f"title: {word[:-1]}\n" * bool(word[:-1]) + f"{word[-1]} .\n" for word in puzzles.split())
    return Book("---\n".join(texts).encode(), "a.tapa", "a.tapa")


@pytest.mark.parametrize(
    ("before", "now", "position", "is_same"),
    [
        ("A1 B2 C3", "N4 A1 B2 C3", 3, True),
        ("A1 B2 C3", "B2 C3 A1", 1, True),
        ("A1 B2 C3", "C3 N4 A1 B5", 4, False),
        ("A1 B2 C3", "A1 Renamed2 C3", 2, False),
        ("A1 B2 C3", "A1 C3", 0, False),
        ("A1 B2 C3", "A1 N4 C3", 0, False),
        ("1 2 3", "4 1 5 3", 3, False),
        ("2 2 3", "4 2 2 3", 3, True),
        ("2 2 3", "2 3", 0, False),
    ],
)
def test_the_second_puzzle_of_a_book_is_followed(before, now, position, is_same):
    was = Traits(before.split()[1][:-1], {"1,1": "2"})
    assert book_of(now).follow(book_of(before).identities, 2, was) == (position, is_same)


def version(text, **clock):
    return rules_record(ID, "", "a.lp", "1") | {"content": {"text": text}, "clock": clock}


def texts(shelf):
    return sorted(record["content"]["text"] for record in shelf.all())


def test_a_write_replaces_only_what_its_tab_has_seen():
    shelf = Shelf(Folder(""))
    for record in (version("one", a=1), version("two", a=1, b=1), version("one", a=1)):
        assert shelf.keep(record)["id"] == ID
    assert texts(shelf) == ["two"]
    for record in (version("three", a=2), version("three", a=2), version("four", a=1, b=2), version("five", a=3, b=1)):
        shelf.keep(record)
    assert texts(shelf) == ["five", "four", "three"]
    with pytest.raises(InputError, match="another tab"):
        shelf.discard(ID, {"a": 1, "b": 1})


def test_a_document_of_a_later_release_is_left_alone():
    shelf, path = Shelf(Folder("")), f".tapa-page/documents/{ID}.json"
    os.makedirs(os.path.dirname(path))
    with open(path, "w") as file:
        file.write('{"version": 3}')
    assert shelf.keep(version("mine", a=1))["id"] != ID
    assert (os.path.getsize(path), shelf.take_notices()) == (14, [])


def test_only_documents_without_work_are_ever_tidied_away():
    shelf = Shelf(Folder(""))
    open("a.lp", "w").close()
    for number in range(230):
        shelf.keep(version("mine" * (number < 20), a=1) | {"id": f"{number:020x}"})
    shelf.tidy()
    assert texts(shelf) == [""] * 200 + ["mine"] * 20
