"""The one module that grounds and searches with clingo."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import clingo

from ..model.errors import Stopped
from ..model.events import progress
from ..rules.syntax import trees
from ..rules.syntax.trees import Tree
from .binding import checked, ffi, lib
from .ground.program import Edge, GroundProgram, GroundRule, Heuristic, Literal
from .nogoods import Stamp, Stamping

if TYPE_CHECKING:
    from random import Random

T = TypeVar("T")

# Stands for an atom that has no number yet.
_NEW = 2**41
# The priority of advice that goes before that of the rule files.
_OVERRULING = 9
_SYMBOLS, _SIZE = ffi.typeof("clingo_symbol_t**"), ffi.typeof("size_t*")

Term = Any
"""A number, a string, or a tuple of terms. Any other term comes as its text."""


class Rejected(Exception):
    """clingo refuses the program."""

    def __init__(self, messages: list[str]) -> None:
        self.messages = messages


class OverBudget(Exception):
    """The search met as many conflicts as it was allowed."""


class Compound(NamedTuple):
    name: str
    arguments: tuple[Any, ...]


class _StopSwitch:
    def __init__(self) -> None:
        self.pressed = False
        self.searching: set[Solver] = set()


_switch = _StopSwitch()


def stop() -> None:
    """End every search, from any thread. Grounding cannot be stopped from inside the process."""
    _switch.pressed = True
    for solver in list(_switch.searching):
        solver.control.interrupt()


def resume() -> None:
    _switch.pressed = False


def is_stopped() -> bool:
    return _switch.pressed


def raise_if_stopped() -> None:
    if _switch.pressed:
        raise Stopped


def _term(symbol: int, whole: bool = False) -> Term:
    """With `whole`, a function comes as a Compound, not as text."""
    kind = lib.clingo_symbol_type(symbol)
    if kind == lib.clingo_symbol_type_number:
        lib.clingo_symbol_number(symbol, number := ffi.new("int*"))
        return number[0]
    wrapped = clingo.Symbol(symbol)  # type: ignore[no-untyped-call]
    if kind == lib.clingo_symbol_type_string:
        return wrapped.string
    if kind == lib.clingo_symbol_type_function and (not (name := wrapped.name) or whole):
        arguments = _terms_in(symbol, whole)
        return arguments if not name else Compound(name, arguments) if arguments else str(wrapped)
    return str(wrapped)


def _terms_in(symbol: int, whole: bool = False) -> tuple[Term, ...]:
    first, size = ffi.new(_SYMBOLS), ffi.new(_SIZE)
    checked(lib.clingo_symbol_arguments(symbol, first, size))
    return tuple(map(_whole_term_of if whole else _term_of, ffi.unpack(first[0], size[0]))) if size[0] else ()


# clingo gives a symbol one number for the life of the process, so each is taken apart only once.
_term_of, _whole_term_of, arguments_of = cache(_term), cache(partial(_term, whole=True)), cache(_terms_in)


def _new_switch(backend: clingo.Backend) -> Literal:
    """A choice, since an external would cost time in every later search."""
    atom = ffi.new("clingo_atom_t*")
    checked(lib.clingo_backend_add_atom(backend._rep, ffi.NULL, atom))
    checked(lib.clingo_backend_rule(backend._rep, True, atom, 1, ffi.NULL, 0))
    switch: Literal = atom[0]
    return switch


class Model:
    """Valid until the search moves on."""

    def __init__(self) -> None:
        self._size, self._capacity, self._buffer = ffi.new("size_t*"), 0, ffi.NULL
        self.current, self._truth = ffi.new("clingo_model_t**"), ffi.new("bool*")

    def shown(self) -> list[int]:
        model, shown = self.current[0], lib.clingo_show_type_shown
        lib.clingo_model_symbols_size(model, shown, self._size)
        size = self._size[0]
        if size >= self._capacity:
            self._capacity, self._buffer = 2 * size + 1, ffi.new("clingo_symbol_t[]", 2 * size + 1)
        checked(lib.clingo_model_symbols(model, shown, self._buffer, size))
        symbols: list[int] = ffi.unpack(self._buffer, size)
        return symbols

    def true_among(self, atoms: Mapping[T, Literal]) -> frozenset[T]:
        model, is_true, truth = self.current[0], lib.clingo_model_is_true, self._truth
        return frozenset([key for key, literal in atoms.items() if is_true(model, literal, truth) and truth[0]])


class SymbolTable:
    """Takes the shown symbols of many models with no Python for each symbol. A row is padded with zeros."""

    def __init__(self, rows: int, width: int) -> None:
        self.memory, self.width, self.filled = bytearray(8 * rows * width), width, 0
        self._buffer = ffi.from_buffer("clingo_symbol_t[]", self.memory)
        self._rows = [self._buffer + row * width for row in range(rows)]

    def fill(self, models: Iterator[Model], most: int) -> None:
        """`filled` is right even if the search is stopped."""
        write, shown, width, filled = lib.clingo_model_symbols, lib.clingo_show_type_shown, self.width, 0
        self.memory[: 8 * width * self.filled] = bytes(8 * width * self.filled)
        try:
            for row, model in zip(self._rows[:most], models, strict=False):
                if not write(model.current[0], shown, row, width):
                    checked(False)
                filled += 1
        finally:
            self.filled = filled


class Solver:
    """One ground program, which may be asked many questions."""

    def __init__(self, rules: Sequence[Tree], facts: str, options: Sequence[str] = (), records: bool = False) -> None:
        raise_if_stopped()
        self.ground = GroundProgram()
        """Empty unless it `records`."""
        self.messages: list[str] = []
        self.exhausted, self.questions = False, 0
        self.core: list[Literal] = []
        self._settings = {"solve_limit": "umax", "enum_mode": "auto"}
        # The logger must not hold the solver, or its memory would wait for the garbage collector.
        messages = self.messages
        try:
            progress.is_grounding = True
            self.control = clingo.Control(options, lambda _, message: messages.append(message), 50)
            if records:
                self.observe(self.ground)
            trees.load(self.control, rules)
            self.control.add(facts)
            self.control.ground()
        except RuntimeError as error:
            raise Rejected([*messages, str(error)]) from None
        finally:
            progress.is_grounding = False
        self.ground.finish()
        # Tidying the grounder after each search is wasted on a program that never grows.
        self.control.enable_cleanup = False

    def ground_part(self, name: str) -> None:
        """Of the rules that it was given."""
        raise_if_stopped()
        try:
            progress.is_grounding = True
            self.control.ground([(name, [])])
        except RuntimeError as error:
            raise Rejected([*self.messages, str(error)]) from None
        finally:
            progress.is_grounding = False

    def observe(self, observer: object) -> None:
        self.control.register_observer(observer)  # type: ignore[arg-type]

    def atoms(self, name: str, arity: int) -> dict[tuple[Term, ...], Literal]:
        """The ground atoms of a predicate that can be true, by their arguments."""
        table, found = self.control.symbolic_atoms._rep, {}
        signature, place = ffi.new("clingo_signature_t*"), ffi.new("clingo_symbolic_atom_iterator_t*")
        symbol, literal, is_valid = ffi.new("clingo_symbol_t*"), ffi.new("clingo_literal_t*"), ffi.new("bool*")
        checked(lib.clingo_signature_create(name.encode(), arity, True, signature))
        checked(lib.clingo_symbolic_atoms_begin(table, signature, place))
        symbol_at, literal_at = lib.clingo_symbolic_atoms_symbol, lib.clingo_symbolic_atoms_literal
        is_at_an_atom, go_on = lib.clingo_symbolic_atoms_is_valid, lib.clingo_symbolic_atoms_next
        while (is_at_an_atom(table, here := place[0], is_valid) or checked(False)) and is_valid[0]:
            if not (symbol_at(table, here, symbol) and literal_at(table, here, literal) and go_on(table, here, place)):
                checked(False)
            if literal[0]:
                found[arguments_of(symbol[0])] = literal[0]
        return found

    def symbols(self, name: str, arity: int) -> list[int]:
        return [atom.symbol._rep for atom in self.control.symbolic_atoms.by_signature(name, arity) if atom.literal]

    def facts(self, name: str, arity: int) -> list[tuple[Term, ...]]:
        atoms = self.control.symbolic_atoms.by_signature(name, arity)
        return [arguments_of(atom.symbol._rep) for atom in atoms if atom.is_fact]

    @cached_property
    def impossible(self) -> Literal:
        with self.control.backend() as backend:
            atom: Literal = backend.add_atom()
            backend.add_external(atom, clingo.TruthValue.False_)
        return atom

    def guards(self, groups: Iterable[Callable[[Literal], Iterable[Sequence[Literal]]]]) -> list[Literal]:
        """A new switch for each group. The group is given it, and names sets of literals that cannot all hold."""
        switches = []
        with self.control.backend() as backend:
            add_rule, target, no_head = lib.clingo_backend_rule, backend._rep, ffi.NULL
            for group in groups:
                switches.append(switch := _new_switch(backend))
                for literals in group(switch):
                    if not add_rule(target, False, no_head, 0, literals, len(literals)):
                        raise MemoryError
        return switches

    def new_switches(self, count: int) -> list[Literal]:
        with self.control.backend() as backend:
            return [_new_switch(backend) for _ in range(count)]

    def stamp(self, switch: Literal, stamp: Stamp) -> None:
        """Like `guards`, and several times quicker for many nogoods."""
        self._stamping.waiting.append((switch, stamp))

    @cached_property
    def _stamping(self) -> Stamping:
        self.control.register_propagator(stamping := Stamping())  # type: ignore[arg-type]
        return stamping

    def forbid(self, literals: Sequence[Literal]) -> Literal:
        """A new switch: while it is assumed, the literals cannot all hold."""
        return self.guards([lambda switch: [[switch, *literals]]])[0]

    def demand(self, literals: Sequence[Literal]) -> Literal:
        """A new switch: while it is assumed, the literals all hold."""
        return self.guards([lambda switch: ([switch, -literal] for literal in literals)])[0]

    def rule_out(self, literals: Sequence[Literal]) -> None:
        with self.control.backend() as backend:
            backend.add_rule([], literals)

    def assign(self, external: str, holds: bool) -> None:
        self.control.assign_external(clingo.Function(external), holds)

    def shuffle(self, atoms: Sequence[Literal], random: "Random", level: int) -> None:
        """The search tries these in a random order, and before all of a lower level. It needs the heuristic Domain."""
        with self.control.backend() as backend:
            for atom in atoms:
                backend.add_heuristic(atom, clingo.HeuristicType.Level, level, 0, [])
                backend.add_heuristic(atom, clingo.HeuristicType.Init, random.randrange(1, 100), 0, [])

    def prefer(self, levels: Mapping[Literal, int]) -> Literal:
        """A new switch: while it holds, the search tries these, by level. It needs the heuristic Domain."""
        true, false = clingo.HeuristicType.True_.value, clingo.HeuristicType.False_.value
        with self.control.backend() as backend:
            add, target, condition = lib.clingo_backend_heuristic, backend._rep, [_new_switch(backend)]
            for literal, level in levels.items():
                checked(add(target, abs(literal), true if literal > 0 else false, level, _OVERRULING, condition, 1))
        return condition[0]

    def extend(self, rules: Iterable[GroundRule], new: Iterable[Literal], own: dict[Literal, Literal]) -> None:
        """Add rules of another program. `own` gives this one's number for each literal, and gains the `new` atoms."""
        with self.control.backend() as backend:
            add_rule, target, fresh = lib.clingo_backend_rule, backend._rep, ffi.new("clingo_atom_t*")
            for atom in new:
                checked(lib.clingo_backend_add_atom(target, ffi.NULL, fresh))
                own[atom], own[-atom] = fresh[0], -fresh[0]
            number_of = own.__getitem__
            # The solver numbers its helper atoms from the last one that it has met, and some of these have no rule.
            backend.add_rule([backend.add_atom()])
            for heads, body, _, weights, bound, is_choice in rules:
                heads, body = list(map(number_of, heads)), list(map(number_of, body))
                if weights is not None:
                    backend.add_weight_rule(heads, bound, list(zip(body, weights, strict=True)), is_choice)
                elif not add_rule(target, is_choice, heads, len(heads), body, len(body)):
                    raise MemoryError

    def defined(self, rules: Sequence[GroundRule]) -> Literal:
        """A new atom, which holds if the body of one of these does."""
        own = {literal: literal for rule in rules for literal in rule.body}
        self.extend([GroundRule([_NEW], rule.body, False, rule.weights, rule.bound) for rule in rules], [_NEW], own)
        return own[_NEW]

    def derived(self, bodies: Iterable[Sequence[Literal]], least: int | None = None) -> Literal:
        """A new atom. It holds if all literals of one body do, or else at least so many of them."""
        return self.defined(
            [GroundRule((), x, False, None if least is None else [1] * len(x), least or 0) for x in bodies]
        )

    def direct(self, heuristics: Iterable[Heuristic], edges: Iterable[Edge], own: Mapping[Literal, Literal]) -> None:
        """Add the #heuristic and #edge statements of another program."""
        with self.control.backend() as backend:
            add_heuristic, target = lib.clingo_backend_heuristic, backend._rep
            for atom, kind, bias, priority, condition in heuristics:
                checked(
                    add_heuristic(target, own[atom], kind, bias, priority, [own[x] for x in condition], len(condition))
                )
            for edge in edges:
                backend.add_acyc_edge(edge.source, edge.target, [own[literal] for literal in edge.condition])

    def models(
        self, limit: int | None, assumptions: Sequence[Literal] = (), budget: int | None = None, mode: str = "auto"
    ) -> Generator[Model, None, None]:
        """Afterwards `exhausted` says whether those were all, and `core` why there were none."""
        model, found = Model(), 0
        current, take, resume = model.current, lib.clingo_solve_handle_model, lib.clingo_solve_handle_resume
        with self._search(limit, budget, mode, assumptions, lib.clingo_solve_mode_yield) as handle:
            while (take(handle, current) or checked(False, self.control)) and current[0]:
                found += 1
                yield model
                if not resume(handle):
                    checked(False, self.control)
        if not self.exhausted and found != limit:
            raise OverBudget

    def count(self, limit: int | None) -> None:
        """Search without coming back to Python for each model; `models_found` has the number, even if stopped."""
        with self._search(limit, None, "auto", (), 0):
            pass

    @contextmanager
    def _search(
        self, limit: int | None, budget: int | None, mode: str, assumptions: Sequence[Literal], pace: int
    ) -> Iterator[Any]:
        for key, value in (("models", limit or 0), ("solve_limit", budget or "umax"), ("enum_mode", mode)):
            self.configure("solve", key, str(value))
        self.exhausted, self.core, self.questions = False, [], self.questions + 1
        _switch.searching.add(self)
        handle, result = ffi.new("clingo_solve_handle_t**"), ffi.new("clingo_solve_result_bitset_t*")
        try:
            raise_if_stopped()
            checked(
                lib.clingo_control_solve(
                    self.control._rep, pace, assumptions, len(assumptions), ffi.NULL, ffi.NULL, handle
                ),
                self.control,
            )
            yield handle[0]
            checked(lib.clingo_solve_handle_get(handle[0], result), self.control)
            if assumptions and result[0] & lib.clingo_solve_result_unsatisfiable:
                core, size = ffi.new("clingo_literal_t**"), ffi.new("size_t*")
                checked(lib.clingo_solve_handle_core(handle[0], core, size))
                self.core = ffi.unpack(core[0], size[0]) if size[0] else []
        finally:
            _switch.searching.discard(self)
            if handle[0]:
                lib.clingo_solve_handle_close(handle[0])
        raise_if_stopped()
        self.exhausted = bool(result[0] & lib.clingo_solve_result_exhausted)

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
            setattr(getattr(self.control.configuration, section), key, value)
