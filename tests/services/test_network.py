"""Reaching a laptop from a phone. Every connection here is made on loopback, whatever host it names."""

import re
import socket
import subprocess
from types import SimpleNamespace

import psutil
import pytest
import requests

from config import addresses
from tests import tools
from tests.browser.player import PHONE
from tests.servers import Process, Site, clean_environment, free_port, is_listening, wait_for

pytestmark = pytest.mark.slow


def make_run(*arguments, **exported):
    environment = {name: value for name, value in clean_environment().items() if not name.startswith("MAKE")}
    command = ["make", "--dry-run", "run", *arguments]
    return subprocess.check_output(command, cwd=tools.ROOT, env=environment | exported, text=True)


@pytest.mark.parametrize("host", ["laptop", "x86_64-conda-linux-gnu", "0.0.0.0"])
def test_an_exported_host_is_not_the_bind_address(host):
    assert "serve --host 127.0.0.1 " in make_run(HOST=host)


def test_a_host_after_make_run_is_used_and_one_before_it_gets_advice():
    assert "serve --host 0.0.0.0 --port 8001" in make_run("HOST=0.0.0.0", HOST="laptop", PORT="8001")
    assert "For a phone, run: make run HOST=0.0.0.0" in make_run(HOST="0.0.0.0")


def test_only_addresses_that_a_phone_could_reach_are_listed(monkeypatch):
    interfaces = {"lo": "127.0.1.1", "wlan0": "192.168.1.20", "docker0": "172.17.0.1", "usb0": "169.254.3.4"}
    found = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "docker0") for n in interfaces})
    assert addresses.on_the_network("0.0.0.0") == {"192.168.1.20": "wlan0"}
    assert addresses.on_the_network("::") == {"192.168.1.20": "wlan0"}  # It takes IPv4 too.
    assert addresses.on_the_network("127.0.0.1") == {}


def test_a_phone_signs_up_and_plays_at_the_printed_address(cluster, player_at):
    if not addresses.on_the_network("0.0.0.0"):
        pytest.skip("This machine is on no network.")
    with Site(env=cluster, host="0.0.0.0") as site:
        address = re.search(r"From a phone on the same network: (http://[\d.:]+)/", site.greeting())[1]
        # With the site as its proxy, the browser believes in that address and connects on loopback.
        phone = player_at(address, PHONE, proxy={"server": site.url})
        phone.sign_up("player@example.com")
        assert not phone.page.evaluate("isSecureContext")
        phone.open("/catalog/1/").win()
        phone.synced()
        assert requests.get(f"{site.url}/help/", headers={"Host": "rebound.example.com"}, timeout=9).status_code == 400


def test_no_address_is_offered_that_allowed_hosts_refuses(cluster):
    with Site(env=cluster | {"ALLOWED_HOSTS": "127.0.0.1"}, host="0.0.0.0") as site:
        assert re.findall(r"http://[^/]+", site.greeting()) == [site.url]


def test_the_address_is_printed_only_once_the_site_listens(cluster):
    port = free_port()
    with Process("tatami", "serve", "--port", port, env=cluster) as server:
        wait_for(lambda: f":{port}/" in server.output(), "the address to be printed")
        assert is_listening(port)
