"""What every request passes first, and the headers that every response carries."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from little_spider.api import ApiError
from little_spider.storage.rows import MAX_ARCHIVE_BYTES
from little_spider.web.errors import response_to
from little_spider.web.limits import ADDRESS_REQUESTS, MAX_REQUEST_BYTES, Throttle
from little_spider.web.site import Site
from little_spider.words import phrase

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._throttle = Throttle(ADDRESS_REQUESTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        is_api = scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Files are checked for a newer version each time, as an upgrade keeps their names.
                caching = (b"cache-control", b"no-store" if is_api else b"no-cache")
                message["headers"] = [*message.get("headers", ()), *_HEADERS, caching]
            await send(message)

        try:
            self._check(scope, is_api=is_api)
            limited = self._limited(scope, receive)
        except ApiError as refusal:
            await response_to(refusal)(scope, receive, send_with_headers)
        else:
            await self._app(scope, limited, send_with_headers)

    def _check(self, scope: Scope, *, is_api: bool) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._site.answers_to(host):
            raise ApiError(
                "wrong_host",
                message="The table is not served under this name. See --host and --public-url",
            )
        # Another site may link to the page. It may not touch a game, even with a GET.
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if (is_api and from_elsewhere) or (origin and not self._site.is_own_origin(origin, host)):
            raise ApiError("wrong_origin")
        if self._site.is_shared:
            self._throttle.admit((scope.get("client") or [None])[0])

    def _limited(self, scope: Scope, receive: Receive) -> Receive:
        """Refuse a body that is said to be too large at once, and any other as it becomes so."""
        limit = MAX_ARCHIVE_BYTES if scope["path"] == "/api/archive" else MAX_REQUEST_BYTES
        received = 0

        def check(size: int) -> None:
            if size > limit:
                raise ApiError("too_large", phrase("limits.size", limit=limit >> 10))

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            check(received)
            return message

        check(int(Headers(scope=scope).get("content-length", 0)))
        return receive_within_limit
