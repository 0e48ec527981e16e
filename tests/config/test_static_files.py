import json
import subprocess
from pathlib import Path

import pytest
import rjsmin

from frontend.release import digest_of
from frontend.storage import MODULES, slim
from tests import tools


def changed(scripts):
    command = [tools.need("node"), Path(__file__).with_name("changed_scripts.js")]
    return json.loads(subprocess.check_output(command, input=json.dumps(scripts), text=True))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_a_module_loses_its_comments_and_keeps_its_strings(tmp_path):
    source = write(
        tmp_path / "a.js", '// A note.\n/** @type {A} */\nconst a = `\n// Kept.\n` + "https://b/*"; /* why */'
    )
    assert slim(source) == 'const a=`\n// Kept.\n`+"https://b/*";'


def test_every_shipped_script_has_the_same_tokens_once_minified():
    scripts = {name: [text, rjsmin.jsmin(text)] for name, text in MODULES.served()}
    assert scripts
    assert changed(scripts) == [], "rjsmin misreads a template literal inside another. Give the inner one a name."


def test_the_comparison_notices_a_lost_space_and_a_lost_line_break():
    scripts = {
        "same": ["/** @type {A} */\nlet a = 1; // Why.", "let a=1;"],
        "space": ["`${a ? `b c` : d}`;", "`${a ? `bc` : d}`;"],
        "break": ["function f() { return\na }", "function f() { return a }"],
    }
    assert changed(scripts) == ["space", "break"]


def test_a_stylesheet_takes_in_its_imports_in_order(tmp_path):
    write(tmp_path / "parts/c.css", '/* @import "gone.css"; */\nc { top: 0; }')
    write(tmp_path / "parts/b.css", '@import "c.css";\nb { top: 0; }')
    assert slim(write(tmp_path / "a.css", '@import "parts/b.css";\na { top: 0; }')) == "c{top:0}b{top:0}a{top:0}"


@pytest.mark.parametrize(
    "name",
    [
        "frontend/static/font.woff2",
        "frontend/storage.py",
        "frontend/locale/de/LC_MESSAGES/django.po",
        "play/pages/installing.py",
        "play/templates/play/offline.html",
        "accounts/templates/account/login.html",
    ],
)
def test_the_release_changes_with_a_file_that_shapes_a_page(tmp_path, name):
    write(tmp_path / name, "one")
    before = digest_of(tmp_path, {})
    write(tmp_path / name, "two")
    assert digest_of(tmp_path, {}) != before


def test_the_release_changes_with_the_sites_name_and_with_a_minifier(tmp_path, monkeypatch):
    before = digest_of(tmp_path, {})
    assert digest_of(tmp_path, {"SITE_NAME": "Mats"}) != before
    monkeypatch.setattr(rjsmin, "__version__", "99")
    assert digest_of(tmp_path, {}) != before


def test_the_release_ignores_what_running_the_site_leaves_behind(tmp_path):
    before = digest_of(tmp_path, {})
    write(tmp_path / "play/__pycache__/apps.cpython-311.pyc", "compiled")
    write(tmp_path / "frontend/locale/de/LC_MESSAGES/django.mo", "compiled")
    assert digest_of(tmp_path, {"PORT": "1"}) == before
