"""Answers that keep puzzles together with the rule files that only the kept work has."""

import os
from contextlib import suppress

from ...model.errors import InputError
from ...rules.files.catalog import built_in
from ...rules.files.rule_file import rule_files_in, stem
from .. import replies, requests
from ..folder import portable
from ..kept.records import PuzzleRecord, RulesRecord
from ..kept.store import DocumentStore, holds_work
from ..question import Question
from ..unsaved_rules import UnsavedRules
from .examples import rule_path

# A step of a puzzle's history that changes its variants has these keys.
_VARIANTS = ["puzzle", "variants"]


def kept_rules(question: Question) -> None:
    """Send the kept rule files that the puzzle names, or that its rules or an open file include."""
    open_paths = question.read(requests.KeptRules).open_paths
    kept = {path: record for path, record in _kept_by_path(question.store).items() if path not in open_paths}
    texts = {path: record.content.text for path, record in kept.items()}
    rules = _rules_with(question, texts | question.rules.texts)
    used = rules.files_of(question.variants, question.puzzle_folder)
    for path in open_paths:
        used.extend(rules.with_includes(path))
    reply = replies.KeptRules(missing=[], edited=[])
    for path, record in kept.items():
        if path not in used:
            continue
        if _is_only_kept(path):
            reply.missing.append(record)
        else:
            reply.edited.append(record)
    question.send(reply)


def folder_with_kept_rules(question: Question, folder: str) -> str | None:
    """Return a copy of a folder's rule files that also has those that were never saved, or None if there are none."""
    kept = _kept_by_path(question.store)
    unsaved = {path: record.content.text for path, record in kept.items() if _is_only_kept(path)}
    if not unsaved:
        return None
    rules = _rules_with(question, unsaved)
    texts = {}
    for path in (*unsaved, *rule_files_in(folder)):
        texts.update(rules.with_includes(portable(path)))
    return os.path.join(question.site.copies.folder_with(texts), folder)


def rule_name(question: Question) -> None:
    """Send the path for a name that was typed for a rule file, and the puzzles that must follow it there."""
    name = question.read(requests.RuleName).to
    if "/" not in name.replace(os.sep, "/"):
        name = os.path.join(question.puzzle_folder, name)
    old_path = rule_path(question)
    new_path = question.folder.rule_path(name)
    rules = _rules_with(question, {new_path: ""})
    rules_before = _rules_with(question, {old_path: ""})
    users = []
    # A file that stays on the disk goes on serving the other puzzles.
    if _is_only_kept(old_path):
        for record in question.store.all():
            if not isinstance(record, PuzzleRecord) or not _has_ever_named(record, stem(old_path)):
                continue
            folder = os.path.dirname(record.file.path)
            if _is_in_reach(old_path, folder, rules_before) and _is_in_reach(new_path, folder, rules):
                users.append(record)
    reply = replies.RulePath(
        new_path,
        was_in_reach=_is_in_reach(old_path, question.puzzle_folder, rules_before),
        is_in_reach=_is_in_reach(new_path, question.puzzle_folder, rules),
        users=users,
    )
    question.send(reply)


def _rules_with(question: Question, texts: dict[str, str]) -> UnsavedRules:
    return UnsavedRules(texts, question.folder, question.site.copies)


def _kept_by_path(store: DocumentStore) -> dict[str, RulesRecord]:
    """Return the latest rule file with kept work for each path."""
    kept: dict[str, RulesRecord] = {}
    for record in store.all():
        if isinstance(record, RulesRecord) and holds_work(record):
            kept.setdefault(record.file.path, record)
    return kept


def _is_only_kept(path: str) -> bool:
    """Say whether no file has this path, and no built-in variant stands in for it."""
    return not os.path.isfile(path) and not built_in(stem(path))


def _is_in_reach(path: str, puzzle_folder: str, rules: UnsavedRules) -> bool:
    """Say whether the name of a rule file leads to it, for a puzzle in this folder."""
    with suppress(InputError):
        return rules.find(stem(path), puzzle_folder) == path
    return False


def _has_ever_named(record: PuzzleRecord, variant: str) -> bool:
    """Say whether a puzzle has a variant, or gets it by undoing or redoing."""
    lists: list[object] = [record.content.puzzle.variants]
    for step in (*record.undo, *record.redo):
        for change in step:
            if change.at == _VARIANTS:
                lists += [change.was, change.now]
    return any(isinstance(variants, list) and variant in variants for variants in lists)
