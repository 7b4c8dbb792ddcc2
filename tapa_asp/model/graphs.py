"""What hangs together: cells of an area, or predicates that rest on each other."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def reached(starts: Iterable[T], onward: Callable[[T], Iterable[T]]) -> list[T]:
    """The starts, and all that can be reached from them, the nearest first."""
    seen = set(found := list(dict.fromkeys(starts)))
    for node in found:
        found += (fresh := [other for other in dict.fromkeys(onward(node)) if other not in seen])
        seen.update(fresh)
    return found


def groups(nodes: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """The nodes in connected groups, in the order of their first ones."""
    left = set(ordered := list(nodes))
    for first in filter(left.__contains__, ordered):
        yield (group := reached([first], lambda node: filter(left.__contains__, neighbours(node))))
        left.difference_update(group)
