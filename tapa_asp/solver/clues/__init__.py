"""One puzzle with many sets of clues: `trials` is the way in, and the rest is how stencils serve it."""
