"""Answers that write files. What a write would drop is named first, and goes only if the page then says so."""

import os
from contextlib import suppress

from ...model.errors import InputError
from ...model.words import listed, plural
from ...reading import formats
from ...reading.formats.tapa_sections import with_puzzle
from ...reading.read_back import read_back, refuse_lost_names
from ..books import MOST_PUZZLES, Book, Found, Traits
from ..cell_keys import Keys
from ..folder import portable
from ..puzzle_data import data_of
from ..question import Question
from ..wording import file_name

_ADD, _REPLACE = "add", "replace"


def save_puzzle(question: Question) -> None:
    """After a conflict the page asks again, with the `way` that was chosen and the `stamp` that it was shown."""
    fields, folder = question.fields, question.folder
    path, file, text = folder.path(fields.get("to", ""), ".tapa"), fields.part("file"), _text(question)
    if not fields.get("dropsAnswer", False) and (loss := _loss_of_answer(question)):
        question.send({"loss": loss})
        return
    is_own = path == file.get("path", "")
    with folder.lock:
        book = Book.at(path) if os.path.isfile(path) else Book(b"", path, path)
        found = Found(0, False)
        if is_own and book.text is not None:
            found = book.follow(file.texts("book"), file.get("position", 0), Traits.of(fields.part("saved")))
        way = fields.get("way", "") if fields.get("stamp", "") == book.stamp else ""
        if found.is_same:
            way = _REPLACE
        elif book.text is not None and (not book.identities or (is_own and not found.position)):
            way = _ADD
        elif way not in (_ADD if book.text is not None else _REPLACE, _REPLACE):
            question.send({"conflict": _conflict(book, found.position)})
            return
        if way == _ADD and len(book.identities) >= MOST_PUZZLES:
            raise InputError(f"{path} holds {MOST_PUZZLES:,} puzzles, which is the page's limit. Choose another name.")
        position = found.position if way == _REPLACE else 0
        rest = book.text if book.text and (position or way == _ADD) else ""
        companions = _companions(question, os.path.dirname(path))
        for target, rules in companions.items():
            folder.edit(target, rules)
        folder.edit(path, with_puzzle(rest, position, text))
        saved = Book.at(path)
    binding = saved.binding(position or len(saved.identities))
    question.send({"file": binding, "isAdded": way == _ADD and bool(book.identities), "copied": list(companions)})


def _text(question: Question) -> str:
    puzzle = question.puzzle
    refuse_lost_names(puzzle)
    before, after = data_of(puzzle), data_of(read_back(puzzle))
    if lost := [part for part in ("grid", "layers", "outside", "params") if before[part] != after[part]]:
        raise InputError(f"a .TAPA file cannot hold its {lost[0]} as typed. Is there a %, a quote or a separator?")
    return formats.write(puzzle, "tapa").text


def _loss_of_answer(question: Question) -> str | None:
    """The stored answer may be from a larger size, or from a variant with more grids or with marks."""
    data, kept = question.fields.part("puzzle"), data_of(question.puzzle)
    holes = set(map(Keys(question.puzzle.board).key, question.puzzle.board.holes))
    cells = data.table("answer", str).keys() - kept["answer"].keys() - holes
    marks = data.table("marks", bool).keys() - kept["marks"].keys()
    if not (parts := [plural(len(lost), name) for name, lost in (("cell", cells), ("mark", marks)) if lost]):
        return None
    return f"The stored answer has {listed(parts)} that the file cannot hold with this size and these variants."


def _conflict(book: Book, position: int) -> dict[str, object]:
    if position:
        text = f"This puzzle has changed in {book.path}, where it is now {book.label(position)}. Replacing drops that."
        ways = {"Keep both": _ADD, "Replace that puzzle": _REPLACE}
    elif book.text is None:
        text = f"{book.path} exists already, and no puzzle can be added to it. Replacing drops all that it holds."
        ways = {"Replace the file": _REPLACE}
    else:
        total = len(book.identities)
        held = plural(total, "puzzle")
        with suppress(InputError):
            held += f": {listed(map(book.label, range(1, total + 1)), 5)}"
        text = f"{book.path} holds {held}. Replacing the file drops {'it' if total == 1 else 'them all'}."
        ways = {"Add this puzzle to it": _ADD, "Replace the file": _REPLACE}
    return {"text": text, "ways": ways, "stamp": book.stamp}


def _companions(question: Question, folder: str) -> dict[str, str]:
    """The rule files that a puzzle needs beside it in another folder, with their texts."""
    rules, copies = question.rules, {}
    for name in question.variants if folder != question.puzzle_folder else ():
        own, there = question.own_file(name), None
        with suppress(InputError):
            there = rules.find(name, folder)
        if there and there != rules.find(name, question.puzzle_folder):
            _refuse_other_rules(question, there, rules.text(own) if own else None)
        for path, text in rules.with_includes(own).items() if own and os.path.dirname(own) != folder else ():
            within = os.path.relpath(path, os.path.dirname(own or "") or ".")
            target = question.folder.path(portable(os.path.join(folder, within)))
            if os.path.lexists(target):
                _refuse_other_rules(question, target, text)
            else:
                copies[target] = text
    return copies


def _refuse_other_rules(question: Question, path: str, text: str | None) -> None:
    if question.rules.text(path) != text:
        reason = f"in that folder the puzzle would use {file_name(path)}, which has other rules than it uses here."
        raise InputError(f"{reason} Rename one of the two rule files.")


def save_rules(question: Question) -> None:
    """Only over the file that has the `stamp`."""
    fields, folder = question.fields, question.folder
    path, text = folder.path(fields.get("to", ""), ".lp"), fields.get("text", "")
    with folder.lock:
        if (stamp := folder.stamp(path)) not in ("", fields.get("stamp", "")):
            names = (f"{path[:-3]}-{number}.lp" for number in range(2, 10**6))
            free = next(name for name in names if not os.path.lexists(name))
            question.send({"conflict": {"stamp": stamp, "free": free}})
            return
        folder.edit(path, text)
        question.send({"file": {"path": path, "stamp": folder.stamp(path)}})


def rule_name(question: Question) -> None:
    question.send({"path": question.folder.rule_path(question.fields.get("to", ""))})
