"""Several rule files as one program: checking, choosing, renaming and rewriting them."""
