"""Which fast forms and speed files suit a rule set. Each says in its `%@ needs:` what it takes for granted."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from ..model.phrases import listed
from .files.rule_file import RuleFile, load_shipped
from .fingerprints import built_ins_with_speed_rules, has_proved_rules, is_unedited, shared_file_names
from .program.copies import Copy, find_copy
from .program.rule_set import RuleSet
from .program.selection import with_definitions
from .program.speed_files import speed_files
from .program.variant import Variant, affected_by

FAST_FORMS = {
    "board/general": ("board/square",),
    "clues/general": ("clues/square", "clues/eight"),
    "clues/run": ("clues/run-of-eight",),
}
"""Each general file has these faster files that can take its place. The fastest comes first."""


class Optimiser:
    """Knows of each fast form and speed file what speaks against it under these rules."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self.edited_files = [name for name in shared_file_names() if not is_unedited(name)]

    @cached_property
    def fast_forms(self) -> dict[str, str]:
        """For each general file, this has the fastest form that suits the rules, if any does."""
        found = {}
        for general, forms in FAST_FORMS.items():
            suitable = [fast for fast in forms if not self.reason_against_form(fast, general)]
            if suitable:
                found[general] = suitable[0]
        return found

    def reason_against_form(self, fast: str, general: str) -> str | None:
        """Return why a fast form cannot take the place of its general file, or None if it can."""
        fast_file = load_shipped(fast)
        for reason in changes_to(fast_file.header.needs, self._rules.variants):
            return reason
        if not self.edited_files:
            return None
        # The two files were proved to agree only as they were shipped.
        involved = with_definitions([load_shipped(general), fast_file], self._rules.changes)
        for name in self.edited_files:
            # Both forms read the same meanings, whatever those are.
            if name != "clues/meaning" and load_shipped(name) in involved:
                return f"{name}.lp is edited"
        return None

    @cached_property
    def copies(self) -> dict[Variant, Copy]:
        """These variants hold all rules of a built-in one that has speed files."""
        # Users' files may share helpers, and a speed rule may change those.
        sharing = set()
        for variant in self._rules.variants:
            for signature, lender in self._rules.borrowed_by(variant).items():
                if signature in variant.reads:
                    sharing |= {variant, lender}
        copies = {}
        for variant in self._rules.variants:
            if variant.main.shipped:
                if has_proved_rules(variant.main):
                    copies[variant] = Copy.of_itself(variant)
            elif variant not in sharing and (copy := _first_copy_in(variant)):
                copies[variant] = copy
        return copies

    @cached_property
    def reasons_against_speed_files(self) -> dict[RuleFile, str | None]:
        """This has the speed files of the base rules and of each variant, with None for those that may be used."""
        variants = self._rules.variants
        reasons = {file: next(changes_to(file.header.needs, variants), None) for file in speed_files()}
        for variant in variants:
            copy = self.copies.get(variant)
            if copy is None:
                reasons |= dict.fromkeys(speed_files(variant.name), f"{variant.main.path} is not as shipped")
                continue
            # A variant's speed rules know what it changes itself.
            others = [other for other in variants if other is not variant]
            for file in speed_files(copy.built_in):
                reasons[file] = (
                    reasons.get(file)
                    or _change_to(file.header.needs, variant.name, copy.further_changes)
                    or next(changes_to(file.header.needs, others), None)
                )
        return reasons


def _first_copy_in(variant: Variant) -> Copy | None:
    copies = (find_copy(variant, built_in) for built_in in built_ins_with_speed_rules())
    return next(filter(None, copies), None)


def changes_to(needs: Collection[str], variants: Sequence[Variant]) -> Iterator[str]:
    """Yield a reason for each variant that changes one of these base rules, hooks or traits."""
    for variant in variants:
        if reason := _change_to(needs, variant.name, variant.changes):
            yield reason


def _change_to(needs: Collection[str], variant_name: str, changes: Collection[str]) -> str | None:
    changed = [name for name in sorted(changes) if not affected_by([name]).isdisjoint(needs)]
    return f"{variant_name} changes {listed(changed)}" if changed else None
