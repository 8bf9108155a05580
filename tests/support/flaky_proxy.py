"""A proxy on loopback that puts a server under a sub-path, and fails when it is told to."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/maths/join/crow%20flies"
# The server gets the request, and the client none or half of the reply.
DROP, CUT = "drop", "cut"


class FlakyProxy(ThreadingHTTPServer):
    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream = upstream
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        # For the next requests in turn: DROP, CUT, or a status to answer by itself with a page.
        self.faults = []
        self.paths = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def forward(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        proxy.paths.append(self.path)
        fault = proxy.faults.pop(0) if proxy.faults else None
        if not self.path.startswith(f"{SUB_PATH}/"):
            fault = 404
        if isinstance(fault, int):
            self.answer(fault, b"<h1>The proxy's own page</h1>")
            return
        path = self.path.removeprefix(SUB_PATH)
        reply = proxy.upstream.request(self.command, path, headers=self.headers.items(), data=body)
        if fault != DROP:
            self.answer(reply.status_code, reply.content, missing=10 if fault == CUT else 0)

    def answer(self, status, content, missing=0):
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(content[: len(content) - missing])

    do_GET = do_POST = forward  # noqa: N815

    def log_message(self, *_):
        pass
