import subprocess
from graphlib import CycleError

import pytest

from frontend.joining import JOINED, Modules
from tests import tools

SOURCES = {
    "store/count.js": "const seen = [];\nexport function count() { return seen.push(1); }\nexport const name = 'count';",
    "store/saved-game.js": 'import { count as next } from "./count.js";\n'
    "const seen = 'its own';\n"
    "export class Game { number = next(); seen = seen; }\n"
    'export async function later() { return (await import("../late.js")).late(); }',
    "late.js": 'import {\n  count,\n  name,\n} from "./store/count.js";\nexport const late = () => name + count();',
    "pages/play.js": 'import { Game, later } from "../store/saved-game.js";\n'
    "const { number, seen } = new Game();\n"
    'console.log(number, seen, await later(), (await import("../store/count.js")).count());',
    "pages/other.js": 'import { late } from "../late.js";',
}


def write(folder, sources):
    for name, text in {**sources, "package.json": '{"type": "module"}'}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Modules(folder, "pages/play.js")


def test_joined_modules_do_what_their_sources_do_with_one_copy_of_their_state(tmp_path):
    write(tmp_path / "served", dict(write(tmp_path / "sources", SOURCES).served()))
    for folder in ("sources", "served"):
        said = subprocess.check_output([tools.need("node"), tmp_path / folder / "pages/play.js"], text=True)
        assert said == "1 its own count2 3\n"


def test_a_page_fetches_the_joined_file_and_only_what_that_lacks(tmp_path):
    modules = write(tmp_path, SOURCES)
    assert modules.files_for("pages/play.js") == [JOINED]
    assert modules.files_for("pages/other.js") == ["late.js", JOINED]


@pytest.mark.parametrize(
    "line",
    ["export let a = 1;", "export default 1;", "export { a };", 'import * as a from "./a.js";', 'import "./a.js";'],
)
def test_a_form_that_joining_would_change_is_refused(tmp_path, line):
    with pytest.raises(ValueError, match=r"store/count\.js cannot be joined"):
        dict(write(tmp_path, SOURCES | {"store/count.js": line}).served())


def test_modules_that_import_each_other_are_refused(tmp_path):
    with pytest.raises(CycleError):
        dict(write(tmp_path, SOURCES | {"store/count.js": 'import { Game } from "./saved-game.js";'}).served())
