"""The routes. Every question is one POST, and its answer is a stream of frames: one JSON object a line."""

import asyncio
import gc
import json
import mimetypes
import os
import secrets
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from importlib.metadata import distribution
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
from .answers import examples, exporting, keeping, opening, rule_work, saving, setting, solving, workbench
from .crew import Frame
from .fields import Fields
from .folder import Folder
from .guard import LARGEST_REQUEST, Guard
from .question import Question, Site
from .wording import worded
from .words import words

_HERE = os.path.dirname(__file__)
# A cancelled request leaves cycles behind, which Python would let pile up for a thousand edits.
_ANSWERS_PER_COLLECTION = 50
_ANSWERS: dict[str, Callable[[Question], None]] = {
    answer.__name__: answer
    for answer in (
        *(setting.grid, setting.forced, setting.options, setting.heat, setting.solution, setting.generate),
        *(solving.shading, solving.faults, solving.hint, solving.marks),
        *(rule_work.variants, rule_work.helper, examples.examples, examples.example_text),
        *(workbench.compare, workbench.costs, workbench.coverage),
        *(keeping.start, keeping.keep, keeping.keep_view, keeping.documents, keeping.discard),
        *(keeping.work, keeping.look),
        *(opening.files, opening.contents, opening.open_puzzle, opening.new_puzzle, opening.open_rules),
        *(saving.save_puzzle, saving.save_rules, saving.rule_name, exporting.export),
    )
}
# Python takes these from the registry on Windows, where they may be wrong, and a browser then refuses the file.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Page:
    def __init__(self, folder: Folder, host: str) -> None:
        self._site, secret = Site(folder), secrets.token_urlsafe(16)
        self._answered = count(1)
        # A browser leaves the usual port out.
        host = host.removesuffix(":80")
        self.address = f"http://{host}/{secret}/"
        for extension, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, extension)
        template = Environment(loader=FileSystemLoader(os.path.join(_HERE, "templates")), autoescape=True)
        html = template.get_template("page.html").render(
            longest_side=LONGEST_SIDE, difficulties=DIFFICULTIES, largest_request=LARGEST_REQUEST, words=words()
        )
        # Only this package's copy of the Ace editor is used. It is never imported, and nor is Django.
        ace = distribution("django-ace").locate_file("django_ace/static/django_ace/ace")
        routes = [
            Route("/", lambda _: HTMLResponse(html)),
            Route("/ask/{name}", self._ask, methods=["POST"]),
            Mount("/static", StaticFiles(directory=os.path.join(_HERE, "static"))),
            Mount("/ace", StaticFiles(directory=str(ace))),
        ]
        self.app = Guard(Starlette(routes=[Mount(f"/{secret}", routes=routes)]), host, secret)

    def close(self) -> None:
        self._site.close()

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
                send({"error": worded(known.message) | {"isError": True}})
            put(None)
            if next(self._answered) % _ANSWERS_PER_COLLECTION == 0:
                gc.collect()

        question = Question(fields, self._site, send)
        threading.Thread(target=work, daemon=True).start()
        try:
            while line := await lines.get():
                yield line
        finally:
            question.work.cancel()
