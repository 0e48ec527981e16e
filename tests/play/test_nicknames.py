# ruff: noqa: RUF001 - look-alike letters are the subject
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.nicknames import BadName, clean, looks_like_any

FAMILY = "👩\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
NAMES = ["Otter", "Zoë", "かわうそ", "수달", "Выдра", "قندس", "לוטרה", "ऊदबिलाव", "นาก", "می\u200cروم", "ශ්\u200dරී"]
NAMES += [FAMILY * 24, SCOTLAND, "🇯🇵", "👍🏽", "1\ufe0f\u20e3", "❤\ufe0f\u200d🔥", "葛\U000e0100", "<b>&'\"", "%s {0}"]


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_script_and_emoji_is_kept_as_typed(name):
    assert clean(name) == name
    assert not looks_like_any(name, set(NAMES) - {name})


@pytest.mark.parametrize(
    ("typed", "kept"),
    [(" Sea \t\n\u00a0Otter ", "Sea Otter"), ("\u202eOt\u200bter\u2066\x07", "Otter"), ("Zoe\u0308", "Zoë")],
)
def test_a_name_is_tidied(typed, kept):
    assert clean(typed) == kept


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "\u200b\u200d",
        "\u3164",
        "\u2800",
        "\ufe0f",
        "\u0301",
        "\u202e",
        "x" * 25,
        "x" * 999,
        "x" + "\u0301" * 9,
    ],
    ids=lambda name: ascii(name[:30]),
)
def test_a_name_that_cannot_be_seen_or_does_not_fit_is_refused(name):
    with pytest.raises(BadName):
        clean(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Otter", "oTTER"),
        ("Otter", "Ｏｔｔｅｒ"),
        ("Otter", "𝐎𝐭𝐭𝐞𝐫"),
        ("Otter", "0tter"),
        ("Otter", "Ot\u200dter\ufe0f"),
        ("Sea Otter", "Sea\u200aOtter"),
        ("Sea Otter", "SeaOtter"),
        ("Zoë", "Zoe\u0308"),
        ("Zoë", "Zoё"),
        ("Zoë", "Zoë\u0308"),
        ("Panda", "Pаndа"),
        ("HEN", "ΗΕΝ"),
        ("BAT", "ВАТ"),
        ("Ibis", "lbis"),
        ("Ibis", "ibis"),
        ("Emu", "Ernu"),
        ("Straße", "STRASSE"),
        ("カモメ", "ｶﾓﾒ"),
        ("カモメ", "力モメ"),
        ("علي", "على"),
        ("ا", "l"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_look_alikes_are_found_either_way_round(one, other):
    assert looks_like_any(clean(one), [clean(other)])
    assert looks_like_any(clean(other), [clean(one)])


@pytest.mark.parametrize(
    ("one", "other"),
    [("Zoe", "Zoë"), ("Ian", "Lan"), ("Eli", "Ell"), ("はは", "ぱぱ"), ("👍", "👍🏽"), (SCOTLAND, WALES), ("🇯🇵", "🇵🇪")],
)
def test_names_that_a_reader_tells_apart_may_share_a_group(one, other):
    assert not looks_like_any(clean(one), [clean(other)])


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.text(st.sampled_from("aÉ \n\u0301\u200b\u200c\u200d\u202e\ufe0f\u3164👩🏴\U000e0067"), max_size=6))
def test_a_stored_name_can_be_sent_again_unchanged(text):
    name = clean(f"x{text}")
    assert clean(name) == name
