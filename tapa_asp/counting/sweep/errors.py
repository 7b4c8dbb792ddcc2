"""The two reasons for which a sweep leaves a question to search."""


class RuledOut(Exception):
    """A rule is of a kind that the sweep cannot follow. The text names the rule, and says why."""


class TooWide(Exception):
    """The sweep would need more memory than it may have."""
