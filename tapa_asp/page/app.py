"""The routes. Every question is one POST, and its answer is a stream of frames: one JSON object a line."""

import asyncio
import gc
import json
import os
import secrets
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from itertools import count

from jinja2 import Environment, FileSystemLoader
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..model.board import LONGEST_SIDE
from ..model.errors import InternalError, Stopped, TapaError
from ..model.results import DIFFICULTIES
from . import exchanging, rule_work, setting, solving
from .crew import Crew, Frame
from .fields import Fields
from .folder import Folder
from .guard import LARGEST_REQUEST, Guard
from .question import Question
from .wording import worded

_HERE = os.path.dirname(__file__)
# A cancelled request leaves cycles behind, which Python would let pile up for a thousand edits.
_ANSWERS_PER_COLLECTION = 50
_ANSWERS: dict[str, Callable[[Question], None]] = {
    answer.__name__: answer
    for answer in (
        *(setting.grid, setting.forced, setting.options, setting.heat, setting.solution, setting.generate),
        *(solving.shading, solving.faults, solving.hint),
        *(rule_work.variants, rule_work.rule_text, rule_work.examples, rule_work.example_text, rule_work.helper),
        *(exchanging.start, exchanging.keep, exchanging.files, exchanging.stamps, exchanging.read),
        *(exchanging.save_puzzle, exchanging.save_rules, exchanging.export),
    )
}


class Page:
    def __init__(self, folder: Folder, host: str) -> None:
        self._folder, self._crew, secret = folder, Crew(), secrets.token_urlsafe(16)
        self._answered = count(1)
        self.address = f"http://{host}/{secret}/"
        template = Environment(loader=FileSystemLoader(os.path.join(_HERE, "templates")), autoescape=True)
        html = template.get_template("page.html").render(
            longest_side=LONGEST_SIDE, difficulties=DIFFICULTIES, largest_request=LARGEST_REQUEST
        )
        routes = [
            Route("/", lambda _: HTMLResponse(html)),
            Route("/ask/{name}", self._ask, methods=["POST"]),
            Mount("/static", StaticFiles(directory=os.path.join(_HERE, "static"))),
        ]
        self.app = Guard(Starlette(routes=[Mount(f"/{secret}", routes=routes)]), host, secret)

    def close(self) -> None:
        self._crew.close()

    async def _ask(self, request: Request) -> Response:
        if not (answer := _ANSWERS.get(request.path_params["name"])):
            return PlainTextResponse("There is no such question.", 404)
        try:
            fields = Fields(await request.json())
        except (ValueError, RecursionError, TapaError):
            return PlainTextResponse("Expected a JSON object.", 400)
        return StreamingResponse(self._frames(answer, fields), media_type="application/x-ndjson")

    async def _frames(self, answer: Callable[[Question], None], fields: Fields) -> AsyncIterator[str]:
        """When the page stops listening, the work stops."""
        loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

        def put(line: str | None) -> None:
            # The loop is closed once the server ends.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(lines.put_nowait, line)

        def send(frame: Frame) -> None:
            put(json.dumps(frame) + "\n")

        def work() -> None:
            try:
                with suppress(Stopped):
                    answer(question)
            except Exception as error:
                known = error if isinstance(error, TapaError) else InternalError.from_exception(error)
                send({"error": worded(known.message)})
            put(None)
            if next(self._answered) % _ANSWERS_PER_COLLECTION == 0:
                gc.collect()

        question = Question(fields, self._folder, self._crew, send)
        threading.Thread(target=work, daemon=True).start()
        try:
            while line := await lines.get():
                yield line
        finally:
            question.work.cancel()
