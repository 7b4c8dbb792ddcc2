"""Answers that write files. What a write would drop is named first, and goes only if the page then says so."""

import os
from contextlib import suppress

from ...model.errors import InputError
from ...model.phrases import listed, plural
from ...model.puzzle import Puzzle
from ...reading import formats
from ...reading.formats.tapa_outline import with_puzzle
from ...reading.read_back import read_back, refuse_lost_names
from .. import replies, requests
from ..books import MOST_PUZZLES, Book, Found
from ..cell_keys import CellKeys
from ..folder import free_rule_path, portable
from ..kept.records import RulesFile
from ..message_texts import file_name
from ..puzzle_data import PuzzleData, page_data
from ..question import Question
from ..requests import SaveWay

# A question about replacing a book names so many of its puzzles.
_MOST_PUZZLES_NAMED = 5


def save_puzzle(question: Question) -> None:
    """Save the open puzzle, or say what would be lost by that."""
    request = question.read(requests.SavePuzzle)
    path = question.folder.path(request.to, ".tapa")
    text = _file_text(question.puzzle)
    if not request.drops_answer:
        loss = _loss_of_answer(question.open_work.puzzle, question.puzzle)
        if loss:
            question.send(replies.AnswerLoss(loss))
            return
    with question.folder.locked():
        question.send(_write_puzzle(question, request, path, text))


def _file_text(puzzle: Puzzle) -> str:
    """Return the puzzle as a .TAPA text, or raise an InputError if that would be read as another puzzle."""
    refuse_lost_names(puzzle)
    before = page_data(puzzle)
    after = page_data(read_back(puzzle))
    survives = {
        "grid": before.grid == after.grid,
        "layers": before.layers == after.layers,
        "outside": before.outside == after.outside,
        "params": before.params == after.params,
    }
    for name, is_same in survives.items():
        if not is_same:
            raise InputError(f"a .TAPA file cannot hold its {name} as typed. Is there a %, a quote or a separator?")
    return formats.write(puzzle, "tapa").text


def _loss_of_answer(on_page: PuzzleData, puzzle: Puzzle) -> str | None:
    """Say what the file cannot hold of the stored answer, which may be from a larger size or from other variants."""
    in_file = page_data(puzzle)
    keys = CellKeys(puzzle.board)
    holes = {keys.key(cell) for cell in puzzle.board.holes}
    lost_cells = on_page.answer.keys() - in_file.answer.keys() - holes
    lost_marks = on_page.marks.keys() - in_file.marks.keys()
    losses = []
    if lost_cells:
        losses.append(plural(len(lost_cells), "cell"))
    if lost_marks:
        losses.append(plural(len(lost_marks), "mark"))
    if not losses:
        return None
    return f"The stored answer has {listed(losses)} that the file cannot hold with this size and these variants."


def _write_puzzle(
    question: Question, request: requests.SavePuzzle, path: str, text: str
) -> replies.PuzzleSaved | replies.Conflict:
    """Write a puzzle's text into a file, unless the user must first choose how."""
    book = Book.at(path) if os.path.isfile(path) else Book(b"", path, path)
    found = Found(position=0, is_same=False)
    is_guess = False
    if path == request.file.path and book.text is not None:
        found = book.find_again(request.file, request.saved)
        if not found.position:
            found = Found(book.likeliest_newcomer(request.file, request.saved), is_same=False)
            is_guess = True
    way = _way_to_save(request, book, found)
    if way is None:
        return replies.Conflict(_conflict(book, found.position, is_guess=is_guess))

    # Without a position, the text goes after whatever stays of the file.
    position = 0
    staying = book.text or ""
    if way == "add":
        if len(book.identities) >= MOST_PUZZLES:
            raise InputError(f"{path} holds {MOST_PUZZLES:,} puzzles, which is the page's limit. Choose another name.")
    elif found.position:
        position = found.position
    else:
        staying = ""

    rule_files = _rule_files_to_copy(question, os.path.dirname(path))
    for target, rules in rule_files.items():
        question.folder.edit(target, rules)
    question.folder.edit(path, with_puzzle(staying, position, text))

    saved = Book.at(path)
    file = saved.file_at(position or len(saved.identities))
    is_added = way == "add" and bool(book.identities)
    return replies.PuzzleSaved(file, is_added=is_added, copied=list(rule_files))


def _way_to_save(request: requests.SavePuzzle, book: Book, found: Found) -> SaveWay | None:
    """Return how to save, or None if the user must be asked.

    To replace means to replace the puzzle that was found, or the whole file if none was.
    """
    if found.is_same:
        return "replace"
    can_add = book.text is not None
    is_gone_from_its_file = book.path == request.file.path and not found.position
    if can_add and (not book.identities or is_gone_from_its_file):
        return "add"
    # A choice holds only for the file as it was when the user made it.
    if request.stamp != book.stamp:
        return None
    if request.way == "add" and not can_add:
        return None
    return request.way or None


def _conflict(book: Book, position: int, *, is_guess: bool) -> replies.PuzzleConflict:
    """Return the question for the user. `position` is that of the open puzzle in the book, or a guess at it, or 0."""
    ways: dict[str, SaveWay]
    if position:
        label = book.label(position)
        if is_guess:
            news = f"{book.path} no longer has this puzzle as it was. It may now be puzzle {position}, {label}."
        else:
            news = f"This puzzle has changed in {book.path}, where it is now {label}."
        text = f"{news} Replacing drops that."
        ways = {"Keep both": "add", "Replace that puzzle": "replace"}
    elif book.text is None:
        text = f"{book.path} exists already, and no puzzle can be added to it. Replacing drops all that it holds."
        ways = {"Replace the file": "replace"}
    else:
        total = len(book.identities)
        held = plural(total, "puzzle")
        with suppress(InputError):
            labels = map(book.label, range(1, total + 1))
            held += f": {listed(labels, _MOST_PUZZLES_NAMED)}"
        dropped = "it" if total == 1 else "them all"
        text = f"{book.path} holds {held}. Replacing the file drops {dropped}."
        ways = {"Add this puzzle to it": "add", "Replace the file": "replace"}
    return replies.PuzzleConflict(text, ways, book.stamp)


def _rule_files_to_copy(question: Question, target_folder: str) -> dict[str, str]:
    """Return the rule files that the puzzle needs beside it in another folder, as texts by their new paths."""
    if target_folder == question.puzzle_folder:
        return {}
    copies = {}
    for variant in question.variants:
        own_file = question.own_file(variant)
        _check_name_leads_to_same_rules(question, variant, own_file, target_folder)
        if not own_file or os.path.dirname(own_file) == target_folder:
            continue
        for path, text in question.rules.with_includes(own_file).items():
            relative_path = os.path.relpath(path, os.path.dirname(own_file) or ".")
            target = question.folder.path(portable(os.path.join(target_folder, relative_path)))
            if not os.path.lexists(target):
                copies[target] = text
            elif question.rules.text(target) != text:
                raise _other_rules_error(target)
    return copies


def _check_name_leads_to_same_rules(question: Question, variant: str, own_file: str | None, target_folder: str) -> None:
    """Raise an InputError if the variant's name would lead to other rules in the target folder."""
    rules = question.rules
    try:
        file_there = rules.find(variant, target_folder)
    except InputError:
        return
    if not file_there or file_there == rules.find(variant, question.puzzle_folder):
        return
    if not own_file or rules.text(own_file) != rules.text(file_there):
        raise _other_rules_error(file_there)


def _other_rules_error(path: str) -> InputError:
    reason = f"in that folder the puzzle would use {file_name(path)}, which has other rules than it uses here."
    return InputError(f"{reason} Rename one of the two rule files.")


def save_rules(question: Question) -> None:
    """Save a rule file, unless that would replace a file that the user has not seen."""
    request = question.read(requests.SaveRules)
    folder = question.folder
    path = folder.path(request.to, ".lp")
    with folder.locked():
        stamp = folder.stamp(path)
        if stamp and stamp != request.stamp:
            question.send(replies.Conflict(replies.RulesConflict(stamp, free=free_rule_path(path))))
            return
        folder.edit(path, request.text)
        question.send(replies.RulesSaved(RulesFile(path, folder.stamp(path))))
