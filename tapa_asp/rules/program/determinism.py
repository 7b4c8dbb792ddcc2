"""Whether the shading settles every other atom, so that each model is a solution of its own.

If so, clingo need not project models onto the shading, and enumerates several times faster in flat memory.
"""

from __future__ import annotations

from collections.abc import Iterable

from ..files.scanner import Signature, Statement

_SHADING = ("black", 2)


def shading_settles_all(statements: Iterable[Statement]) -> bool:
    """True for a stratified program whose only choice is the shading. In doubt, False."""
    reads: dict[Signature, set[Signature]] = {}
    unsteady_reads = set()
    for statement in statements:
        heads = {atom.signature for atom in statement.atoms if atom.defines} - {_SHADING}
        if heads and (statement.directive or sum(part.in_head for part in statement.parts) > 1 or _is_open(statement)):
            return False
        for head in heads:
            for atom in statement.atoms:
                if not atom.defines:
                    reads.setdefault(head, set()).add(atom.signature)
                    unsteady_reads |= {(head, atom.signature)} if atom.negated or atom.scope else set()
    return not any(head in _all_below(read, reads) for head, read in unsteady_reads)


def _is_open(statement: Statement) -> bool:
    return any(atom.defines and atom.scope for atom in statement.atoms)


def _all_below(start: Signature, reads: dict[Signature, set[Signature]]) -> set[Signature]:
    found, waiting = {start}, [start]
    while waiting:
        fresh = reads.get(waiting.pop(), set()) - found
        found |= fresh
        waiting += fresh
    return found
