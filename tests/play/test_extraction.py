import ast
import re
from html.parser import HTMLParser

import pytest
from django.template.base import Lexer, TokenType

from frontend import extraction

UNNAMED = re.compile(r"%\d*(?:\.\d+)?[sdrf]|\{\d*(?:[:!][^}]*)?\}")


def extracted(root, name, text):
    (root / name).parent.mkdir(parents=True)
    (root / name).write_text(text)
    return {
        domain: [message.id for message in found if message.id] for domain, found in extraction.catalogues(root).items()
    }


def test_every_placeholder_has_a_name():
    ids = [message.id for catalogue in extraction.catalogues().values() for message in catalogue]
    texts = [text for forms in ids for text in ([forms] if isinstance(forms, str) else forms)]
    assert "Daily No. %(number)s" in texts
    assert [text for text in texts if UNNAMED.search(text.replace("%%", ""))] == []


def test_a_script_gives_its_nested_and_plural_messages(tmp_path):
    script = """
        // t("In a comment")
        say(t("Next: {what}", { what: t('A "big" one') }), `${tn(
          "{count} patch", "{count} patches", 2)}`, list.at("Not ours"));
    """
    found = extracted(tmp_path, "frontend/static/a.js", script)
    assert found["djangojs"] == ["Next: {what}", 'A "big" one', ("{count} patch", "{count} patches")]
    assert found["django"] == []


@pytest.mark.parametrize("call", ["t(name)", "t(`A ${b}`)", 't("A " + b)', 'tn("A", plural, 2)'])
def test_a_script_whose_message_is_not_literal_is_refused(tmp_path, call):
    with pytest.raises(extraction.NotLiteral, match=r"frontend/static/a\.js:2"):
        extracted(tmp_path, "frontend/static/a.js", f"\n{call};")


def test_a_template_gives_each_kind_of_message(tmp_path):
    template = """
            <p title="{% translate 'One' %}">
          {% include "a.html" with heading=_("Two") %}
        {% blocktranslate count n=3 %}{{ n }} cell{% plural %}{{ n }} cells{% endblocktranslate %}
    """
    assert extracted(tmp_path, "play/templates/a.html", template)["django"] == [
        "One",
        "Two",
        ("%(n)s cell", "%(n)s cells"),
    ]


@pytest.mark.thorough
def test_each_of_the_engines_messages_is_found_under_its_id():
    found = {message.context: message.id for message in extraction.catalogues()["django"]}
    trees = [ast.parse(path.read_text()) for path in extraction.sources() if path.suffix == ".py"]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]
    ids = {
        call.args[0].value
        for call in calls
        if getattr(call.func, "id", "") in {"Message", "plural", "counted"} and isinstance(call.args[0], ast.Constant)
    }
    assert "title.only_fit" in ids
    assert ids - found.keys() == set()


def test_the_engines_counted_message_has_two_forms(tmp_path):
    code = 'counted("clue.cells", "This has %(count)s.", count=3)'
    assert extracted(tmp_path, "puzzles/engine/a.py", code)["django"] == [("This has %(count)s.",) * 2]


def bare_words(template):
    """The text between a template's tags, and the sentences that it hands to another."""
    markup, words, in_message = "", [], False
    template = re.sub(r"{% block width %}[a-z ]*", "", template)  # It holds CSS classes.
    for token in Lexer(template).tokenize():
        if token.token_type is TokenType.TEXT:
            markup += "" if in_message else token.contents
        elif token.token_type is TokenType.BLOCK:
            in_message = token.contents.startswith("blocktranslate") or (in_message and token.contents == "plural")
            words += re.findall(r'\w="([A-Z].*?)"', token.contents)
    parser = HTMLParser()
    parser.handle_data = words.append
    parser.feed(markup)
    parser.close()
    return [text.strip() for text in words if re.search("[A-Za-z]", text)]


def test_no_branch_of_a_template_has_bare_words():
    """The tour reads whole pages, but cannot reach every state."""
    planted = '{% if rare %}<p>Bare</p>{% include "a.html" with heading="Given" %}{% endif %}'
    assert bare_words(planted) == ["Given", "Bare"]
    names = [path.relative_to(extraction.ROOT) for path in extraction.sources() if path.suffix in {".html", ".txt"}]
    texts = {str(name): (extraction.ROOT / name).read_text() for name in names if "admin" not in name.parts}
    found = {
        name: bare_words(text)
        for name, text in texts.items()
        if 'extends "admin/' not in text
        and not name.startswith("play/dashboard/")
        and name != "play/embed/templates/embed/snippet.html"
    }
    assert "frontend/templates/base.html" in found
    assert {name: words for name, words in found.items() if words} == {}
