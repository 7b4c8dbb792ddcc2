"""Runs each `tapa` command in a fork of a process that has the modules loaded, since loading them takes longer than
most commands do. The command still has a process, workers, pipes and an exit code of its own."""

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


def run_forked(arguments, stdin):
    (to_read, to_write), (out_read, out_write), (err_read, err_write) = os.pipe(), os.pipe(), os.pipe()
    ours, theirs = socket.socketpair()
    with ours, ThreadPoolExecutor() as threads:
        handed_over = [theirs.detach(), to_read, out_write, err_write]
        socket.send_fds(_launcher(), [b"."], handed_over)
        for descriptor in handed_over:
            os.close(descriptor)
        ours.sendall(json.dumps([arguments, os.getcwd(), dict(os.environ)]).encode() + b"\n")
        outputs = threads.map(_read, (out_read, err_read))
        with suppress(BrokenPipeError), open(to_write, "w", encoding="utf-8") as pipe:
            pipe.write(stdin or "")
        return subprocess.CompletedProcess(arguments, int(ours.recv(16)), *outputs)


def _read(descriptor):
    with open(descriptor, encoding="utf-8") as pipe:
        return pipe.read()


@cache
def _launcher():
    ours, theirs = socket.socketpair()
    with theirs:
        process = subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs, stdout=subprocess.DEVNULL)
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


def _serve():
    from tapa_asp.cli.main import COMMANDS, run
    from tapa_asp.reading import formats

    # NumPy and OxiDD stay out: they start threads, which a fork loses.
    for module in {module for module, _ in COMMANDS.values()} - {"serving"}:
        import_module(f"tapa_asp.cli.{module}")
    readers = (f"reading.formats.{module.name}" for module in iter_modules(formats.__path__))
    for module in ("running.worker", "running.series", "solver.problem", *readers):
        import_module(f"tapa_asp.{module}")
    requests = socket.socket(fileno=os.dup(0))
    while descriptors := socket.recv_fds(requests, 1, 4)[1]:
        with socket.socket(fileno=descriptors[0]) as caller, caller.makefile() as lines:
            arguments, folder, variables = json.loads(lines.readline())
            if not (child := os.fork()):
                for number, descriptor in enumerate(descriptors[1:]):
                    os.dup2(descriptor, number)
                os.closerange(3, max(descriptors) + 1)
                os.chdir(folder)
                os.environ.clear()
                os.environ.update(variables)
                sys.argv[1:] = arguments
                run()
            for descriptor in descriptors[1:]:
                os.close(descriptor)
            caller.sendall(b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


if __name__ == "__main__":
    _serve()
