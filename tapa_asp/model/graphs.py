"""Searches in a graph, such as that of the cells of an area, or of predicates that depend on each other."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def reached(starts: Iterable[T], onward: Callable[[T], Iterable[T]]) -> list[T]:
    """Return the starts and every node that can be reached from them, the nearest first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    # The list grows during the loop, so it is also the queue.
    for node in found:
        for other in onward(node):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


def groups(nodes: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Yield the connected groups of the nodes, in the order of their first nodes. Other neighbours are ignored."""
    ordered = list(nodes)
    ungrouped = set(ordered)

    def ungrouped_neighbours(node: T) -> list[T]:
        return [other for other in neighbours(node) if other in ungrouped]

    for first in ordered:
        if first in ungrouped:
            group = reached([first], ungrouped_neighbours)
            yield group
            ungrouped.difference_update(group)
