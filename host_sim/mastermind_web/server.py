"""Serves a built site to this computer only."""

import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from mastermind_web.site import Site

TYPES = mimetypes.MimeTypes()  # Python's own table. Windows' may call a script plain text.


class Server(ThreadingHTTPServer):
    def __init__(self, site: Site, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.site = site
        self.url = f"http://127.0.0.1:{self.server_port}/"

    @contextmanager
    def running(self) -> Iterator[str]:
        """Serves from a thread, and gives the address."""
        Thread(target=self.serve_forever, daemon=True).start()
        with self:
            try:
                yield self.url
            finally:
                self.shutdown()

    def handle_error(self, request: object, client_address: object) -> None:
        """A tab that closes in the middle of a download is no news."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        assert isinstance(self.server, Server)
        path = urlsplit(self.path).path
        name = (path + "index.html" if path.endswith("/") else path).lstrip("/")
        if name not in self.server.site:
            return self.send_error(404)
        content = self.server.site[name]
        self.send_response(200)
        self.send_header("Content-Type", TYPES.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass
