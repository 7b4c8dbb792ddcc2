"""The exit codes of `tapa`. If several apply, the highest counts."""

DONE = 0
FAILED = 1
BAD_INPUT = 2
OUT_OF_TIME = 3
# Shells give this code to a program that Ctrl-C has ended.
INTERRUPTED = 130

# A result with any other status is done.
BY_STATUS = {"none": FAILED, "error": BAD_INPUT, "timeout": OUT_OF_TIME, "interrupted": INTERRUPTED}
