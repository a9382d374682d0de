"""The browser table: static files that play through the public API."""

from lappen_api.web.routes import router

__all__ = ["router"]
