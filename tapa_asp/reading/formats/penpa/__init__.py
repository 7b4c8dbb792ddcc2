"""Penpa+ URLs."""

from .reader import read_link
from .writer import write

__all__ = ["read_link", "write"]
