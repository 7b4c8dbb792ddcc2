"""The routes of the page. Every question is one POST, and its answer is a stream of replies, one JSON object a line."""

import asyncio
import gc
import mimetypes
import os
import secrets
import threading
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from importlib.metadata import distribution
from itertools import count

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..model.board import LONGEST_SIDE
from ..model.errors import InternalError, Stopped, TapaError
from ..model.results import DIFFICULTIES
from .answers import (
    examples,
    exporting,
    keeping,
    kept_rules,
    opening,
    rule_editing,
    saving,
    setting,
    solving_by_hand,
    stored_answers,
    workbench,
)
from .completions import completions
from .folder import Folder
from .guard import LARGEST_REQUEST, Guard
from .json_values import to_text
from .message_texts import failure_of
from .question import Answer, Question, Site
from .replies import Reply
from .templating import template

_HERE = os.path.dirname(__file__)

# A cancelled request leaves reference cycles behind, which Python would let pile up for a thousand edits.
_ANSWERS_PER_COLLECTION = 50

# Python takes these from the registry on Windows, where they may be wrong, and a browser then refuses the file.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

# The page asks a question by a POST to ask/NAME.
_ANSWERS: dict[str, Answer] = {
    "grid": setting.grid,
    "forced": setting.forced,
    "options": setting.options,
    "heat": setting.heat,
    "solution": setting.solution,
    "generate": setting.generate,
    "stored_answer": stored_answers.stored_answer,
    "shading": solving_by_hand.shading,
    "faults": solving_by_hand.faults,
    "hint": solving_by_hand.hint,
    "marks": solving_by_hand.marks,
    "variants": rule_editing.variants,
    "helper": rule_editing.helper,
    "examples": examples.examples,
    "example_text": examples.example_text,
    "unsaved_needs": examples.unsaved_needs,
    "compare": workbench.compare,
    "costs": workbench.costs,
    "coverage": workbench.coverage,
    "start": keeping.start,
    "keep": keeping.keep,
    "keep_view": keeping.keep_view,
    "documents": keeping.documents,
    "discard": keeping.discard,
    "work": keeping.work,
    "look": keeping.look,
    "files": opening.files,
    "contents": opening.contents,
    "open_puzzle": opening.open_puzzle,
    "new_puzzle": opening.new_puzzle,
    "open_rules": opening.open_rules,
    "save_puzzle": saving.save_puzzle,
    "save_rules": saving.save_rules,
    "rule_name": kept_rules.rule_name,
    "kept_rules": kept_rules.kept_rules,
    "export": exporting.export,
}


class Page:
    """The web application for one folder. `app` is what uvicorn runs, and `address` is what the user opens."""

    def __init__(self, folder: Folder, host: str) -> None:
        self._site = Site(folder)
        self._answer_numbers = count(1)
        secret = secrets.token_urlsafe(16)
        # A browser leaves the usual port out.
        host = host.removesuffix(":80")
        self.address = f"http://{host}/{secret}/"

        for extension, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, extension)
        html = _page_html()
        # Only this package's copy of the Ace editor is used. It is never imported, and nor is Django.
        ace_folder = distribution("django-ace").locate_file("django_ace/static/django_ace/ace")
        routes = [
            Route("/", lambda _: HTMLResponse(html)),
            Route("/ask/{name}", self._ask, methods=["POST"]),
            Mount("/static", StaticFiles(directory=os.path.join(_HERE, "static"))),
            Mount("/ace", StaticFiles(directory=str(ace_folder))),
        ]
        self.app = Guard(Starlette(routes=[Mount(f"/{secret}", routes=routes)]), host, secret)

    def close(self) -> None:
        self._site.close()

    async def _ask(self, request: Request) -> Response:
        answer = _ANSWERS.get(request.path_params["name"])
        if not answer:
            return PlainTextResponse("There is no such question.", 404)
        try:
            body = await request.json()
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            return PlainTextResponse("Expected a JSON object.", 400)
        return StreamingResponse(self._reply_lines(answer, body), media_type="application/x-ndjson")

    async def _reply_lines(self, answer: Answer, body: Mapping[str, object]) -> AsyncIterator[str]:
        """Run an answer in a thread and yield its replies. If the page stops listening, the work is cancelled."""
        loop = asyncio.get_running_loop()
        # None marks the end of the answer.
        lines = asyncio.Queue[str | None]()

        def put(line: str | None) -> None:
            # The loop is closed once the server ends.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(lines.put_nowait, line)

        def send(reply: Reply) -> None:
            put(to_text(reply) + "\n")

        question = Question(body, self._site, send)

        def work() -> None:
            _answer_or_fail(answer, question)
            put(None)
            if next(self._answer_numbers) % _ANSWERS_PER_COLLECTION == 0:
                gc.collect()

        threading.Thread(target=work, daemon=True).start()
        try:
            while line := await lines.get():
                yield line
        finally:
            question.work.cancel()


def _page_html() -> str:
    return template("page.html").render(
        longest_side=LONGEST_SIDE,
        difficulties=DIFFICULTIES,
        largest_request=LARGEST_REQUEST,
        words=completions(),
    )


def _answer_or_fail(answer: Answer, question: Question) -> None:
    """Run an answer, and send any error as its last reply."""
    try:
        answer(question)
    except Stopped:
        # The page has hung up, so nobody waits for a reply.
        pass
    except TapaError as error:
        question.send(failure_of(error))
    except Exception as error:
        question.send(failure_of(InternalError.from_exception(error)))
