"""Solve, check, explain and generate Tapa puzzles.

__init__.pyi lists the public names, and docs/api.md describes them. All else is private.
"""

import lazy_loader

__version__ = "1.3.0"

# Each name is imported on first use, so that the command line loads only what its command needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
