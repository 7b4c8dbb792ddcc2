"""`hint`: the next deduction, in words."""
