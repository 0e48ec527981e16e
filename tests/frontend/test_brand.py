import io
from random import Random

import pytest
from coloraide import Color
from PIL import Image

from frontend import brand
from tests.tools import ROOT


def test_any_colour_gets_shades_that_read_and_stay_apart_from_the_drag_and_mistakes():
    rng, tokens = Random(1), (ROOT / "frontend/static/css/tokens.css").read_text()
    colours = [
        "#ffff00",
        "#000000",
        "#ffffff",
        "#1d63d8",
        "#c62828",
        *(f"#{rng.getrandbits(24):06x}" for _ in range(12)),
    ]
    for theme in (brand.LIGHT, brand.DARK):
        assert all(colour.replace("#ffffff", "#fff") in tokens for colour in (*theme.grounds, *theme.reserved))
        for strong, fill in (brand.shades_of(colour, theme) for colour in colours):
            assert min(Color(strong).contrast(ground) for ground in (*theme.grounds, fill)) >= 4.5
            assert min(Color(strong).delta_e(other, method="2000") for other in theme.reserved) > 7


def test_a_colour_is_read_as_people_write_it():
    assert set(map(brand.read_colour, ["#000080", "000080", "Navy", "rgb(0, 0, 128)"])) == {"#000080"}
    with pytest.raises(ValueError, match="not a valid color"):
        brand.read_colour("red;x")


def test_the_logo_and_colour_reach_pages_previews_and_paper(client, settings, tmp_path, entries):
    Image.new("RGB", (300, 100), "#ff00ff").save(logo := tmp_path / "logo.png")
    settings.SITE_LOGO, settings.SITE_COLOUR = brand.read_logo(str(logo)), "#4b0082"
    assert "--accent:var(--light,#4b0082)" in client.get("/help/").text
    assert client.get("/manifest.webmanifest").json()["theme_color"] == "#4b0082"
    assert "--brand:#4b0082" in client.get("/booklet/?collection=catalog&first=1&last=2").text
    for png in (client.get("/previews/catalog/1.png").content, brand.file("icon-512.png")):
        assert (255, 0, 255) in {colour for _, colour in Image.open(io.BytesIO(png)).convert("RGB").getcolors(10**6)}
    with pytest.raises(ValueError, match="tokens"):
        brand.read_logo(str(ROOT / "frontend/static/css/tokens.css"))
