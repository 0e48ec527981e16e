"""Names that players type for each other to read: tidying them, and telling when two look the same."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import cache
from itertools import count

import regex
from confusable_homoglyphs.utils import load
from django.utils.translation import gettext as _

MAX_NICKNAME = 24
"""In characters as a reader counts them, so a family emoji is one."""
MAX_CODE_POINTS = 200

_BLANKS = regex.compile(r"[\s\x1c-\x1f\u2800\ufffc\U0001d159]+")
_UNSEEN = r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}]"
# England's, Scotland's and Wales's flags are spelt in invisible letters.
_FLAG = "|".join("\U0001f3f4" + "".join(chr(0xE0000 + ord(c)) for c in f"gb{n}\x7f") for n in ("eng", "sct", "wls"))
# Emoji, Persian, Mongolian and the Indic scripts are drawn wrongly without these.
_SHAPING = r"(?<=[\p{L}\p{M}\p{N}\p{P}\p{S}\p{Cn}])(?<!\p{Default_Ignorable_Code_Point})"
_SHAPING += r"(?:\p{Variation_Selector}\u200d?|[\u200c\u200d\u180e])"
_NEEDLESS = regex.compile(f"({_FLAG}|{_SHAPING})|{_UNSEEN}")
_INVISIBLE = regex.compile(rf"({_FLAG})|{_UNSEEN}|\s")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
_PILED_UP = regex.compile(r"\p{M}{7}")
_OVERPRINTED = regex.compile(r"(\p{Mn})\1+|(?<=[ij])\u0307")


class BadName(ValueError):
    """Its text is for the player."""


def clean(text: str, *, most: int = MAX_NICKNAME) -> str:
    """Return a name as it is stored and shown: on one line, and with nothing that could turn the text around it."""
    too_long = BadName(_("A name can have up to %(most)s characters.") % {"most": most})
    if len(text) > MAX_CODE_POINTS:
        raise too_long
    name = unicodedata.normalize("NFC", " ".join(_NEEDLESS.sub(r"\1", _BLANKS.sub(" ", text)).split()))
    if not _VISIBLE.search(name):
        raise BadName(_("A name needs a letter, a number or an emoji."))
    if len(name) > MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > most:
        raise too_long
    if _PILED_UP.search(name):
        raise BadName(_("That name has too many accents on one letter."))
    return name


def looks_like_any(name: str, others: Iterable[str]) -> bool:
    """Keys are made afresh and never stored, since they change with Unicode's tables."""
    as_written, caseless = _keys(name)
    return any(keys[0] == as_written or keys[1] == caseless for keys in map(_keys, others))


def stand_in(taken: Collection[str], first: int = 1) -> str:
    """A nickname in place of one that an administrator removes."""
    numbered = (_("Player %(number)s") % {"number": number} for number in count(first))
    return next(name for name in numbered if not looks_like_any(name, taken))


def _keys(name: str) -> tuple[str, str]:
    """One key would not do: "Ian" passes for both "ian" and "lan", which do not pass for each other."""
    bare = _INVISIBLE.sub(r"\1", name)
    plain = unicodedata.normalize("NFKD", bare)
    return _skeleton(bare), _skeleton(plain.casefold()).casefold()


def _skeleton(text: str) -> str:
    """As in Unicode's UTS 39, with wide and styled letters made plain too."""
    for form in ("NFD", "NFKD"):
        text = unicodedata.normalize(form, text).translate(_prototypes())
    return _OVERPRINTED.sub(r"\1", unicodedata.normalize("NFD", text)).replace(" ", "")


@cache
def _prototypes() -> dict[int, str]:
    """The library has the table but makes no skeletons. It lists each pair both ways, and a prototype in them all."""
    pairs = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in load("confusables.json").items()
    }
    return {
        ord(text): max([text, *others], key=lambda each: (len(pairs[each]), len(each), -ord(each[0])))
        for text, others in pairs.items()
        if len(text) == 1
    }
