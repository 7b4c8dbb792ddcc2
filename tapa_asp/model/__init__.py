"""The values that every other layer shares. Nothing here reads a file or knows a rule."""
