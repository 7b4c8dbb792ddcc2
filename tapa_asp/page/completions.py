"""The vocabulary of rule files, for the editor to complete. Most of it is listed in completions.txt."""

import os
from typing import NamedTuple

from ..rules.files.rule_file import ASP_FOLDER, rule_files_in, stem
from ..rules.vocabulary import BASE_RULES, EXTENSIBLE, HOOKS

_LIST = os.path.join(os.path.dirname(__file__), "completions.txt")


class Completion(NamedTuple):
    """A text that the editor suggests, with a line on what it means."""

    text: str
    meaning: str


def completions() -> list[Completion]:
    found = []
    with open(_LIST, encoding="utf-8") as file:
        for line in file:
            text, _, meaning = line.partition(" | ")
            found.append(Completion(text.strip(), meaning.strip()))
    for name in BASE_RULES:
        found.append(Completion(f"off({name}).", "Drops this base rule."))
    for name in HOOKS:
        found.append(Completion(f"off({name}).", "This file defines the predicate, in place of the usual one."))
    for name in EXTENSIBLE:
        found.append(Completion(f"extend({name}).", "This file adds to it."))
    for path in rule_files_in(os.path.join(ASP_FOLDER, "library")):
        found.append(Completion(f"#include <{stem(path)}>.", "A file of the library."))
    return found
