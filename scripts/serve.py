"""Serves a folder on loopback: serve.py FOLDER [PORT]. With no port it takes 8000, or any that is free."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    extensions_map: dict[str, str] = {".js": "text/javascript", ".wasm": "application/wasm"}

    def end_headers(self) -> None:
        # So that the browser sees each new build.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def listen(folder: str, ports: list[int]) -> ThreadingHTTPServer:
    for port in ports:
        try:
            return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))
        except OSError as error:
            problem = f"cannot listen on port {port}: {error.strerror}"
    sys.exit(problem)


def main(folder: str, port: str = "") -> None:
    if port and not (port.isdecimal() and int(port) < 65536):
        sys.exit(f"PORT must be a number up to 65535, not '{port}'")
    server = listen(folder, [int(port)] if port else [8000, 0])
    print(f"Sideshow is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main(*sys.argv[1:])
