"""The entry point. It picks the command, and turns every way of ending into an exit code."""

import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple, NoReturn

from .. import __version__
from ..model.errors import InputError, InternalError
from ..model.messages import did_you_mean
from ..storage.atomic import remove_temporary_files
from ..storage.input_files import input_files
from . import exit_codes
from .console import console

# Start-up makes many objects and no garbage, so collecting early would only cost time.
_OBJECTS_PER_COLLECTION = 200_000
# Each platform has only some of these.
_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_LAST_STANDARD_DESCRIPTOR = 2


class Command(NamedTuple):
    """Where to find a command. Its module is imported only when it is run."""

    module: str
    """A module of this package, with a function that has the command's name."""
    summary: str
    starts_a_worker: bool = True
    """Whether to start a worker at once, so that it loads clingo while this process reads the puzzles."""


COMMANDS = {
    "solve": Command("solve_and_count", "Show a solution and say whether it is the only one."),
    "count": Command("solve_and_count", "Count the solutions."),
    "check": Command("setter_commands", "Say whether a puzzle is sound, and if not, what is wrong with it."),
    "hint": Command("setter_commands", "Explain the next deduction, or all of them."),
    "options": Command("setter_commands", "List the clues that fit a cell, and what each would force."),
    "generate": Command("generating", "Make new puzzles with exactly one solution, or finish a draft."),
    "book": Command("booking", "Make a booklet as PDF or HTML, or a file to play in a browser."),
    "convert": Command("converting", "Write a puzzle in another format, as a picture or as a file to play."),
    "serve": Command("serving", "Open a live page for setting puzzles and trying rules.", starts_a_worker=False),
    "facts": Command("authoring", "Print the ASP facts of a puzzle.", starts_a_worker=False),
    "variants": Command("authoring", "List the variants, or print one's rule file.", starts_a_worker=False),
    "new-variant": Command("authoring", "Write a new rule file for you to edit.", starts_a_worker=False),
    "test": Command("testing", "Run the examples in rule files."),
    "compare": Command("workbench", "Say whether two sets of rules accept the same answers."),
    "profile": Command("workbench", "Name the statements that make a rule file large or slow."),
}


def run() -> NoReturn:
    """Run the command that `sys.argv` gives, and end the process."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    _fill_closed_streams()
    _handle_ending_signals()
    input_files.start_recording()
    console.enable_colours()
    try:
        code = _exit_code_of(sys.argv[1:])
        console.flush()
    except KeyboardInterrupt:
        code = exit_codes.INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        code = exit_codes.DONE
    except Exception as error:
        console.say(f"tapa: {_describe(error)}")
        code = exit_codes.BAD_INPUT
    with suppress(OSError):
        console.clear_status()
    # All output is flushed, and taking the interpreter apart would only cost time.
    os._exit(code)


def _exit_code_of(arguments: list[str]) -> int:
    """Run a command line, and report bad input."""
    try:
        return _run_command_line(arguments)
    except InputError as error:
        console.say(str(error))
        return exit_codes.BAD_INPUT
    except SystemExit as ending:
        # argparse ends so after its help, and after bad usage.
        return int(ending.code or 0)


def _run_command_line(arguments: list[str]) -> int:
    name = arguments[0] if arguments else ""
    if name == "--version":
        console.write(f"tapa {__version__}\n")
        return exit_codes.DONE
    if name in ("-h", "--help", "help"):
        console.write(f"{_usage()}\n")
        return exit_codes.DONE
    if not name:
        raise InputError(f"tapa: no command given.\n{_usage()}")
    if name not in COMMANDS:
        raise InputError(f"tapa: unknown command {name!r}.{did_you_mean(name, COMMANDS)}\n{_usage()}")

    command = COMMANDS[name]
    if command.starts_a_worker:
        # Both processes read rule files, and a forked worker inherits the modules for that.
        from ..rules.files import catalog  # noqa: F401
        from ..running.pool import shared_pool

        shared_pool().grow_to(1)
    from .options import Parser

    module = import_module(f"{__package__}.{command.module}")
    function = getattr(module, name.replace("-", "_"))
    code: int = function(Parser(name, command.summary, arguments[1:]))
    return code


def _usage() -> str:
    commands = "".join(f"  {name:<12} {command.summary}\n" for name, command in COMMANDS.items())
    return f"usage: tapa COMMAND [options]\n\n{commands}\n`tapa COMMAND --help` gives the options of a command."


def _describe(error: Exception) -> str:
    """Return the message for an error that no command has dealt with."""
    if isinstance(error, MemoryError):
        return "out of memory."
    if isinstance(error, OSError):
        return f"{error.strerror or error}."
    return str(InternalError.from_exception(error))


def _fill_closed_streams() -> None:
    """Open the null device for each standard stream that is closed, or a pipe to a worker would get its number."""
    descriptor = os.open(os.devnull, os.O_RDWR)
    while descriptor <= _LAST_STANDARD_DESCRIPTOR:
        descriptor = os.open(os.devnull, os.O_RDWR)
    os.close(descriptor)


def _handle_ending_signals() -> None:
    for name in _ENDING_SIGNALS:
        number = getattr(signal, name, None)
        # One that is ignored, as under nohup, stays so.
        if number is not None and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _end_by_signal)


def _end_by_signal(number: int, _frame: object) -> None:
    """End as the signal would have, but leave no half-written file behind. Workers exit when their pipes close."""
    remove_temporary_files()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
