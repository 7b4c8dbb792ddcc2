"""Read and write the links of the puzzle editor Penpa+. `reader.py` and `writer.py` are the places to start."""

from .reader import read_link
from .writer import write

__all__ = ["read_link", "write"]
