"""Runs each `tapa` command in a fork of a process that has the modules loaded.

Loading them takes longer than most commands do. The command still has a process, workers, pipes and an exit code of
its own.
"""

import atexit
import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

CAN_FORK = sys.platform == "linux"
# A request is a socket for the command and its exit code, and the command's three standard streams.
_DESCRIPTORS_PER_REQUEST = 4
_LONGEST_EXIT_CODE = 16


def run_forked(arguments, stdin):
    """Run a command in the current folder and environment, and return what `subprocess.run` would."""
    stdin_reader, stdin_writer = os.pipe()
    stdout_reader, stdout_writer = os.pipe()
    stderr_reader, stderr_writer = os.pipe()
    ours, theirs = socket.socketpair()
    with ours, ThreadPoolExecutor() as threads:
        handed_over = [theirs.detach(), stdin_reader, stdout_writer, stderr_writer]
        socket.send_fds(_launcher(), [b"."], handed_over)
        for descriptor in handed_over:
            os.close(descriptor)
        ours.sendall(json.dumps([arguments, os.getcwd(), dict(os.environ)]).encode() + b"\n")
        stdout = threads.submit(_read, stdout_reader)
        stderr = threads.submit(_read, stderr_reader)
        with suppress(BrokenPipeError), open(stdin_writer, "w", encoding="utf-8") as pipe:
            pipe.write(stdin or "")
        exit_code = int(ours.recv(_LONGEST_EXIT_CODE))
        return subprocess.CompletedProcess(arguments, exit_code, stdout.result(), stderr.result())


def _read(descriptor):
    with open(descriptor, encoding="utf-8") as pipe:
        return pipe.read()


@cache
def _launcher():
    """Start this file as a program, and return the socket on which it takes requests."""
    ours, theirs = socket.socketpair()
    with theirs:
        process = subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs, stdout=subprocess.DEVNULL)
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


def _load_modules():
    """Import what most commands need. NumPy and OxiDD stay out: they start threads, which a fork loses."""
    from tapa_asp.cli.main import COMMANDS
    from tapa_asp.reading import formats

    modules = ["running.worker", "running.series", "solver.solving", "cli.writers.text", "cli.writers.lines"]
    modules += [f"cli.{command.module}" for name, command in COMMANDS.items() if name != "serve"]
    modules += [f"reading.formats.{module.name}" for module in iter_modules(formats.__path__)]
    for module in modules:
        import_module(f"tapa_asp.{module}")


def _serve():
    """Run one command for each request, until the tests close the socket."""
    requests = socket.socket(fileno=os.dup(0))
    while True:
        _, descriptors, _, _ = socket.recv_fds(requests, 1, _DESCRIPTORS_PER_REQUEST)
        if not descriptors:
            return
        connection, *streams = descriptors
        with socket.socket(fileno=connection) as caller, caller.makefile() as lines:
            arguments, folder, variables = json.loads(lines.readline())
            child = os.fork()
            if child == 0:
                _become_the_command(arguments, folder, variables, streams)
            for descriptor in streams:
                os.close(descriptor)
            _, status = os.waitpid(child, 0)
            caller.sendall(b"%d" % os.waitstatus_to_exitcode(status))


def _become_the_command(arguments, folder, variables, streams):
    from tapa_asp.cli.main import run

    for number, descriptor in enumerate(streams):
        os.dup2(descriptor, number)
    os.closerange(len(streams), max(streams) + 1)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    sys.argv[1:] = arguments
    run()


if __name__ == "__main__":
    _load_modules()
    _serve()
