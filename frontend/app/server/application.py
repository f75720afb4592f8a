"""The routes that programs use, and the application that holds them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from frontend import __version__
from frontend.app.server import service as work
from frontend.app.server.dispatch import Dispatcher
from frontend.app.server.guard import Guard, check_address, failure
from frontend.app.server.messages import Analyze, Batch, Failure, Result, Results, describe
from frontend.app.server.page import add_page
from frontend.app.server.reviewing import add_review
from frontend.app.server.service import Service
from frontend.app.server.streams import converse
from frontend.core.errors import FrontendError
from frontend.review.session import Review

LONGEST = 100_000
_ABOUT = "Text analysis for speech engines. Streams use a WebSocket at /v1/stream; docs/server.md describes it."


def largest_body(longest: int) -> int:
    """Escaped in JSON, a character takes up to 12 bytes. The rest is for a request's own lexicon."""
    return 12 * longest + 300_000


def create_app(
    service: Service,
    host: str = "127.0.0.1",
    token: str | None = None,
    longest: int = LONGEST,
    workers: int = 1,
    review: Review | None = None,
) -> FastAPI:
    """`host` is the address that it will be served on, which decides what the guard asks of a request."""
    check_address(host, token)
    dispatcher = Dispatcher(service, longest, workers)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        dispatcher.close()

    # FastAPI's own pages of documentation load their scripts from another site.
    app = FastAPI(
        title="tts-frontend", version=__version__, description=_ABOUT, docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.add_middleware(Guard, host=host, token=token, largest=largest_body(longest))
    _add_failures(app, service)
    _add_api(app, dispatcher, review is not None)
    add_page(app, dispatcher, "review.html" if review else "inspect.html")
    if review:
        add_review(app, review)
    return app


def _add_failures(app: FastAPI, service: Service) -> None:
    @app.exception_handler(FrontendError)
    async def refused(request: Request, error: FrontendError) -> Response:
        return failure(400, service.offer.without_folders(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return failure(422, describe(error.errors()))

    @app.exception_handler(HTTPException)
    async def failed(request: Request, error: HTTPException) -> Response:
        cause = "the body is not UTF-8" if isinstance(error.__cause__, UnicodeError) else error.detail
        if error.status_code == 405 and error.headers:
            cause = f"this route takes {error.headers['Allow']}, not {request.method}"
        elif cause == "Not Found":
            cause = "no such route; texts go to POST /v1/analyze, POST /v1/batch or a WebSocket at /v1/stream"
        return failure(error.status_code, cause, dict(error.headers or {}))


def _add_api(app: FastAPI, dispatcher: Dispatcher, is_review: bool) -> None:
    service = dispatcher.service
    failures: dict[int | str, dict[str, Any]] = {"4XX": {"model": Failure}, 503: {"model": Failure}}

    @app.post("/v1/analyze", response_model=Result, responses=failures)
    async def analyze(request: Analyze) -> Response:
        """Converts one text."""
        return await dispatcher.run(work.analyze, request)

    @app.post("/v1/batch", response_model=Results, responses=failures)
    async def batch(request: Batch) -> Response:
        """Converts many texts, each as /v1/analyze would."""
        return await dispatcher.run(work.batch, request)

    @app.websocket("/v1/stream")
    async def stream(socket: WebSocket) -> None:
        await converse(socket, dispatcher)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/v1/info")
    async def info() -> dict[str, Any]:
        """What a request may name, and how long it may be."""
        offer, configs = service.offer, {}
        for name in offer.configs:
            user = offer.user_lexicons.get(language := offer.language(name))
            lexicons = [*offer.lexicons.get(language, ()), *([user.stem] if user else [])]
            configs[name] = {"lang": language, "lexicons": lexicons, "user_lexicon": user and user.name}
        return {
            "version": __version__,
            "configs": configs,
            "formats": service.formats,
            "max_characters": dispatcher.longest,
            "corrections": offer.corrections and offer.corrections.name,
            "review": is_review,
        }
