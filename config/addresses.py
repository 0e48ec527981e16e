"""The addresses by which a server can be reached. They are read from the interfaces, so nothing is sent."""

import socket
from ipaddress import ip_address

import psutil

OWN_HOSTS = "TATAMI_OWN_HOSTS"
"""The variable in which `serve` names them to its workers. In ALLOWED_HOSTS, some would pass for a public site."""
GREETING = "TATAMI_GREETING"
"""The variable that holds what the server prints of them, once it listens."""


def as_host(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def on_this_machine(bound: str) -> str:
    return as_host({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound))


def on_the_network(bound: str) -> dict[str, str]:
    """Map each host that a server on every interface has to that interface's name."""
    families = {"0.0.0.0": [socket.AF_INET], "::": [socket.AF_INET, socket.AF_INET6]}.get(bound, [])
    connected = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return {
        as_host(entry.address): name
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in connected and entry.family in families and _is_for_others(entry.address)
    }


def _is_for_others(address: str) -> bool:
    return not (ip_address(address).is_loopback or ip_address(address).is_link_local)
