"""Runs each `tapa` command in a fork of a process that has the modules loaded.

Loading them takes longer than most commands do. The command still has a process, workers, pipes and an exit code of
its own.
"""

import atexit
import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

CAN_FORK = sys.platform == "linux"
# A request is a socket for the command, its process id and its exit code, and the command's three standard streams.
_DESCRIPTORS_PER_REQUEST = 4


class ForkedProcess:
    """A command that runs in the current folder and environment, with as much of `subprocess.Popen` as tests need.

    The `constants` replace those of the product, by their full names.
    """

    def __init__(self, arguments, constants=None):
        stdin_reader, stdin_writer = os.pipe()
        stdout_reader, stdout_writer = os.pipe()
        stderr_reader, stderr_writer = os.pipe()
        ours, theirs = socket.socketpair()
        handed_over = [theirs.detach(), stdin_reader, stdout_writer, stderr_writer]
        socket.send_fds(_launcher(), [b"."], handed_over)
        for descriptor in handed_over:
            os.close(descriptor)
        with ours:
            ours.sendall(json.dumps([arguments, os.getcwd(), dict(os.environ), constants or {}]).encode() + b"\n")
            self._reports = ours.makefile()
        self._stdin = os.fdopen(stdin_writer, "w", encoding="utf-8")
        self.stdout = os.fdopen(stdout_reader, encoding="utf-8")
        self._stderr = os.fdopen(stderr_reader, encoding="utf-8")
        self._pid = int(self._reports.readline())
        self.returncode = None

    def send_signal(self, number):
        os.kill(self._pid, number)

    def communicate(self, stdin=None):
        with self._reports, ThreadPoolExecutor() as threads:
            stdout = threads.submit(_read, self.stdout)
            stderr = threads.submit(_read, self._stderr)
            with suppress(BrokenPipeError), self._stdin:
                self._stdin.write(stdin or "")
            self.returncode = int(self._reports.readline())
            return stdout.result(), stderr.result()


def run_forked(arguments, stdin):
    """Run a command to its end, and return what `subprocess.run` would."""
    process = ForkedProcess(arguments)
    stdout, stderr = process.communicate(stdin)
    return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)


def _read(pipe):
    with pipe:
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
    modules += ["solver.illustrating", "solver.surveying", "setter.check.report", "setter.hint.path"]
    modules += [f"cli.{command.module}" for command in COMMANDS.values()]
    modules += [f"reading.formats.{module.name}" for module in iter_modules(formats.__path__)]
    for module in modules:
        import_module(f"tapa_asp.{module}")


def _serve():
    """Run one command for each request, until the tests close the socket."""
    requests = socket.socket(fileno=os.dup(0))
    signal.signal(signal.SIGCHLD, _clear_away_children)
    while True:
        _, descriptors, _, _ = socket.recv_fds(requests, 1, _DESCRIPTORS_PER_REQUEST)
        if not descriptors:
            return
        # A process of its own waits for each command, since a server runs beside later ones.
        if os.fork() == 0:
            try:
                requests.close()
                _run_and_report(*descriptors)
            finally:
                os._exit(0)
        for descriptor in descriptors:
            os.close(descriptor)


def _clear_away_children(*_):
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _run_and_report(connection, *streams):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with socket.socket(fileno=connection) as caller, caller.makefile() as lines:
        arguments, folder, variables, constants = json.loads(lines.readline())
        child = os.fork()
        if child == 0:
            _replace_constants(constants)
            _become_the_command(arguments, folder, variables, streams)
        for descriptor in streams:
            os.close(descriptor)
        caller.sendall(b"%d\n" % child)
        _, status = os.waitpid(child, 0)
        caller.sendall(b"%d\n" % os.waitstatus_to_exitcode(status))


def _replace_constants(constants):
    for full_name, value in constants.items():
        module, _, name = full_name.rpartition(".")
        assert hasattr(import_module(module), name)
        setattr(import_module(module), name, value)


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
