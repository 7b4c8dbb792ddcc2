"""Holds a ground program as Python data, and reads truth tables off it."""
