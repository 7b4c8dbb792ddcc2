"""Work out which variants a link is for, and warn where it may be for one that it does not name."""

import re

from ....model.errors import InputError
from ....model.messages import quoted
from ....model.phrases import listed
from ....model.puzzle import Conventions
from ....model.tilings import SQUARES, Tiling
from ....rules.files.catalog import built_in_mentioned
from ..interface import Context, Named, shaded_by_links
from . import styles
from .answer import drawn_links, is_closed
from .answer_check import AnswerCheck
from .contents import Contents
from .header_texts import HeaderTexts
from .markings import Markings
from .record import Record
from .remarks import ANY_VARIANT, Remarks

_TAGS_OF_NO_GENRE = (
    "alphabet",
    "arrow",
    "classic",
    "consecutive",
    "evenodd",
    "irregular",
    "killer",
    "latin",
    "noconflict",
    "non-alphanumeric",
    "nonconsecutive",
    "outside",
    "puzzlehunt",
    "thermo",
    "tightfit",
    "tile",
    "wordpuzzle",
)
"""These only set how Penpa+ behaves, or modify another genre."""

_TAG_OF_A_SHADING_TAPA = re.compile("tapa(?!.*loop)|pata", re.IGNORECASE)
_LINE_SETTINGS = {"loopline", "loopline_exact", "ignoreloopline"}
_LINE_TOOLS = ("line", "linex", "lineox")
_LONGEST_TEXT_SEARCHED = 10_000


def genre_tags(contents: Contents) -> list[str]:
    return [tag for tag in contents.tags() if tag not in _TAGS_OF_NO_GENRE]


def is_a_loop_puzzle(contents: Contents, check: AnswerCheck | None, printed: Markings, played: Markings) -> bool:
    """Tell whether a link that lacks the tag of Tapa-Like Loop asks for a loop all the same."""
    tags = genre_tags(contents)
    if tags not in ([], [styles.TAPA_TAG]):
        return False
    # The surest sign comes first: the solution itself, then the check's settings, a player's marks and the tool.
    if check is not None and (check.shaded or check.links):
        if not tags and not check.shaded:
            return True
        links = {*check.links, *drawn_links(printed.links)}
        on_lines = shaded_by_links(dict.fromkeys(links, True)).keys()
        return bool(check.links) and is_closed(links) and on_lines.isdisjoint(check.shaded)
    if tags:
        return False
    settings = contents.check_settings() or contents.check_alternatives()
    if settings:
        return _LINE_SETTINGS.issuperset(settings)
    if played.shaded:
        return False
    return any(played.links.values()) or contents.player_tool() in _LINE_TOOLS


def named_variants(texts: HeaderTexts, record: Record, remarks: Remarks) -> Named:
    """Return the variants that a link of ours names, in its rules or else in its record."""
    names = texts.variants
    if not texts.has_header_lines and record.variants:
        names = [str(name) for name in record.variants]
        remarks.warn(f"its rules no longer name the variant {listed(names)}. It is kept, as the link was made for it.")
    return [(name, remarks.place) for name in names]


def with_board(named: Named, tiling: Tiling, context: Context) -> Named:
    """Add the variant that gives the cells their shape."""
    if tiling is SQUARES:
        return named
    return context.with_genre(named, "board", tiling.name) or named


def with_tags(named: Named, tags: list[str], context: Context, remarks: Remarks) -> Named:
    """Add the variants that these genre tags stand for. A link of another genre altogether is refused."""
    unknown = []
    for tag in tags:
        extended = context.with_genre(named, "penpa", tag)
        if extended is not None:
            named = extended
        elif tag.lower() != styles.TAPA_TAG:
            unknown.append(tag)
    if not unknown:
        return named
    if unknown == tags and not any(_TAG_OF_A_SHADING_TAPA.search(tag) for tag in tags):
        reason = f"this link is tagged as another kind of puzzle, {quoted(unknown[0])}. Expected 'tapa'."
        raise InputError(reason, remarks.place)
    if not context.conventions(named).descriptions:
        remarks.warn(f"the tag {quoted(unknown[0])} may mean a variant.", ANY_VARIANT)
    return named


def warn_about_missing_variants(
    conventions: Conventions, contents: Contents, texts: HeaderTexts, record: Record, remarks: Remarks
) -> None:
    """Warn if the link's record, title or rules speak of a variant that is not active."""
    active = [variant.name for variant in conventions.descriptions]
    dropped = [str(name) for name in record.variants if name not in active]
    if dropped and texts.has_header_lines and not texts.variants:
        remarks.warn(f"its rules no longer name the variant {listed(dropped)}, which is left out.", dropped[0])
        return
    if active or contents.is_as_we_wrote_it:
        return
    title = texts.info.get("title", "")[:_LONGEST_TEXT_SEARCHED]
    rules = texts.info.get("comment", "")[:_LONGEST_TEXT_SEARCHED]
    mentioned = built_in_mentioned(title, in_full=False) or built_in_mentioned(rules, in_full=True)
    if mentioned:
        remarks.warn("its title or rules may mean a variant.", mentioned)
    elif rules:
        remarks.note(f"the link's rules, {quoted(rules)}, are taken to be the classic ones.")
