"""The ground program as data, and what is read off it."""
