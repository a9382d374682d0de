"""Serves the page, its files and its words. All else that it needs is in the public API."""

from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from lappen_api.routes.calls import Call
from lappen_api.web.messages import Messages, messages_in

_FILES = StaticFiles(directory=Path(__file__).with_name("static"))
_POLICY = (
    "default-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    # No text can become markup or script, even through a bug in the page.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Ask each time, so that an upgrade never leaves a browser with modules of two versions.
    "Cache-Control": "no-cache",
}
# Windows looks these up in its registry, where other programs may have changed them.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
async def page(request: Request) -> Response:
    # Some chats and mail programs escape the # before the invite.
    table_id, mark, invite = request.path_params.get("table_id", "").partition("#")
    if mark:
        return RedirectResponse(f"/t/{quote(table_id)}#{quote(invite)}")
    return await static_file(request, "index.html")


@router.get("/static/{name:path}")
async def static_file(request: Request, name: str) -> Response:
    response = await _FILES.get_response(name, request.scope)
    response.headers.update(_HEADERS)
    if media_type := _MEDIA_TYPES.get(Path(name).suffix):
        response.headers["Content-Type"] = f"{media_type}; charset=utf-8"
    return response


@router.get("/messages")
def messages(request: Request, response: Response) -> Messages:
    response.headers.update(_HEADERS)
    return messages_in(Call(request.scope).lang)
