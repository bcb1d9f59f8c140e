"""Errors as answers: JSON with a readable `detail` for the API, a plain page for people."""

from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from mexican_train.game.errors import MexicanTrainError, NotAllowed, NotNow
from mexican_train.server.site import page
from mexican_train.store.errors import Damaged, NoSuchLog, StoreError

_STATUSES = {NotAllowed: 403, NoSuchLog: 404, NotNow: 409, StoreError: 503, Damaged: 503}


def status_of(error: MexicanTrainError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(MexicanTrainError)
    async def refused(request: Request, error: MexicanTrainError) -> Response:
        return problem(request, status_of(error), str(error), code=error.code)

    @app.exception_handler(Damaged)
    async def damaged(request: Request, error: Damaged) -> Response:
        file = "record" if error.kind == "table" else "salvage.csv"
        salvage = f"/api/{error.kind}s/{error.code}/{file}"
        return problem(request, status_of(error), str(error), salvage=salvage)

    @app.exception_handler(HTTPException)
    async def unanswerable(request: Request, error: HTTPException) -> Response:
        detail = "there is nothing at this address" if error.status_code == 404 else error.detail
        return problem(request, error.status_code, detail, error.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return problem(request, 422, "the request's body is not valid JSON")
        field = ".".join(str(part) for part in first["loc"][1:]) or "the request's JSON body"
        return problem(request, 422, f"{field[:80]}: {first['msg']}")


def problem(
    request: Request,
    status: int,
    detail: str,
    headers: Mapping[str, str] | None = None,
    **more: str,
) -> Response:
    detail = detail.encode(errors="backslashreplace").decode()
    is_api = request.scope["path"].startswith("/api/")
    if not is_api and "text/html" in request.headers.get("accept", ""):
        return page(request, "problem.html", status, detail=detail, **more)
    return JSONResponse({"detail": detail, **more}, status, headers)
