"""Random evenings on the page, against a model of what its documents and the files must hold."""

import os
import random
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

import pytest
from serving import IS_FIREFOX, Server, viewing
from support import long, write

import tapa_asp

RUNS = int(os.environ.get("TAPA_TEST_PAGE_RUNS", "1"))
FIRST_SEED = int(os.environ.get("TAPA_TEST_SEED", "0"))
STEPS = 30
ROWS = 3
COLS = 4
CELLS = [(row, col) for row in range(1, ROWS + 1) for col in range(1, COLS + 1)]
# A stored answer shades only the last cell, so no clue is typed there.
ANSWER = "answer:\n" + ". . . .\n" * (ROWS - 1) + ". . . #\n"
NOTES = "notes/notes.lp"


@dataclass(frozen=True)
class Content:
    title: str
    clues: tuple[str, ...] = (".",) * len(CELLS)
    has_answer: bool = False

    def with_clue(self, cell, clue):
        return replace(self, clues=tuple(clue if x == cell else old for x, old in zip(CELLS, self.clues, strict=True)))

    def text(self):
        rows = (" ".join(self.clues[start : start + COLS]) for start in range(0, len(CELLS), COLS))
        return f"title: {self.title}\n" + "\n".join(rows) + "\n" + (ANSWER if self.has_answer else "")

    @classmethod
    def of(cls, title, clues, answer):
        return cls(title, tuple(clues.get(cell, ".") for cell in CELLS), has_answer=bool(answer))


@dataclass(eq=False)
class Entry:
    """A puzzle in a file."""

    path: str
    content: Content


@dataclass
class Document:
    entry: Entry
    content: Content
    saved: Content
    undo: list = field(default_factory=list)
    redo: list = field(default_factory=list)

    def edit(self, content):
        if content != self.content:
            self.undo = [*self.undo, self.content]
            self.redo = []
            self.content = content


class Evening:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = count(1)
        self.books = {path: [self.new_entry(path) for _ in range(3)] for path in ("a.tapa", "b.tapa")}
        self.documents = {}
        self.tabs = {}
        self.typed_notes = []
        self.their_notes = []
        for path in self.books:
            self.write_book(path)
        write(NOTES, "% notes\n")
        self.server = Server("a.tapa")

    def new_title(self):
        return f"P{next(self.numbers)}"

    def other_content(self, content):
        cell = self.random.choice(CELLS[:-1])
        return cell, self.random.choice([x for x in "12345" if x != content.clues[CELLS.index(cell)]])

    def new_entry(self, path):
        blank = Content(self.new_title(), has_answer=self.random.random() < 0.5)
        return Entry(path, blank.with_clue(*self.other_content(blank)))

    def write_book(self, path):
        """Each puzzle is laid out as the page saves it, or the page would take one that it has saved to be changed."""
        texts = (tapa_asp.convert(tapa_asp.parse(entry.content.text()), "tapa") for entry in self.books[path])
        write(path, "---\n".join(texts))

    def is_there(self, entry):
        return entry in self.books[entry.path]

    def id_in(self, tab):
        return tab.page.evaluate("JSON.parse(sessionStorage[location.pathname]).puzzle")

    def adopt(self, tab, entry):
        """The tab has opened that puzzle, and must have the edits that wait for it."""
        waiting = [id for id, x in self.documents.items() if x.entry is entry and x.saved == entry.content != x.content]
        id = self.id_in(tab)
        self.tabs[tab] = id
        assert id in self.documents or not waiting
        assert self.documents.setdefault(id, Document(entry, entry.content, entry.content)).entry is entry

    # What a user does, in a tab that shows a document.

    def type(self, tab, document):
        cell, clue = self.other_content(document.content)
        tab.type(*cell, f"{clue}\n")
        document.edit(document.content.with_clue(cell, clue))

    def tap(self, tab, document):
        """A finger slips a little on the cell, and then taps the keypad."""
        if IS_FIREFOX:
            return
        cell, clue = self.other_content(document.content)
        x, y = tab.point(*cell)
        tab.touch([(x, y)], [(x + 3, y + 2)])
        key = tab["keypad"].get_by_text(clue, exact=True).bounding_box()
        tab.touch([(key["x"] + key["width"] / 2, key["y"] + key["height"] / 2)])
        document.edit(document.content.with_clue(cell, clue))

    def drop_answer(self, tab, document):
        if document.content.has_answer:
            tab.press("Remove it")
            document.edit(replace(document.content, has_answer=False))

    def undo(self, tab, document, source="undo", target="redo"):
        tab.click(1, 1)
        tab.keys("Control+z" if source == "undo" else "Control+y")
        if steps := getattr(document, source):
            getattr(document, target).append(document.content)
            document.content = steps.pop()
        # A tab that has told of a changed file does not load it unasked later.
        if document.content == document.saved != document.entry.content:
            tab.reload()

    def redo(self, tab, document):
        self.undo(tab, document, "redo", "undo")

    def reload(self, tab, document):
        self.type(tab, document)
        tab.reload()

    def open(self, tab, _):
        path = self.random.choice(list(self.books))
        entry = self.random.choice(self.books[path])
        label = f"{self.books[path].index(entry) + 1}. {entry.content.title} (3x4, classic)"
        for button in ("Files", path, label)[: 1 + min(len(self.books[path]), 2)]:
            tab.press(button)
            tab.expect(tab["stage"]).not_to_have_attribute("aria-busy", "true")
        tab.press("Set")
        self.adopt(tab, entry)

    def second_tab(self, tab, document):
        """A new tab goes on where the last one was. One of two is closed in the middle of an edit."""
        if len(self.tabs) > 1:
            self.type(tab, document)
            tab.page.close()
            del self.tabs[tab]
        new = next(iter(self.tabs)).another_tab()
        if (id := self.id_in(new)) in self.documents:
            self.tabs[new] = id
        else:
            self.adopt(new, self.books["a.tapa"][0])

    def clash(self, tab, document):
        """Two tabs edit one document, and neither hears of the other in time."""
        for other in [x for x, id in self.tabs.items() if x is not tab and id == self.tabs[tab]]:
            copy = replace(document)
            tab.page.route("**/ask/*", lambda route: route.abort())
            self.type(other, document)
            other.is_kept()
            self.type(tab, copy)
            tab.page.unroute_all()
            tab.is_kept()
            if copy.content != document.content:
                tab.sees("notice", "Both versions are kept")
                self.tabs[tab] = self.id_in(tab)
                assert self.documents.setdefault(self.tabs[tab], copy) is copy

    def restart(self, tab, document):
        self.server.stop()
        self.type(tab, document)
        self.server = Server("a.tapa")
        for each in sorted(self.tabs, key=lambda each: each is not tab):
            each.move(self.server)

    def change_on_disk(self, _, document):
        path = document.entry.path
        book = self.books[path]
        entry = self.random.choice(book)
        way = self.random.choice(["insert", "edit", "shuffle", "remove"])
        if way == "insert":
            book.insert(self.random.randint(0, len(book)), self.new_entry(path))
        elif way == "edit":
            entry.content = entry.content.with_clue(*self.other_content(entry.content))
        elif way == "shuffle":
            self.random.shuffle(book)
        elif len(book) > 2:
            book.remove(entry)
        self.write_book(path)

    def retitle(self, tab, document):
        """So that no two puzzles of a file are alike."""
        self.type(tab, document)
        tab["title"].fill(title := self.new_title())
        document.edit(replace(document.content, title=title))

    def add(self, document, path):
        document.entry = Entry(path, document.content)
        self.books.setdefault(path, []).append(document.entry)

    def save(self, tab, document):
        entry = document.entry
        if not self.is_there(entry) or entry.content != document.saved:
            self.retitle(tab, document)
        tab.press("Save")
        choice = "Replace"
        if not self.is_there(entry):
            tab.page.wait_for_function("() => dialog.open || notice.innerText.includes('Saved')")
            choice = "Add"
            if tab["dialog"].is_visible():
                tab.press(choice := self.random.choice(["Cancel", "Keep both"]))
        elif entry.content != document.saved:
            tab.page.wait_for_function("() => dialog.open || notice.innerText.includes('Saved')")
            choice = "Add"
            if tab["dialog"].is_visible():
                tab.sees("question", f"{entry.content.title} (")
                tab.press(choice := self.random.choice(["Cancel", "Keep both", "Replace that puzzle"]))
        if choice == "Cancel":
            return
        tab.sees("notice", "Saved")
        if choice.startswith("Replace"):
            entry.content = document.content
        else:
            self.add(document, entry.path)
        document.saved = document.content

    def save_as(self, tab, document):
        self.retitle(tab, document)
        path = self.random.choice([*(x for x in self.books if x != document.entry.path), f"{self.new_title()}.tapa"])
        tab.press("Files")
        tab["save-name"].fill(path)
        tab.press("Save as")
        if path in self.books:
            tab.press("Add this puzzle to it")
        tab.sees("notice", f"Saved {path}")
        tab.press("Set")
        self.add(document, path)
        document.saved = document.content

    def write_rules(self, tab, _):
        tab.press("Rules")
        if not tab["rule-path"].input_value().startswith("notes/"):
            tab.open_rules(NOTES)
            tab.sees("name", NOTES)
        tab["code"].click()
        tab.keys("Control+End")
        self.typed_notes.append(note := f"% typed {next(self.numbers)}.\n")
        tab.page.keyboard.insert_text(note)
        if self.random.random() < 0.5:
            tab.reload()
            tab.keys("Control+z")
            tab.page.wait_for_function("note => !ace.edit('code').getValue().includes(note)", arg=note)
            tab.keys("Control+y")
        if self.random.random() < 0.5:
            self.their_notes.append(note := f"% theirs {next(self.numbers)}.\n")
            write(NOTES, Path(NOTES).read_text() + note)
        if self.random.random() < 0.5:
            tab.press("Save .lp")
            tab.page.wait_for_function("() => dialog.open || notice.innerText.includes('Saved')")
            if tab["dialog"].is_visible():
                tab["choices"].get_by_text("Save as").click()
                tab.sees("notice", "Saved")
        tab.press("Set")

    def try_a_rule(self, tab, document):
        """A new rule file is applied and renamed, and the puzzle goes back to before it and forth again."""
        tab.press("Rules")
        tab["rule-source"].select_option(label="The template")
        before = tab["rule-path"].input_value()
        tab.press("Open")
        tab.expect(tab["rule-path"]).not_to_have_value(before)
        self.typed_notes.append(note := f"% typed {next(self.numbers)}.\n")
        tab.writes(note)
        name = f"rule-{next(self.numbers)}"
        tab.names_rules(name)
        tab.names(f"{name}.lp (not saved)")
        if self.random.random() < 0.5:
            tab.reload()
        tab.press("Set", "Undo", "Redo")
        tab.expect(tab["chosen"]).to_have_text(f"{name} ✕")
        tab.sees("verdict", "olution")
        tab.press("Undo")
        # This edit takes the place of the step that Redo holds.
        self.type(tab, document)

    # What must hold after each.

    def check_tabs(self):
        for document in (self.documents[id] for id in self.tabs.values()):
            there = document.entry.content
            if self.is_there(document.entry) and document.content in (document.saved, there):
                document.edit(there)
                document.saved = there
        for tab, id in self.tabs.items():
            document = self.documents[id]
            tab.has_clues(*(clue for clue in document.content.clues if clue != "."))
            is_saved = self.is_there(document.entry) and document.content == document.saved
            tab.expect(tab["title"]).to_have_value(document.content.title)
            if is_saved:
                tab.expect(tab["name"]).not_to_contain_text("not saved")
            else:
                tab.sees("name", "not saved")
            self.check_verdict(tab, document.content)
            tab.is_kept()
            tab.page.evaluate("for (const each of notice.querySelectorAll('button:last-child')) each.click()")
        self.wait_until_the_tabs_agree()

    def check_verdict(self, tab, content):
        report = tapa_asp.check(tapa_asp.parse(content.text()))
        is_unsound_by_its_answer = report.status == "unique" and not report.sound
        tab.expect(tab["outcome"]).to_have_attribute("data-kind", "none" if is_unsound_by_its_answer else report.status)
        tab.expect(tab["stored"]).to_be_visible(visible=content.has_answer)
        if report.status != "none":
            tab.expect(tab["misfit"]).to_be_visible(visible=report.has_wrong_answer)

    def wait_until_the_tabs_agree(self):
        """Else the next edit would be a clash that the model does not know of."""
        clock = "import('./static/core/store.js').then(({ open }) => open.puzzle.record.clock)"
        for tab, id in self.tabs.items():
            for _ in range(300):
                if self.server.ask("documents", ids=[id])["records"][0]["clock"] == tab.page.evaluate(clock):
                    break
                tab.page.wait_for_timeout(50)

    def check_the_folder(self):
        for path, book in self.books.items():
            on_disk = [Content.of(x.title, x.clues, x.answer) for x in tapa_asp.load_all(path)]
            assert on_disk == [x.content for x in book]
        ids = [entry["id"] for entry in self.server.ask("work")["work"]]
        kept = {record["id"]: record["content"] for record in self.server.ask("documents", ids=ids)["records"]}
        for id, document in self.documents.items():
            if document.content != document.saved:
                data = kept[id]["puzzle"]
                clues = {tuple(map(int, key.split(","))): clue for key, clue in data["grid"].items()}
                assert Content.of(data["info"]["title"], clues, data["answer"]) == document.content
        rules = [*(x.get("text", "") for x in kept.values()), *(x.read_text() for x in Path("notes").iterdir())]
        assert [note for note in self.typed_notes if note not in "".join(rules)] == []
        assert [note for note in self.their_notes if note not in Path(NOTES).read_text()] == []


WEIGHTS = {
    Evening.type: 3,
    Evening.tap: 2,
    Evening.drop_answer: 1,
    Evening.try_a_rule: 2,
    Evening.undo: 4,
    Evening.redo: 2,
    Evening.reload: 2,
    Evening.open: 3,
    Evening.second_tab: 2,
    Evening.clash: 3,
    Evening.restart: 1,
    Evening.change_on_disk: 4,
    Evening.save: 4,
    Evening.save_as: 1,
    Evening.write_rules: 2,
}


@long
@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + RUNS))
def test_nothing_typed_is_lost_and_no_other_puzzle_changes(browser, seed):
    evening = Evening(seed)
    try:
        with viewing(browser, evening.server, has_touch=not IS_FIREFOX) as first:
            evening.adopt(first, evening.books["a.tapa"][0])
            for action in evening.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
                tab = evening.random.choice(list(evening.tabs))
                document = evening.documents[evening.tabs[tab]]
                print(action.__name__, list(evening.tabs).index(tab), document.content.title)
                action(evening, tab, document)
                evening.check_tabs()
                evening.check_the_folder()
    finally:
        evening.server.stop()
