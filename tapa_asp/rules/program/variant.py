"""A variant: a rule file with the files that it includes, and what they change of the base rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...model.errors import InputError, did_you_mean, quoted
from ...model.words import listed
from ..files.rule_file import RuleFile
from ..files.scanner import Atom, Signature
from ..files.vocabulary import BASE_RULES, EXTENSIBLE, HOOKS, OPEN


class Variant:
    def __init__(self, files: Sequence[RuleFile]) -> None:
        self.files = files
        self.main = files[0]
        self.name = self.main.name
        self.defines = {signature for file in files for signature in file.defines}
        self.reads = {signature for file in files for signature in file.reads}
        self.replaces = self._switched("off", (*BASE_RULES, *HOOKS))
        extends = self._switched("extend", tuple(EXTENSIBLE))
        if HOOKS["adjacent"] in self.defines:
            extends.add("adjacent")
        self.changes = self.replaces | extends
        hooks = {EXTENSIBLE[name] for name in extends | (self.replaces & set(HOOKS))}
        self.helpers = self.defines - OPEN - hooks
        self.needs = {name for file in files for name in file.header.needs}

    @property
    def shared(self) -> set[Signature]:
        """The predicates from outside that it reads or adds to."""
        return (self.reads | self.defines) - self.helpers

    def atoms(self, signature: Signature) -> Iterator[tuple[RuleFile, Atom]]:
        return ((file, atom) for file in self.files for atom in file.atoms if atom.signature == signature)

    def _switched(self, predicate: str, known: Sequence[str]) -> set[str]:
        names = set()
        for file, atom in self.atoms((predicate, 1)):
            name = atom.arguments[0]
            if atom.defines and name not in known:
                hint = f"{did_you_mean(name, known)} It takes {listed(known, 20, 'or')}."
                raise file.source.error(f"{predicate} of an unknown rule, {quoted(name)}.{hint}", atom.start)
            names |= {name} if atom.defines else set()
        return names


def refuse_clashes(variants: Sequence[Variant]) -> None:
    for one in variants:
        for other in variants:
            if one is other:
                continue
            if both := sorted(one.replaces & other.replaces & set(HOOKS)):
                raise _clash(one, other, f"both replace {listed(both)}")
            if needed := sorted(one.needs & other.changes):
                raise _clash(one, other, f"{one.name} needs {listed(needed)} as usual, but {other.name} changes that")


def _clash(one: Variant, other: Variant, reason: str) -> InputError:
    return InputError(f"the variants {one.name} and {other.name} cannot be combined: {reason}.")
