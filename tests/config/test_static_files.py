import django
import pytest

from frontend import bundle
from frontend.release import digest_of


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_the_daily_loads_two_scripts_and_every_other_page_shares_the_larger():
    [core] = bundle.imports_of("pages/play.js")
    assert all(core in bundle.imports_of(page) for page in ("races/room.js", "pages/plain.js", "create/create.js"))


@pytest.mark.parametrize(
    "name",
    [
        "frontend/built/font.woff2",
        "frontend/storage.py",
        "frontend/locale/de/LC_MESSAGES/django.po",
        "play/offline/pages.py",
        "play/offline/templates/offline/offline.html",
        "accounts/templates/account/login.html",
    ],
)
def test_the_release_changes_with_a_file_that_shapes_a_page(tmp_path, name):
    write(tmp_path / name, "one")
    before = digest_of(tmp_path, {})
    write(tmp_path / name, "two")
    assert digest_of(tmp_path, {}) != before


def test_the_release_changes_with_the_sites_name_and_with_a_library(tmp_path, monkeypatch):
    before = digest_of(tmp_path, {})
    assert digest_of(tmp_path, {"SITE_NAME": "Mats"}) != before
    monkeypatch.setattr(django, "__version__", "99")
    assert digest_of(tmp_path, {}) != before


def test_the_release_ignores_what_running_the_site_leaves_behind(tmp_path):
    before = digest_of(tmp_path, {})
    write(tmp_path / "play/__pycache__/apps.cpython-311.pyc", "compiled")
    write(tmp_path / "frontend/locale/de/LC_MESSAGES/django.mo", "compiled")
    assert digest_of(tmp_path, {"PORT": "1"}) == before
