"""clingo's symbols as Python values.

A symbol is the number that clingo gives to a ground term. It lasts as long as the process, so each is read only once.
"""

from functools import cache
from typing import Any, NamedTuple

import clingo

from .c_binding import ffi, lib, require

Symbol = int

Term = Any
"""A number, a string, or a tuple of terms. Any other term comes as its text, or as a Compound."""

_SYMBOLS_POINTER = ffi.typeof("clingo_symbol_t**")
_SIZE_POINTER = ffi.typeof("size_t*")


class Compound(NamedTuple):
    """A term such as between(A,B)."""

    name: str
    arguments: tuple[Term, ...]


@cache
def arguments_of(symbol: Symbol) -> tuple[Term, ...]:
    """Return the arguments of an atom. One such as star(1,2) comes as its text."""
    return tuple(map(_flat_term, _argument_symbols(symbol)))


@cache
def nested_arguments_of(symbol: Symbol) -> tuple[Term, ...]:
    """Return the arguments of an atom. One such as between(A,B) comes as a Compound."""
    return tuple(map(_nested_term, _argument_symbols(symbol)))


def _argument_symbols(symbol: Symbol) -> list[Symbol]:
    first = ffi.new(_SYMBOLS_POINTER)
    size = ffi.new(_SIZE_POINTER)
    require(lib.clingo_symbol_arguments(symbol, first, size))
    return ffi.unpack(first[0], size[0]) if size[0] else []


@cache
def _flat_term(symbol: Symbol) -> Term:
    wrapped = clingo.Symbol(symbol)  # type: ignore[no-untyped-call]
    match wrapped.type:
        case clingo.SymbolType.Number:
            return wrapped.number
        case clingo.SymbolType.String:
            return wrapped.string
        case clingo.SymbolType.Function if not wrapped.name:
            return arguments_of(symbol)
    return str(wrapped)


def _nested_term(symbol: Symbol) -> Term:
    wrapped = clingo.Symbol(symbol)  # type: ignore[no-untyped-call]
    if wrapped.type != clingo.SymbolType.Function or not (arguments := nested_arguments_of(symbol)):
        return _flat_term(symbol)
    return Compound(wrapped.name, arguments) if wrapped.name else arguments
