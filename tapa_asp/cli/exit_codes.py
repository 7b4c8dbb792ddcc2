"""Of several, the highest counts."""

DONE = 0
FAILED = 1
BAD_INPUT = 2
OUT_OF_TIME = 3
INTERRUPTED = 130

BY_STATUS = {"none": FAILED, "error": BAD_INPUT, "timeout": OUT_OF_TIME, "interrupted": INTERRUPTED}
