"""The command `tapa serve`, which serves the live page to this machine alone."""

import os
import signal
import socket
import threading
import webbrowser
from contextlib import closing

import uvicorn

from ..model.errors import InputError
from ..page.app import Page
from ..page.folder import Folder
from ..reading.formats.links import is_link
from ..rules.files.rule_file import ASP_FOLDER
from ..storage import sandbox
from . import exit_codes
from .console import console
from .options import Parser, typed

_HOST = "127.0.0.1"
# These digits spell TAPA on a telephone.
_USUAL_PORT = 8272
_ANY_FREE_PORT = 0

_port = typed(r"[0-9]{1,5}", "a port from 0 to 65535", lambda match: int(match[0]))


def serve(parser: Parser) -> int:
    """Run `tapa serve` until Ctrl-C, and return its exit code."""
    parser.add_argument("source", nargs="?", default=".", metavar="SOURCE", help="a folder, a file or a link to open")
    about = f"the port to listen on, or 0 for any free one (default {_USUAL_PORT}, if it is free)"
    parser.add_argument("--port", type=_port, metavar="N", help=about)
    parser.add_argument("--no-browser", action="store_true", help="print the address, and open no browser")
    options = parser.read()
    folder, first_source = _folder_and_first_source(options.source)
    listener = _listen_anywhere() if options.port is None else _listen(options.port)
    _, port = listener.getsockname()

    # From here on, this process and its workers read only the folder and the built-in rules.
    os.chdir(folder)
    sandbox.restrict_to(".", ASP_FOLDER)
    ignored_path = os.environ.pop("TAPA_PATH", None)

    with closing(Page(Folder(first_source), f"{_HOST}:{port}")) as page:
        config = uvicorn.Config(page.app, log_level="critical", lifespan="off", ws="none", timeout_graceful_shutdown=0)
        server = uvicorn.Server(config)
        # Ctrl-C may come as soon as the address is out, before the server listens for it.
        signal.signal(signal.SIGINT, server.handle_exit)
        console.write(f"{page.address}\n")
        console.say(f"The page reads and writes only below {os.getcwd()}. Ctrl-C ends it.")
        if ignored_path:
            console.say("note: TAPA_PATH is ignored. Copy its rule files into that folder to use them.")
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=(page.address,), daemon=True).start()
        server.run([listener])
    return exit_codes.INTERRUPTED


def _folder_and_first_source(source: str) -> tuple[str, str]:
    """Return the folder to serve, and the file in it or the link that the page opens, which may be empty."""
    if os.path.isdir(source):
        return source, ""
    if os.path.isfile(source):
        return os.path.split(os.path.realpath(source))
    if is_link(source):
        return ".", source
    raise InputError(f"{source}: no such file or folder. Expected one of those, or a puzz.link or Penpa+ URL.")


def _listen_anywhere() -> socket.socket:
    """Listen on the usual port, or on any free one if that is taken."""
    try:
        return _listen(_USUAL_PORT)
    except InputError:
        return _listen(_ANY_FREE_PORT)


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_HOST, port))
    except OverflowError:
        raise _cannot_listen(port, "ports end at 65535") from None
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else str(error)
        raise _cannot_listen(port, reason) from None
    # Connections inherit this. Without it, a small message may wait 40 ms for the next.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _cannot_listen(port: int, reason: str) -> InputError:
    return InputError(f"cannot listen on port {port}: {reason}. --port 0 takes any free one.")
