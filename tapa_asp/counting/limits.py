"""Why a sweep may not be possible."""

from __future__ import annotations


class RuledOut(Exception):
    """A rule is of a kind that the sweep cannot follow. The text names it, and says why."""


class TooWide(Exception):
    """The sweep would need more memory than it may have."""
