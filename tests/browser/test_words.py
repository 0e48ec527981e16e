"""The tour looks for unmarked and spliced text on every page. This shows that it would find them."""

import pytest

from tests.pseudo_language import CODE, faults_on, pseudo_language, pseudo_locale  # noqa: F401

pytestmark = pytest.mark.usefixtures("pseudo_language")

PLANTED = {
    "<p>Left bare.</p>": "unmarked: Left bare.",
    '<p hidden>{% translate "Help" %} me</p>': "unmarked: ⟦Help⟧ me",
    '<button aria-label="Bare label"></button>': "unmarked: Bare label",
    '<input placeholder="Bare hint">': "unmarked: Bare hint",
    '<meta name="description" content="Bare description">': "unmarked: Bare description",
    '<link rel="stylesheet" href="{% static "planted.css" %}"><p class="planted"></p>': "unmarked: Bare style",
    '<p>{% translate "Never"|add:" extracted" %}</p>': "unmarked: Never extracted",
    '<p>{% blocktranslate with size="huge"|title %}Another {{ size }}{% endblocktranslate %}</p>': "unmarked argument: Huge",
    '<p>{% translate "Next board" %} {% translate "Easy" %}</p>': "spliced: ⟦Next board⟧ ⟦Easy⟧",
    '<p>3 {% translate "Runs" %}</p>': "spliced: 3 ⟦Runs⟧",
    '<p>{% translate "Nothing was changed." %} <a href="/">{% translate "Sign in" %}</a>.</p>': "spliced: ⟦Nothing was changed.⟧ ⟦Sign in⟧.",
    '<p id="english-date"></p>': "unmarked: April",
}
SOUND = """
    <p>{% translate "Nothing was changed." %} {% translate "Your password is set." %}</p>
    <p>6×6 · {% translate "Easy" %} · {% translate "Catalog" %}</p>
    <p>{% blocktranslate with size=_("Easy") %}Another {{ size }}{% endblocktranslate %}</p>
    <p>{% now "l j F" %}</p><p id="local-date"></p>
"""
WRITE_DATES = """() => {
    const month = (language) => new Date(2026, 3, 15).toLocaleDateString(language, {month: "long"});
    document.getElementById("english-date").append(month("en"));
    document.getElementById("local-date").append(month(document.documentElement.lang));
}"""


def test_each_planted_fault_is_found_and_nothing_else(player, settings, tmp_path):
    (tmp_path / "learn").mkdir()
    (tmp_path / "learn/help.html").write_text(f'<html lang="{CODE}"><body>{"".join(PLANTED)}{SOUND}', encoding="utf-8")
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    style = '.planted::after { content: "Bare style" }'
    player.page.route("**/planted.css", lambda route: route.fulfill(body=style, content_type="text/css"))
    player.page.goto("/help/")
    player.page.evaluate(WRITE_DATES)
    assert set(faults_on(player.page)) == set(PLANTED.values())
