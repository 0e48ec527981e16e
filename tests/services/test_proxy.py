"""The nginx configuration and the settings of docs/hosting.md, run as they are printed."""

import re
import secrets
import tempfile
from pathlib import Path

import pytest
import requests

from tests import tools
from tests.making import PASSWORD
from tests.servers import Process, Site, certify, free_port, is_listening, wait_for

pytestmark = pytest.mark.slow

NAME = "puzzles.example.com"


def printed(language):
    return re.search(rf"```{language}\n(.*?)```", (tools.ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]


def configure(folder, changes):
    sites = re.sub(r".*listen \[::\].*\n", "", printed("nginx"))  # Not every machine has IPv6.
    for old, new in changes.items():
        assert old in sites
        sites = sites.replace(old, str(new))
    paths = "".join(f"{use}_temp_path {folder}/{use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    file = folder / "nginx.conf"
    file.write_text(f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {paths}\n{sites} }}")
    return file


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)  # Under root, nginx's workers run as nobody.
        yield Path(name)


def test_a_public_site_works_behind_the_printed_configuration(cluster, folder):
    authority, certificate, key = certify(folder, "127.0.0.1", NAME)
    settings = dict(line.split("=") for line in printed("ini").splitlines())
    with Site(env=cluster | settings | {"SECRET_KEY": secrets.token_hex(32), "METRICS_TOKEN": "token"}) as site:
        plain, secure = free_port(), free_port()
        changes = {
            "server 127.0.0.1:8000": f"server 127.0.0.1:{site.port}",
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443 ": f"listen 127.0.0.1:{secure} ",
            "/etc/ssl/tatami/fullchain.pem": certificate,
            "/etc/ssl/tatami/privkey.pem": key,
            "/var/log/nginx": folder,
        }
        with Process(tools.need("nginx"), "-e", "stderr", "-c", configure(folder, changes)) as nginx:
            wait_for(lambda: is_listening(secure) or nginx.process.poll() is not None, "nginx")
            browser, origin = requests.Session(), f"https://{NAME}:{secure}"
            browser.trust_env, browser.verify = False, str(authority)
            browser.headers.update(Host=f"{NAME}:{secure}", Origin=origin)

            def send(method, path, base=f"https://127.0.0.1:{secure}", **options):
                # A redirect is never followed, since it may name the public host.
                return browser.request(method, base + path, allow_redirects=False, timeout=20, **options)

            assert send("GET", "/help/", f"http://127.0.0.1:{plain}").headers["Location"] == f"https://{NAME}/help/"
            assert send("GET", "/accounts/signup/").headers["Strict-Transport-Security"] == "max-age=31536000"
            form = {"email": "player@example.com", "password1": PASSWORD}
            form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            assert send("POST", "/accounts/signup/", data=form).status_code == 302
            assert send("GET", "/api/v1/me/").json()["user"]["email"] == "player@example.com"
            assert all(cookie.secure for cookie in browser.cookies)
            assert f'rel="canonical" href="{origin}/help/"' in send("GET", "/help/").text
            form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            assert "This site sends no email" in send("POST", "/accounts/password/reset/", data=form).text
            assert "/key/" not in site.output()

            for base in (f"http://127.0.0.1:{plain}", f"https://127.0.0.1:{secure}"):
                send("GET", "/accounts/login/?next=/g/Secret/", base, headers={"Referer": f"{origin}/g/Secret/"})
                send("GET", "/g/Secret/", base)
            wait_for(lambda: (folder / "tatami.log").read_text().count('"/g/***"') == 2, "both invitations, masked")
            assert "Secret" not in (folder / "tatami.log").read_text() + site.output()

            form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            upload = send("POST", "/admin/puzzles/board/import/", data=form, files={"file": bytes(5_000_000)})
            assert upload.status_code == 302, "The largest import that an editor may send reaches the site."

        scraper = requests.Session()
        scraper.trust_env, scraper.headers["Authorization"] = False, "Bearer token"
        scrape = scraper.get(f"{site.url}/metrics", allow_redirects=False, timeout=20)
        assert 'tatami_requests_total{route="/accounts/signup/",status="302"} 1.0' in scrape.text
        assert f"for {NAME} through a proxy" in site.greeting()
