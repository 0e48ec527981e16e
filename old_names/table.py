"""Every name of a past release that has moved, and where it is now.

| Row                                 | Means                                                          |
|-------------------------------------|----------------------------------------------------------------|
| "a.old": "a.new"                    | The module moved. Both names give the one module.              |
| "a.old:name": "a.new:other"         | One name moved or was renamed, whatever became of its module.  |
| "a.old": None                       | The module is gone, and offers just the names that have rows.  |

The left side is the name as released, and the right side is always the present one. A package must not have a
submodule with one of its old names, since both would be the same attribute.
"""

OLD_NAMES: dict[str, str | None] = {
    # puzzles
    "puzzles.engine.argument": "puzzles.engine.hints.argument",
    "puzzles.engine.pairing": "puzzles.engine.generator.pairing",
    "puzzles.engine.review": "puzzles.engine.check",
    "puzzles.engine.review:Review": "puzzles.engine.check:Checked",
    "puzzles.engine.review:review": "puzzles.engine.check:check",
    "puzzles.engine.sentences": "puzzles.engine.hints.sentences",
    "puzzles.engine.sentences:Told": "puzzles.engine.hints.sentences:Explanation",
    "puzzles.engine.sentences:name_clue": "puzzles.engine.naming:name_clue",
    "puzzles.engine.sentences:tell": "puzzles.engine.hints.sentences:explain",
    "puzzles.engine.sentences:tell_guess": "puzzles.engine.hints.sentences:explain_guess",
    "puzzles.engine.sketch": "puzzles.engine.generator.sketch",
    "puzzles.engine.targets": "puzzles.engine.generator.targets",
    "puzzles.engine.tiling": "puzzles.engine.generator.tiling",
    "puzzles.engine.walkthrough": "puzzles.engine.hints.walkthrough",
    "puzzles.questions": "puzzles.solver_api",
    # play
}
