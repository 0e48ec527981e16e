import json
import subprocess

import pytest

from tests import tools
from tests.servers import Site, clean_environment
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("who", ["guest", "player"])
def test_no_generated_request_gets_a_500(cluster, tmp_path, who):
    settings = cluster | {"DJANGO_SETTINGS_MODULE": "tests.services.lenient_site", "PYTHONPATH": str(tools.ROOT)}
    with Site(env=settings) as site:
        visitor = Visitor(site.url)
        if who == "player":
            visitor.sign_up("player@example.com")
        schema = visitor.session.get(f"{site.url}/api/v1/schema/?format=json").json()
        if account := visitor.session.get(f"{site.url}/api/v1/me/").json()["user"]:
            for body in ("OwnChanges", "NewOffer"):  # Any other account is refused before the rest is used.
                schema["components"]["schemas"][body]["properties"]["account"]["enum"] = [account["id"]]
        (tmp_path / "schema.json").write_text(json.dumps(schema))
        cookies = visitor.session.cookies
        options = f"""--checks not_a_server_error,response_schema_conformance --phases examples,coverage,fuzzing
            --max-examples 20 --seed 1 --generation-database none --no-color --url {site.url}"""
        headers = [f"Cookie: {'; '.join(map('='.join, cookies.items()))}", f"X-CSRFToken: {cookies['csrftoken']}"]
        command = [tools.BIN / "schemathesis", "run", "schema.json", *options.split()]
        command += [f"--header={header}" for header in headers]
        run = subprocess.run(command, cwd=tmp_path, env=clean_environment(), capture_output=True, text=True)
        assert run.returncode == 0, run.stdout[-6000:]
        logged = (json.loads(line) for line in site.output().splitlines() if '"route": "/api/v1/' in line)
        answered = {f"{line['method']} {line['route'].removeprefix('/api/v1/')} {line['status']}" for line in logged}
    assert "POST unlimited/ 400" in answered, "Requests must get past the CSRF check."
    assert ("POST my-boards/sync/ 200" in answered) == (who == "player")
    assert "GET practice/ 200" in answered, "Some must be dealt a position."
    assert "POST review/ 200" in answered, "A log must reach the solver."
