from tests.making import TINY


def analyse(api, text, **more):
    return api.post("analyse/", {"text": text, **more}).json()


def test_a_title_is_read_or_given_and_goes_into_the_exports(guest_api):
    found = analyse(guest_api, "Eights by Ann\nW . .\n. . 3", several=True)
    assert (found["title"], found["setter"], found["board"]["code"]) == ("Eights", "Ann", "a3x2-wd3")
    renamed = analyse(guest_api, "Eights by Ann\nW . .\n. . 3", title="Two\nlines", setter="")
    exports = {export["format"]: export["text"] for export in renamed["exports"]}
    assert exports["text"] == "# Title: Two lines\nW . .\n. . 3"
    assert exports["code"] == "a3x2-wd3"
    assert analyse(guest_api, TINY, title="x" * 61)["code"] == "invalid"
    assert analyse(guest_api, TINY, setter="x" * 41)["code"] == "invalid"


def test_several_boards_are_listed_on_request_with_no_verdict(guest_api):
    text = 'a3x2-wd3\noops\n{"width": 2, "height": 1, "clues": [{"row": 0, "col": 0, "area": 2}], "title": "Pair"}'
    assert analyse(guest_api, text)["code"] == "bad_board"
    assert analyse(guest_api, text, several=True) == {
        "boards": [
            {"code": "a3x2-wd3", "width": 3, "height": 2, "title": "", "setter": "", "notes": []},
            {"code": "a2x1-2a", "width": 2, "height": 1, "title": "Pair", "setter": "", "notes": []},
        ],
        "faults": ["Line 2: This is not a board, though other lines each hold one."],
        "more": False,
    }
    long = analyse(guest_api, "a3x2-wd3\n" * 101, several=True)
    assert (len(long["boards"]), long["more"]) == (100, True)
    assert analyse(guest_api, "a3x2-w\na3x2-w", several=True)["code"] == "bad_board"
