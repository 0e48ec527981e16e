"""A relay on loopback that counts what a site sends, headers and a service worker's own fetches included."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.site_port)) as site:
            while True:
                [source, *_], _, _ = select.select([self.request, site], [], [])
                if not (data := source.recv(1 << 16)):
                    return
                (self.request if source is site else site).sendall(data)
                self.server.sent.append(len(data) if source is site else 0)
                if source is not site:
                    if data.startswith((b"GET /", b"POST /")):
                        self.server.asked.append(request := bytearray())
                    request += data


@contextmanager
def counting(site, asked=None):
    """Yield the relay's address, and a list of the sizes of what has passed. Each request joins `asked`."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Relay) as server:
        server.site_port, server.sent, server.daemon_threads = site.port, [], True
        server.asked = [] if asked is None else asked
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}", server.sent
        server.shutdown()
