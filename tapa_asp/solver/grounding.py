"""Grounds a program with clingo and searches it. No other module holds a clingo Control for a puzzle.

A *switch* is a new atom that turns some constraints on. A query assumes it, so one grounding can answer many.
"""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

import clingo
from clingo import HeuristicType

from ..model.events import progress
from ..rules.syntax import trees
from ..rules.syntax.trees import Tree
from .c_binding import ffi, lib, require
from .ground.program import Edge, GroundProgram, GroundRule, Heuristic, Literal
from .models import Model
from .nogoods import NogoodAdder, NogoodSource
from .stopping import raise_if_stopped, stoppable
from .symbols import Symbol, Term, arguments_of

if TYPE_CHECKING:
    from random import Random

# clingo stops passing on messages after so many.
_MOST_MESSAGES = 50
# This stands for an atom that has no number yet. No real literal is so large.
_NEW_ATOM = 2**41
# A #heuristic of this priority overrules those of the rule files.
_OVERRULING = 9
# In this mode a search runs to its end without handing over its models.
_WITHOUT_MODELS = 0


class Rejected(Exception):
    """clingo refuses the program."""

    def __init__(self, messages: list[str]) -> None:
        self.messages = messages


class OverBudget(Exception):
    """The search met as many conflicts as it was allowed."""


class Grounding:
    """One ground program inside clingo, which may be searched many times and may grow in between."""

    def __init__(self, rules: Sequence[Tree], facts: str, options: Sequence[str] = (), records: bool = False) -> None:
        """Ground the rules with the facts. `options` are clingo's own."""
        self.recorded = GroundProgram()
        """This is a copy of the ground rules. It is empty unless the grounding `records`."""
        self.messages: list[str] = []
        self.searches = 0
        self.exhausted = False
        """The latest search has found all of its models."""
        self.core: list[Literal] = []
        """If the latest search found no model, these of its assumptions are to blame."""
        self._settings = {"solve_limit": "umax", "enum_mode": "auto"}
        # The logger must not refer to this object, or its memory would wait for the garbage collector.
        messages = self.messages
        with self._grounding():
            self.control = clingo.Control(options, lambda _, message: messages.append(message), _MOST_MESSAGES)
            if records:
                self.observe(self.recorded)
            trees.load(self.control, rules)
            self.control.add(facts)
            self.control.ground()
        self.recorded.finish()
        # To tidy the grounder after each search is wasted on a program that is never grounded again.
        self.control.enable_cleanup = False

    def ground_part(self, name: str) -> None:
        """Ground one more `#program` part of the rules that it was given."""
        with self._grounding():
            self.control.ground([(name, [])])

    @contextmanager
    def _grounding(self) -> Iterator[None]:
        raise_if_stopped()
        progress.is_grounding = True
        try:
            yield
        except RuntimeError as error:
            raise Rejected([*self.messages, str(error)]) from None
        finally:
            progress.is_grounding = False

    def observe(self, observer: object) -> None:
        """Have clingo tell an observer of each ground rule from now on."""
        self.control.register_observer(observer)  # type: ignore[arg-type]

    # Searching.

    def models(
        self, limit: int | None, assumptions: Sequence[Literal] = (), budget: int | None = None, mode: str = "auto"
    ) -> Generator[Model, None, None]:
        """Yield up to `limit` models in which the assumptions hold. `mode` is clingo's --enum-mode.

        Raise OverBudget after `budget` conflicts.
        """
        model = Model()
        pointer = model.pointer
        take_model = lib.clingo_solve_handle_model
        resume = lib.clingo_solve_handle_resume
        found = 0
        with self._search(limit, budget, mode, assumptions, lib.clingo_solve_mode_yield) as handle:
            while True:
                if not take_model(handle, pointer):
                    require(False, self.control)
                if not pointer[0]:
                    break
                found += 1
                yield model
                if not resume(handle):
                    require(False, self.control)
        if not self.exhausted and found != limit:
            raise OverBudget

    def count(self, limit: int | None) -> None:
        """Search without coming back to Python for each model. `models_found` has their number, even if stopped."""
        with self._search(limit, None, "auto", (), _WITHOUT_MODELS):
            pass

    @contextmanager
    def _search(
        self, limit: int | None, budget: int | None, mode: str, assumptions: Sequence[Literal], solve_mode: int
    ) -> Iterator[Any]:
        """Start a search and give clingo's handle of it. Afterwards, set `exhausted` and `core`."""
        self.configure("solve", "models", str(limit or 0))
        self.configure("solve", "solve_limit", str(budget or "umax"))
        self.configure("solve", "enum_mode", mode)
        self.searches += 1
        self.exhausted = False
        self.core = []
        control = self.control
        handle = ffi.new("clingo_solve_handle_t**")
        result = ffi.new("clingo_solve_result_bitset_t*")
        with stoppable(control):
            try:
                no_callback = ffi.NULL
                count = len(assumptions)
                ok = lib.clingo_control_solve(
                    control._rep, solve_mode, assumptions, count, no_callback, ffi.NULL, handle
                )
                require(ok, control)
                yield handle[0]
                require(lib.clingo_solve_handle_get(handle[0], result), control)
                if assumptions and result[0] & lib.clingo_solve_result_unsatisfiable:
                    self.core = _core_of(handle[0])
            finally:
                if handle[0]:
                    lib.clingo_solve_handle_close(handle[0])
        self.exhausted = bool(result[0] & lib.clingo_solve_result_exhausted)

    def configure(self, section: str, key: str, value: str) -> None:
        """Set an option of clingo. That takes longer than a small search, so it is done only for a change."""
        if self._settings.get(key) != value:
            self._settings[key] = value
            setattr(getattr(self.control.configuration, section), key, value)

    @property
    def models_found(self) -> int:
        return int(self.control.statistics["summary"]["models"]["enumerated"])

    def statistics(self) -> dict[str, int]:
        """Return the size of the program and the effort of the latest search."""
        figures = self.control.statistics
        size = figures["problem"]["lp"]
        effort = figures["solving"]["solvers"]
        return {
            "atoms": int(size["atoms"]),
            "rules": int(size["rules"]),
            "choices": int(effort["choices"]),
            "conflicts": int(effort["conflicts"]),
        }

    # Looking atoms up.

    def atoms(self, name: str, arity: int) -> dict[tuple[Term, ...], Literal]:
        """Return the ground atoms of a predicate that can be true, by their arguments."""
        table = self.control.symbolic_atoms._rep
        signature = ffi.new("clingo_signature_t*")
        iterator = ffi.new("clingo_symbolic_atom_iterator_t*")
        is_at_an_atom = ffi.new("bool*")
        symbol = ffi.new("clingo_symbol_t*")
        literal = ffi.new("clingo_literal_t*")
        require(lib.clingo_signature_create(name.encode(), arity, True, signature))
        require(lib.clingo_symbolic_atoms_begin(table, signature, iterator))
        found: dict[tuple[Term, ...], Literal] = {}
        while True:
            here = iterator[0]
            require(lib.clingo_symbolic_atoms_is_valid(table, here, is_at_an_atom))
            if not is_at_an_atom[0]:
                return found
            require(
                lib.clingo_symbolic_atoms_symbol(table, here, symbol)
                and lib.clingo_symbolic_atoms_literal(table, here, literal)
                and lib.clingo_symbolic_atoms_next(table, here, iterator)
            )
            if literal[0]:
                found[arguments_of(symbol[0])] = literal[0]

    def symbols(self, name: str, arity: int) -> list[Symbol]:
        """Return the same atoms in the same order, as a model shows them."""
        return [atom.symbol._rep for atom in self.control.symbolic_atoms.by_signature(name, arity) if atom.literal]

    def facts(self, name: str, arity: int) -> list[tuple[Term, ...]]:
        """Return the arguments of the atoms that hold in every model, as far as grounding shows."""
        atoms = self.control.symbolic_atoms.by_signature(name, arity)
        return [arguments_of(atom.symbol._rep) for atom in atoms if atom.is_fact]

    @cached_property
    def impossible(self) -> Literal:
        """This atom holds in no model."""
        with self.control.backend() as backend:
            atom: Literal = backend.add_atom()
            backend.add_external(atom, clingo.TruthValue.False_)
        return atom

    # Adding constraints.

    def rule_out(self, literals: Sequence[Literal]) -> None:
        """Add for good that these literals cannot all hold."""
        with self.control.backend() as backend:
            backend.add_rule([], literals)

    def forbid(self, literals: Sequence[Literal]) -> Literal:
        """Return a new switch, under which these literals cannot all hold."""
        (switch,) = self.forbid_each([[literals]])
        return switch

    def demand(self, literals: Sequence[Literal]) -> Literal:
        """Return a new switch, under which these literals all hold."""
        (switch,) = self.forbid_each([[[-literal] for literal in literals]])
        return switch

    def forbid_each(self, groups: Iterable[Iterable[Sequence[Literal]]]) -> list[Literal]:
        """Return a new switch for each group of nogoods. Under it, no nogood of the group has all its literals hold."""
        switches = []
        with self.control.backend() as backend:
            for nogoods in groups:
                switch = _new_switch(backend)
                switches.append(switch)
                for literals in nogoods:
                    body = [switch, *literals]
                    require(lib.clingo_backend_rule(backend._rep, False, ffi.NULL, 0, body, len(body)))
        return switches

    def new_switches(self, count: int) -> list[Literal]:
        """Return switches that turn nothing on yet."""
        with self.control.backend() as backend:
            return [_new_switch(backend) for _ in range(count)]

    def add_nogoods(self, switch: Literal, source: NogoodSource) -> None:
        """Add nogoods under a switch when the next search starts. For many, that is far quicker than `forbid_each`."""
        self._nogood_adder.waiting.append((switch, source))

    @cached_property
    def _nogood_adder(self) -> NogoodAdder:
        adder = NogoodAdder()
        self.control.register_propagator(adder)  # type: ignore[arg-type]
        return adder

    # Steering the search. All of these but `assign` need clingo's heuristic Domain.

    def assign(self, external: str, holds: bool) -> None:
        """Set an #external atom that has no arguments."""
        self.control.assign_external(clingo.Function(external), holds)

    def shuffle(self, atoms: Sequence[Literal], random: "Random", level: int) -> None:
        """Have the search decide these atoms in a random order, and before all atoms of a lower level."""
        with self.control.backend() as backend:
            for atom in atoms:
                backend.add_heuristic(atom, HeuristicType.Level, level, 0, [])
                backend.add_heuristic(atom, HeuristicType.Init, random.randrange(1, 100), 0, [])

    def prefer(self, levels: Mapping[Literal, int]) -> Literal:
        """Return a new switch, under which the search tries to make these literals hold, the highest level first."""
        with self.control.backend() as backend:
            switch = _new_switch(backend)
            for literal, level in levels.items():
                kind = HeuristicType.True_ if literal > 0 else HeuristicType.False_
                backend.add_heuristic(abs(literal), kind, level, _OVERRULING, [switch])
        return switch

    # Adding rules.

    def extend(self, rules: Iterable[GroundRule], new: Iterable[Literal], own: dict[Literal, Literal]) -> None:
        """Add the rules of another program. `own` maps its literals to those of this one, and gains the `new` atoms."""
        with self.control.backend() as backend:
            for atom in new:
                own[atom] = backend.add_atom()
                own[-atom] = -own[atom]
            # clingo numbers its helper atoms from the last atom that it has seen in a rule, and some of ours have none.
            backend.add_rule([backend.add_atom()])
            translate = own.__getitem__
            for rule in rules:
                heads = list(map(translate, rule.heads))
                body = list(map(translate, rule.body))
                if rule.weights is None:
                    require(lib.clingo_backend_rule(backend._rep, rule.is_choice, heads, len(heads), body, len(body)))
                else:
                    weighted = list(zip(body, rule.weights, strict=True))
                    backend.add_weight_rule(heads, rule.bound, weighted, rule.is_choice)

    def add_directives(
        self, heuristics: Iterable[Heuristic], edges: Iterable[Edge], own: Mapping[Literal, Literal]
    ) -> None:
        """Add the #heuristic and #edge statements of another program. `own` is as for `extend`."""
        with self.control.backend() as backend:
            for atom, kind, bias, priority, condition in heuristics:
                backend.add_heuristic(own[atom], kind, bias, priority, [own[literal] for literal in condition])
            for edge in edges:
                backend.add_acyc_edge(edge.source, edge.target, [own[literal] for literal in edge.condition])

    def defined(self, rules: Sequence[GroundRule]) -> Literal:
        """Return a new atom, which holds if the body of one of these rules does."""
        return self.each_defined([rules])[0]

    def each_defined(self, definitions: Sequence[Sequence[GroundRule]]) -> list[Literal]:
        """Define an atom for each list of rules. clingo takes long to get ready for rules, so they go in together."""
        own = {literal: literal for rules in definitions for rule in rules for literal in rule.body}
        new_atoms = [_NEW_ATOM + number for number in range(len(definitions))]
        all_rules = [
            GroundRule([atom], rule.body, weights=rule.weights, bound=rule.bound)
            for atom, rules in zip(new_atoms, definitions, strict=True)
            for rule in rules
        ]
        self.extend(all_rules, new_atoms, own)
        return [own[atom] for atom in new_atoms]

    def each_derived(self, definitions: Iterable[Iterable[Sequence[Literal]]]) -> list[Literal]:
        """Return a new atom for each list of bodies, as `derived` does for one."""
        return self.each_defined([[GroundRule((), body) for body in bodies] for bodies in definitions])

    def derived(self, bodies: Iterable[Sequence[Literal]], least: int | None = None) -> Literal:
        """Return a new atom, which holds if all literals of one body do, or else if `least` of them do."""
        if least is None:
            return self.each_derived([bodies])[0]
        return self.defined([GroundRule((), body, weights=[1] * len(body), bound=least) for body in bodies])


def _new_switch(backend: clingo.Backend) -> Literal:
    """A switch is a free choice, since an #external would cost time in every later search."""
    atom: Literal = backend.add_atom()
    backend.add_rule([atom], choice=True)
    return atom


def _core_of(handle: object) -> list[Literal]:
    first = ffi.new("clingo_literal_t**")
    size = ffi.new("size_t*")
    require(lib.clingo_solve_handle_core(handle, first, size))
    return ffi.unpack(first[0], size[0]) if size[0] else []
