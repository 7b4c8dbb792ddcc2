"""The vocabulary of rule files, each word with a line on what it means, for the editor to complete."""

import os

from ..rules.files.rule_file import ASP_FOLDER, rule_files_in, stem
from ..rules.vocabulary import BASE_RULES, EXTENSIBLE, HOOKS


def words() -> list[tuple[str, str]]:
    with open(os.path.join(os.path.dirname(__file__), "words.txt"), encoding="utf-8") as file:
        listed = [(word.strip(), meaning.strip()) for word, _, meaning in (line.partition(" | ") for line in file)]
    libraries = map(stem, rule_files_in(os.path.join(ASP_FOLDER, "library")))
    return [
        *listed,
        *((f"off({name}).", "Drops this base rule.") for name in BASE_RULES),
        *((f"off({name}).", "This file defines the predicate, in place of the usual one.") for name in HOOKS),
        *((f"extend({name}).", "This file adds to it.") for name in EXTENSIBLE),
        *((f"#include <{name}>.", "A file of the library.") for name in libraries),
    ]
