"""Each kind of row, in bare Python with no settings, on a small package with a table of its own."""

import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

import old_names

TABLE = {
    "shop.till": "shop.money.till",
    "shop.till:Bill": "shop.money.till:Receipt",
    "shop.money:RATE": "shop.money.till:RATE",
    "shop.money:tax": "shop.money.till:tax",
    "shop.cellar": None,
    "shop.cellar:levy": "shop.money.till:tax",
    "shop.cellar.shelves": None,
}
FILES = {
    "old_names/table.py": f"OLD_NAMES = {TABLE}",
    "shop/__init__.py": "import old_names; old_names.install()",
    "shop/money/__init__.py": "COIN = 'yen'",
    "shop/money/till.py": """
        import sys
        from . import COIN
        RATE = 2
        class Receipt: pass
        def tax(): return RATE
        if __name__ == "__main__": print(COIN, *sys.argv[1:])
    """,
}


def python(*arguments, folder):
    run = subprocess.run([sys.executable, "-S", *arguments], cwd=folder, env={}, capture_output=True, text=True)
    return (run.stdout + run.stderr).strip()


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    shutil.copytree(Path(old_names.__file__).parent, folder / "old_names", ignore=shutil.ignore_patterns("*.pyc"))
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text))
    return folder


PROGRAMS = {
    "a moved module": ("import shop.till, shop.money.till; print(shop.till is shop.money.till)", "True"),
    "a moved module keeps its new name": ("from shop import till; print(till.__spec__.name)", "shop.money.till"),
    "a renamed class": ("from shop.till import Bill; print(Bill.__name__)", "Receipt"),
    "a module that became a package": ("from shop.money import tax; print(tax())", "2"),
    "a star": ("from shop.money import *; print(COIN, tax())", "yen 2"),
    "a module that is gone": ("import shop.cellar.shelves; print(shop.cellar.levy())", "2"),
    "a pickle": (r"import pickle; print(pickle.loads(b'cshop.till\nBill\n.').__name__)", "Receipt"),
    "patching a moved module": ("from shop import till, money; till.RATE = 5; print(money.till.tax())", "5"),
    "patching a moved name, and undoing it": (
        "from unittest.mock import patch; from shop.money.till import tax\nwith patch('shop.money.RATE', 5): print(tax())\nprint(tax())",
        "5\n2",
    ),
    "an unknown name": ("from shop import money; print(hasattr(money, 'gold'))", "False"),
    "nothing loads unasked": ("import shop.money, sys; print('shop.money.till' in sys.modules)", "False"),
}


@pytest.mark.parametrize("case", PROGRAMS)
def test_an_old_program_runs(shop, case):
    program, output = PROGRAMS[case]
    assert python("-c", program, folder=shop) == output


def test_a_moved_module_runs_as_a_script(shop):
    assert python("-m", "shop.till", "please", folder=shop) == "yen please"


def test_the_engines_old_names_need_only_the_standard_library():
    program = "import puzzles.engine.review as old; from puzzles import questions; print(old.review.__name__, questions.__name__)"
    assert python("-c", program, folder=Path(old_names.__file__).parents[1]) == "check puzzles.solver_api"
