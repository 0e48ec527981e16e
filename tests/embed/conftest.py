import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.template.loader import render_to_string

LISTENING = "<script>heard = []; addEventListener('message', event => heard.push(event.data))</script>"


@pytest.fixture
def newspaper(site, settings):
    """Another site on loopback. Each of its pages has the snippet, for the same path and query on ours."""

    class Pages(BaseHTTPRequestHandler):
        def do_GET(self):
            snippet = render_to_string(
                "embed/snippet.html", {"address": site.url + self.path, "sizer": f"{site.url}/embed.js"}
            )
            head = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">'
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'{head}{LISTENING}{snippet}<div style="height:3000px"></div>'.encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        settings.EMBED_ORIGINS = [f"http://127.0.0.1:{server.server_port}"]
        yield settings.EMBED_ORIGINS[0]
        server.shutdown()
