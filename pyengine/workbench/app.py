"""The routes. Those under /api/ are promised in openapi.yaml; those under /ui/ are the page's own."""

import json
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from pyengine.errors import Fault, InputError
from pyengine.workbench import kept, limits
from pyengine.workbench.catalogue import catalogue
from pyengine.workbench.guard import body_of, own_origin_only, refusal
from pyengine.workbench.jobs import Jobs
from pyengine.workbench.pool import Pool
from pyengine.workbench.sheet.editing import sheet
from pyengine.workbench.worker import refused

HERE = Path(__file__).parent
PROMISED = {"run": "oracle.run", "why": "oracle.why", "what-if": "oracle.what_if"}
_STYLES = HERE.parent / "render" / "html" / "templates"
_TASKS = {
    "answers": ("answer", "causes", "explanation", "departures"),
    "reports": ("graph", "side_by_side", "history", "page"),
    "texts": ("read", "record", "diff", "survey"),
    "files": ("open",),
    "cards": ("names", "listed"),
    "rules": ("house_rule",),
}
_JOBS = ("compare", "revisions", "find", "audit", "check")


def application() -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have another on record, and modules need this one
    routes = [
        Route("/", lambda _: FileResponse(HERE / "static" / "index.html")),
        Route("/openapi.json", lambda _: _json(yaml.safe_load((HERE / "openapi.yaml").read_text("utf-8")))),
        *(Route(f"/api/{name}", partial(_promised, task), methods=["POST"]) for name, task in PROMISED.items()),
        *(
            _own("POST", f"/{name}", partial(_task, f"{module}.{name}"))
            for module, names in _TASKS.items()
            for name in names
        ),
        _own("GET", "/catalogue/{lang}", lambda request: run_in_threadpool(catalogue, request.path_params["lang"])),
        _own("POST", "/sheet", _sheet),
        _own("GET", "/kept", lambda _: run_in_threadpool(kept.everything)),
        _own("GET", "/kept/{key}", lambda request: run_in_threadpool(kept.fetch, request.path_params["key"])),
        _own("PUT", "/kept/{key}", _keep),
        _own("DELETE", "/kept/{key}", lambda request: run_in_threadpool(kept.forget, request.path_params["key"])),
        *(_own("POST", f"/jobs/{name}", partial(_start, f"searches.{name}")) for name in _JOBS),
        _own("GET", "/jobs", _jobs),
        _own("GET", "/jobs/{key}", _job),
        _own("DELETE", "/jobs/{key}", _job),
        *(Route(f"/pages/{path.name}", partial(_file, path)) for path in _STYLES.glob("*.css")),
        Mount("/static", StaticFiles(directory=HERE / "static")),
    ]
    handlers: dict[Any, Any] = {
        HTTPException: lambda _, error: refusal(error.status_code, error.detail),
        ClientDisconnect: lambda *_: refusal(408, "the client has gone"),
    }
    return own_origin_only(Starlette(routes=routes, exception_handlers=handlers, lifespan=_lifespan))


@asynccontextmanager
async def _lifespan(_: Starlette) -> AsyncIterator[dict[str, Any]]:
    pool, jobs = Pool(), Jobs()
    yield {"pool": pool, "jobs": jobs}
    jobs.close()
    pool.close()


def _json(data: Any, status: int = 200) -> Response:
    """Escaped to ASCII, as a fault may quote half of a surrogate pair."""
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")


def _file(path: Path, _: Request) -> Response:
    return FileResponse(path)


async def _promised(task: str, request: Request) -> Response:
    reply = await request.state.pool.do(task, await body_of(request), request.is_disconnected)
    return _json(reply.data, reply.status)


def _own(method: str, path: str, handle: Callable[[Request], Awaitable[Any]]) -> Route:
    """To the page a fault is an ordinary answer, so it comes with status 200."""

    async def respond(request: Request) -> Response:
        try:
            return _json(await handle(request) or {})
        except InputError as error:
            return _json(refused(422, *error.faults).data)
        except OSError as error:
            return _json(refused(422, Fault(str(error))).data)

    return Route(f"/ui{path}", respond, methods=[method])


async def _task(task: str, request: Request) -> Any:
    return (await request.state.pool.do(task, await body_of(request, limits.UPLOAD), request.is_disconnected)).data


async def _sheet(request: Request) -> Any:
    try:
        asked = json.loads(await body_of(request))
        return await run_in_threadpool(sheet, asked["text"], asked["index"], asked["edits"])
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError("that edit does not fit the text as it now stands") from None


async def _keep(request: Request) -> None:
    await run_in_threadpool(kept.keep, request.path_params["key"], await body_of(request, limits.UPLOAD))


async def _start(task: str, request: Request) -> Any:
    body = await body_of(request, limits.UPLOAD)
    return {"id": request.state.jobs.start(request.query_params.get("title", ""), task, body)}


async def _jobs(request: Request) -> Any:
    return {"jobs": request.state.jobs.listed()}


async def _job(request: Request) -> Any:
    if not (job := request.state.jobs.by_id.get(request.path_params["key"])):
        raise InputError("the server no longer has that search")
    if request.method == "DELETE":
        job.running.cancel()
    return job.reply and job.reply.data
