"""A streamed response is made as it is read, and a reader who stops holds no thread and no connection."""

from contextlib import ExitStack
from http.client import IncompleteRead

import psutil
import pytest

from tests.making import TINY, many_solved_saves, solved_save
from tests.servers import Site, wait_for
from tests.services import raw_http
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow

CHUNK_BYTES, CHUNKS = 250_000, 800


def megabytes(site):
    return sum(child.memory_info().rss for child in psutil.Process(site.process.pid).children()) / 1e6


@pytest.mark.parametrize("host", ["laptop", "cluster"])
def test_readers_who_stop_hold_up_nobody_and_can_go_on(request, host):
    settings = request.getfixturevalue(host)
    settings |= {"DJANGO_SETTINGS_MODULE": "tests.services.streaming_site", "WEB_WORKERS": "2"}
    with Site(env=settings) as site, ExitStack() as links:

        def download(kind):
            link = links.enter_context(raw_http.begin(site, f"/stream/{kind}/", method="GET"))
            return raw_http.response_on(link)

        player = Visitor(site.url).sign_up("player@example.com")
        before = megabytes(site)
        downloads = [download(kind) for kind in ["cursor"] * 2 + ["pages"] * 20]
        assert {int(response.read(CHUNK_BYTES)) for response in downloads} == {1}

        player.play_every_mode()
        assert player.sync(solved_save(TINY)).status_code == 200
        saves = many_solved_saves(1200)
        for start in range(0, len(saves), 200):
            wait_for(lambda start=start: player.sync(*saves[start : start + 200]).ok, "the saves to be stored")
        own_data = player.session.get(f"{site.url}/accounts/data/", timeout=20)
        assert own_data.headers["Transfer-Encoding"] == "chunked"
        assert len(own_data.json()["saves"]) == 1201
        for response in (downloads[0], downloads[-1]):
            assert [int(response.read(CHUNK_BYTES)) for _ in range(CHUNKS - 1)] == list(range(2, CHUNKS + 1))
            assert response.read() == b""
        assert megabytes(site) - before < 400, "of the 4,400 that were asked for"

        with pytest.raises(IncompleteRead):
            download("broken").read()
