"""The functions of the Python API. `tapa_asp` exports them, and docs/api.md describes them."""
