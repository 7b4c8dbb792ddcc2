"""The one module that touches clingo.

Searches call clingo's C functions through its own binding. The Python wrappers build several objects for
each model and each symbol, which takes longer than finding the model.
"""

from __future__ import annotations

import atexit
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

import clingo
from clingo import _internal

_ffi: Any = _internal._ffi  # type: ignore[attr-defined]
_lib: Any = _internal._lib  # type: ignore[attr-defined]
_check: Any = _internal._handle_error

Literal = int
Term = Any
"""A number, a string, or a tuple of terms. Any other term comes as its text."""


class Rejected(Exception):
    """clingo refuses the program."""

    def __init__(self, messages: list[str]) -> None:
        self.messages = messages


class Stopped(Exception):
    """`stop` was called."""


class OverBudget(Exception):
    """The search met as many conflicts as it was allowed."""


class GroundRule(NamedTuple):
    heads: Sequence[Literal]
    body: Sequence[Literal] | None
    """None unless the rule is a plain one: no choice, no disjunction, no aggregate."""


class _StopSwitch:
    def __init__(self) -> None:
        self.pressed = False
        self.searching: Solver | None = None


_switch = _StopSwitch()


def stop() -> None:
    """End every search, from any thread. Grounding cannot be stopped from inside the process."""
    _switch.pressed = True
    if solver := _switch.searching:
        solver.control.interrupt()


def resume() -> None:
    _switch.pressed = False


def check_syntax(text: str, options: Sequence[str]) -> None:
    Solver(text, "", [*options, "--warn=none"], ground=False)


class _Rules:
    """Rules that come a second time are likely to serve puzzle after puzzle, and are kept parsed."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._is_sound = False
        self._statements: list[Any] = []

    def add_to(self, control: clingo.Control) -> None:
        if not self._is_sound:
            control.add(self._text)
            self._is_sound = True
            return
        from clingo import ast

        if not self._statements:
            statements: list[Any] = []
            ast.parse_string(self._text, statements.append)
            self._statements = statements
        with ast.ProgramBuilder(control) as builder:
            for statement in self._statements:
                _check(_lib.clingo_program_builder_add(builder._rep, statement._rep))


_rules = lru_cache(maxsize=32)(_Rules)
# A parsed statement cannot be freed once the interpreter has begun to unload clingo.
atexit.register(_rules.cache_clear)


def _term(symbol: clingo.Symbol) -> Term:
    if symbol.type == clingo.SymbolType.Number:
        return symbol.number
    if symbol.type == clingo.SymbolType.String:
        return symbol.string
    if symbol.type == clingo.SymbolType.Function and not symbol.name:
        return tuple(map(_term, symbol.arguments))
    return str(symbol)


class _Arguments(dict[int, tuple[Term, ...]]):
    """clingo gives a symbol one number for the life of the process, so each is taken apart only once."""

    def __missing__(self, symbol: int) -> tuple[Term, ...]:
        arguments = self[symbol] = tuple(map(_term, clingo.Symbol(symbol).arguments))  # type: ignore[no-untyped-call]
        return arguments


_arguments = _Arguments()


def arguments_of(symbol: int) -> tuple[Term, ...]:
    return _arguments[symbol]


class _Recorder:
    def __init__(self, rules: list[GroundRule]) -> None:
        self.rules = rules

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.rules.append(GroundRule(head, None if choice or len(head) > 1 else body))

    def weight_rule(self, choice: bool, head: Sequence[int], bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.rules.append(GroundRule(head, None))


class Model:
    """Valid until the search moves on."""

    def __init__(self, most_shown: int) -> None:
        self.pointer = _ffi.new("clingo_model_t**")
        self._size, self._truth = _ffi.new("size_t*"), _ffi.new("bool*")
        self._capacity = most_shown
        self._buffer = _ffi.new("clingo_symbol_t[]", most_shown)

    def shown(self) -> list[int]:
        model, shown = self.pointer[0], _lib.clingo_show_type_shown
        _lib.clingo_model_symbols_size(model, shown, self._size)
        size = self._size[0]
        if size > self._capacity:
            self._capacity, self._buffer = 2 * size, _ffi.new("clingo_symbol_t[]", 2 * size)
        if not _lib.clingo_model_symbols(model, shown, self._buffer, size):
            _check(False)
        symbols: list[int] = _ffi.unpack(self._buffer, size)
        return symbols

    def true_among(self, atoms: Mapping[Term, Literal]) -> frozenset[Term]:
        model, truth, is_true = self.pointer[0], self._truth, _lib.clingo_model_is_true
        return frozenset([key for key, literal in atoms.items() if is_true(model, literal, truth) and truth[0]])


class Solver:
    """One ground program, which may be asked many questions."""

    def __init__(
        self,
        rules: str,
        facts: str = "",
        options: Sequence[str] = (),
        record: list[GroundRule] | None = None,
        ground: bool = True,
    ) -> None:
        if _switch.pressed:
            raise Stopped
        self.messages: list[str] = []
        self.exhausted = False
        self.core: list[Literal] = []
        self._settings: dict[str, str] = {}
        # The logger must not hold the solver, or its memory would wait for the garbage collector.
        messages = self.messages
        try:
            self.control = clingo.Control(options, lambda _, message: messages.append(message), 50)
            if record is not None:
                self.control.register_observer(_Recorder(record))  # type: ignore[arg-type]
            _rules(rules).add_to(self.control)
            self.control.add(facts)
            self.control.ground([("base", [])] if ground else [])
        except RuntimeError as error:
            raise Rejected([*messages, str(error)]) from None
        self._configuration = self.control.configuration._rep
        # Tidying the grounder after each search is wasted on a program that never grows.
        self.control.enable_cleanup = False

    def atoms(self, name: str, arity: int) -> dict[tuple[Term, ...], Literal]:
        """The ground atoms of a predicate that can be true, by their arguments."""
        table = self.control.symbolic_atoms._rep
        signature, cursor = _ffi.new("clingo_signature_t*"), _ffi.new("clingo_symbolic_atom_iterator_t*")
        valid, symbol, literal = (
            _ffi.new("bool*"),
            _ffi.new("clingo_symbol_t*"),
            _ffi.new("clingo_literal_t*"),
        )
        _check(_lib.clingo_signature_create(name.encode(), arity, True, signature))
        _check(_lib.clingo_symbolic_atoms_begin(table, signature, cursor))
        atoms = {}
        while _lib.clingo_symbolic_atoms_is_valid(table, cursor[0], valid) and valid[0]:
            _lib.clingo_symbolic_atoms_symbol(table, cursor[0], symbol)
            _lib.clingo_symbolic_atoms_literal(table, cursor[0], literal)
            if literal[0]:
                atoms[_arguments[symbol[0]]] = literal[0]
            _lib.clingo_symbolic_atoms_next(table, cursor[0], cursor)
        return atoms

    def forbid(self, literals: Sequence[Literal]) -> Literal:
        """A new switch: while it is assumed, the literals cannot all hold."""
        with self.control.backend() as backend:
            switch: Literal = backend.add_atom()
            backend.add_external(switch, clingo.TruthValue.Free)
            backend.add_rule([], [switch, *literals])
        return switch

    def rule_out(self, literals: Sequence[Literal]) -> None:
        with self.control.backend() as backend:
            backend.add_rule([], literals)

    def set_external(self, literal: Literal, value: bool) -> None:
        self.control.assign_external(literal, value)

    def models(
        self,
        limit: int | None,
        assumptions: Sequence[Literal] = (),
        budget: int | None = None,
        mode: str = "auto",
    ) -> Iterator[Model]:
        """Afterwards `exhausted` says whether those were all, and `core` why there were none."""
        model = Model(64)
        resume_search, next_model, pointer = (
            _lib.clingo_solve_handle_resume,
            _lib.clingo_solve_handle_model,
            model.pointer,
        )
        found = 0
        with self._search(limit, assumptions, budget, mode, _lib.clingo_solve_mode_yield) as handle:
            while True:
                if not (resume_search(handle) and next_model(handle, pointer)):
                    _check(False)
                if not pointer[0]:
                    break
                found += 1
                yield model
        if not self.exhausted and found != limit:
            raise OverBudget

    def count(self, limit: int | None) -> None:
        """Search without coming back to Python for each model; `models_found` has the number, even if stopped."""
        with self._search(limit, (), None, "auto", 0):
            pass

    @property
    def models_found(self) -> int:
        return int(self.control.statistics["summary"]["models"]["enumerated"])

    def statistics(self) -> dict[str, int]:
        figures = self.control.statistics
        sizes, effort = figures["problem"]["lp"], figures["solving"]["solvers"]
        return {name: int({**sizes, **effort}[name]) for name in ("atoms", "rules", "choices", "conflicts")}

    def configure(self, section: str, key: str, value: str) -> None:
        if self._settings.get(key) != value:
            self._settings[key] = value
            _check(_lib.clingo_configuration_value_set(self._configuration, self._key(section, key), value.encode()))

    def _key(self, section: str, name: str) -> int:
        key = _ffi.new("clingo_id_t*")
        _check(_lib.clingo_configuration_root(self._configuration, key))
        _check(_lib.clingo_configuration_map_at(self._configuration, key[0], f"{section}.{name}".encode(), key))
        return int(key[0])

    @contextmanager
    def _search(
        self, limit: int | None, assumptions: Sequence[Literal], budget: int | None, mode: str, flags: int
    ) -> Iterator[Any]:
        self.configure("solve", "models", str(limit or 0))
        if budget or "solve_limit" in self._settings:
            self.configure("solve", "solve_limit", str(budget or "umax"))
        if mode != self._settings.get("enum_mode", "auto"):
            self.configure("solve", "enum_mode", mode)
        self.exhausted, self.core = False, []
        handle, outcome = _ffi.new("clingo_solve_handle_t**"), _ffi.new("clingo_solve_result_bitset_t*")
        literals = _ffi.new("clingo_literal_t[]", assumptions)
        _switch.searching = self
        _check(
            _lib.clingo_control_solve(self.control._rep, flags, literals, len(literals), _ffi.NULL, _ffi.NULL, handle)
        )
        try:
            yield handle[0]
            _check(_lib.clingo_solve_handle_get(handle[0], outcome))
            if assumptions and outcome[0] & _lib.clingo_solve_result_unsatisfiable:
                core, size = _ffi.new("clingo_literal_t**"), _ffi.new("size_t*")
                _check(_lib.clingo_solve_handle_core(handle[0], core, size))
                self.core = _ffi.unpack(core[0], size[0]) if size[0] else []
        finally:
            _switch.searching = None
            _lib.clingo_solve_handle_close(handle[0])
        if _switch.pressed:
            raise Stopped
        self.exhausted = bool(outcome[0] & _lib.clingo_solve_result_exhausted)
