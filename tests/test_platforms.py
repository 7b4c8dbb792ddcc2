"""What the command line does on Windows, tried with stand-ins for its streams and its console."""

import subprocess
import sys

import pytest

# Windows is feigned only after the imports, since the standard library asks for the platform too.
AS_ON_WINDOWS = """
import errno, io, os, sys, types
import tapa_asp.cli.authoring
from tapa_asp.cli.main import run

class FailingStream(io.RawIOBase):
    def writable(self):
        return True

    def write(self, data):
        raise OSError(errno.{code}, os.strerror(errno.{code}))

def turn_colours_on():
    sys.stderr.write("colours are on\\n")

sys.modules["colorama"] = types.SimpleNamespace(just_fix_windows_console=turn_colours_on)
sys.stdout = io.TextIOWrapper(io.BufferedWriter(FailingStream()))
sys.platform = "win32"
run()
"""


def tapa_on_windows(command, write_error):
    script = AS_ON_WINDOWS.format(code=write_error)
    return subprocess.run([sys.executable, "-c", script, *command.split()], capture_output=True, text=True)


@pytest.mark.parametrize("command", ["--version", "variants --help"])
def test_colours_are_turned_on_and_a_closed_pipe_ends_the_run_quietly(command):
    done = tapa_on_windows(command, "EINVAL")
    assert (done.returncode, done.stderr) == (0, "colours are on\n")


def test_a_full_disk_is_not_taken_for_a_closed_pipe():
    done = tapa_on_windows("--version", "ENOSPC")
    assert done.returncode == 2
    assert "No space left" in done.stderr
