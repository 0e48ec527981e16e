"""Requests sent byte by byte, as a poor link or a stalled phone sends them."""

import socket
from http.client import HTTPResponse

_TOKEN = "t" * 32


def begin(site, path, headers=None, method="POST", window=None):
    """Send the head of a request, and return its socket."""
    link = socket.socket()
    link.settimeout(40)
    if window:
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
    link.connect(("127.0.0.1", site.port))
    usual = {"Host": "127.0.0.1", "Content-Type": "application/json", "X-CSRFToken": _TOKEN}
    lines = [
        f"{name}: {value}" for name, value in (usual | {"Cookie": f"csrftoken={_TOKEN}"} | (headers or {})).items()
    ]
    link.sendall("\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", ""]).encode())
    return link


def as_chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


def response_on(link):
    response = HTTPResponse(link)
    response.begin()
    return response
