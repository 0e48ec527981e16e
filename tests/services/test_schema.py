import json
import subprocess

import pytest

from tests import tools
from tests.servers import Site, clean_environment
from tests.services.visitor import Visitor


@pytest.mark.parametrize("who", ["guest", "player"])
def test_no_generated_request_gets_a_500(cluster, tmp_path, who):
    with Site(env=cluster) as site:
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
        assert '"route": "/api/v1/unlimited/", "status": 400' in site.output(), "Requests must get past the CSRF check."
        assert ('"route": "/api/v1/my-boards/sync/", "status": 200' in site.output()) == (who == "player")
        assert '"GET", "route": "/api/v1/practice/", "status": 200' in site.output(), "Some must be dealt a position."
        assert '"POST", "route": "/api/v1/review/", "status": 200' in site.output(), "A log must reach the solver."
