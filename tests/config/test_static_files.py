from frontend.storage import slim


def test_a_module_loses_only_its_comments_and_keeps_its_line_numbers(tmp_path):
    lines = {
        "// A note.": "",
        "/**": "",
        " * @param {string} a": "",
        " */": "",
        '  /** @type {A} */ (a).go("https://b/*");': None,
        "  work(); /* why */": None,
        "  /** One line. */": "",
    }
    (source := tmp_path / "a.js").write_text("\n".join(lines))
    assert slim(source).split("\n") == [line if kept is None else kept for line, kept in lines.items()]


def test_a_stylesheet_takes_in_its_imports_in_order(tmp_path):
    (tmp_path / "parts").mkdir()
    for name, text in {
        "a": '@import "parts/b.css";\na {}',
        "parts/b": '@import "c.css";\nb {}',
        "parts/c": "c {}",
    }.items():
        (tmp_path / f"{name}.css").write_text(text)
    assert slim(tmp_path / "a.css") == "c {}\nb {}\na {}"
