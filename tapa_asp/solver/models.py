"""Reads clingo's models. This runs once for each solution, so it uses the C binding."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from .c_binding import ffi, lib, require
from .ground.program import Literal
from .symbols import Symbol

T = TypeVar("T")

_BYTES_PER_SYMBOL = 8


class Model:
    """The latest model of a search. It is valid until the search moves on."""

    def __init__(self) -> None:
        self.pointer = ffi.new("clingo_model_t**")
        """The search writes each model here."""
        self._size = ffi.new("size_t*")
        self._truth = ffi.new("bool*")
        self._buffer = ffi.NULL
        self._capacity = 0

    def shown(self) -> list[Symbol]:
        """Return the symbols of the atoms that the program shows."""
        model = self.pointer[0]
        lib.clingo_model_symbols_size(model, lib.clingo_show_type_shown, self._size)
        size = self._size[0]
        if size >= self._capacity:
            self._capacity = 2 * size + 1
            self._buffer = ffi.new("clingo_symbol_t[]", self._capacity)
        require(lib.clingo_model_symbols(model, lib.clingo_show_type_shown, self._buffer, size))
        symbols: list[Symbol] = ffi.unpack(self._buffer, size)
        return symbols

    def true_among(self, literals: Mapping[T, Literal]) -> frozenset[T]:
        """Return the keys whose literals hold."""
        model = self.pointer[0]
        write_truth = lib.clingo_model_is_true
        truth = self._truth
        return frozenset([key for key, literal in literals.items() if write_truth(model, literal, truth) and truth[0]])


class SymbolTable:
    """The shown symbols of many models, taken with no Python for each symbol. A row is padded with zeros."""

    def __init__(self, rows: int, width: int) -> None:
        self.memory = bytearray(_BYTES_PER_SYMBOL * rows * width)
        self.width = width
        self.filled = 0
        """So many rows hold a model. That is right even if the search was stopped."""
        self._buffer = ffi.from_buffer("clingo_symbol_t[]", self.memory)
        self._rows = [self._buffer + row * width for row in range(rows)]

    def fill(self, models: Iterator[Model], most: int) -> None:
        """Replace the rows by at most so many of the next models."""
        used = _BYTES_PER_SYMBOL * self.width * self.filled
        self.memory[:used] = bytes(used)
        write = lib.clingo_model_symbols
        shown = lib.clingo_show_type_shown
        width = self.width
        filled = 0
        try:
            for row, model in zip(self._rows[:most], models, strict=False):
                if not write(model.pointer[0], shown, row, width):
                    require(False)
                filled += 1
        finally:
            self.filled = filled
