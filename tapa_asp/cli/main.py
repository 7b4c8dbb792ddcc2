"""The entry point: picks the command, and turns every way of ending into an exit code."""

import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from ..model.errors import InputError, InternalError
from ..model.messages import did_you_mean
from ..storage.drafts import remove_drafts
from ..storage.ledger import ledger
from . import exit_codes
from .console import console

# Each command's module, and what it does.
COMMANDS = {
    "solve": ("solving", "Show a solution and say whether it is the only one."),
    "count": ("solving", "Count the solutions."),
    "check": ("setting", "The setter's report: unique, loose or broken, and why."),
    "hint": ("setting", "The next deduction, or the whole path."),
    "options": ("setting", "The clues that fit a cell, and what each would force."),
    "generate": ("generating", "Make new puzzles with exactly one solution, or finish a draft."),
    "book": ("booking", "Make a booklet to hand out, as PDF or HTML."),
    "convert": ("converting", "Write a puzzle in another format, or as a picture."),
    "serve": ("serving", "Open a live page for setting puzzles and trying rules."),
    "facts": ("authoring", "Print the ASP facts of a puzzle."),
    "variants": ("authoring", "List the variants, or print one's rule file."),
    "new-variant": ("authoring", "Start a rule file."),
    "test": ("testing", "Run the examples in rule files."),
    "compare": ("workbench", "Say whether two sets of rules accept the same, and if not, where."),
    "profile": ("workbench", "Name the statements that make a program large or slow."),
}
_WITH_WORKERS = ("solving", "setting", "generating", "booking", "testing", "workbench")


def usage() -> str:
    commands = "".join(f"  {name:<12} {summary}\n" for name, (_, summary) in COMMANDS.items())
    return f"usage: tapa COMMAND [options]\n\n{commands}\n`tapa COMMAND --help` gives the options of a command.\n"


def main(arguments: list[str]) -> int:
    from .. import __version__

    name = arguments[0] if arguments else ""
    if name in ("-h", "--help", "help", "--version"):
        console.write(f"tapa {__version__}\n" if name == "--version" else usage())
        return exit_codes.DONE
    if name not in COMMANDS:
        problem = f"unknown command {name!r}.{did_you_mean(name, COMMANDS)}" if name else "no command given."
        raise InputError(f"tapa: {problem}\n{usage()}".rstrip())
    module, summary = COMMANDS[name]
    if module in _WITH_WORKERS:
        from ..running.process import start_a_worker_early

        start_a_worker_early()
    from .options import Parser

    command = getattr(import_module(f"{__package__}.{module}"), name.replace("-", "_"))
    code: int = command(Parser(name, summary, arguments[1:]))
    return code


def _terminate(number: int, _frame: object) -> None:
    """End as the signal would have, but leave no draft behind. Workers go when their pipes close."""
    remove_drafts()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def run() -> NoReturn:
    # Start-up makes many objects and no garbage, so collecting early only costs time.
    gc.set_threshold(200_000)
    # If a standard stream is closed, a pipe to a worker would get its number.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(spare)
    ledger.open()
    console.enable_colours()
    for number in filter(None, (getattr(signal, name, None) for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"))):
        # One that is ignored, as under nohup, stays so.
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _terminate)
    try:
        try:
            code = main(sys.argv[1:])
        except InputError as error:
            console.say(str(error))
            code = exit_codes.BAD_INPUT
        except SystemExit as ending:
            code = int(ending.code or 0)
        console.flush()
    except KeyboardInterrupt:
        code = exit_codes.INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        code = exit_codes.DONE
    except (OSError, MemoryError) as error:
        console.say(f"tapa: {getattr(error, 'strerror', None) or 'out of memory'}.")
        code = exit_codes.BAD_INPUT
    except Exception as error:
        console.say(f"tapa: {InternalError.from_exception(error)}")
        code = exit_codes.BAD_INPUT
    with suppress(OSError):
        console.clear_status()
    # All output is flushed, and taking the interpreter apart would only cost time.
    os._exit(code)
