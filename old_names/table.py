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
    "puzzles.management.standalone:UNREADABLE": "puzzles.standalone:UNREADABLE",
    "puzzles.management.standalone:positive": "puzzles.standalone:positive",
    "puzzles.questions": "puzzles.solver_api",
    # play
    "accounts.admin:UserAdmin": "play.admin.players:PlayerAdmin",
    "play.api.player:CursorSerializer": "play.api.sync_bodies:CursorSerializer",
    "play.api.player:StoredSaveSerializer": "play.api.sync_bodies:StoredSaveSerializer",
    "play.api.player:SyncedSerializer": "play.api.sync_bodies:SyncedSerializer",
    "play.api.player:UploadSerializer": "play.api.sync_bodies:UploadSerializer",
    "play.api.solver:AnalyseView": "play.api.analysis:AnalyseView",
    "play.api.solver:FindingsSerializer": "play.api.analysis:FindingsSerializer",
    "play.api.solver:SourceSerializer": "play.api.analysis:SourceSerializer",
    "play.download": "play.personal_data.download",
    "play.editors": "play.editor_permissions",
    "play.figures": "play.feedback.figures",
    "play.management": None,
    "play.management.commands": None,
    "play.moves": "play.saves.moves",
    "play.personal_data:FORMAT": "play.personal_data.contents:FORMAT",
    "play.personal_data:collect": "play.personal_data.contents:collect",
    "play.reports": "play.feedback.reports",
    "play.runs": "play.timed_runs.runs",
    "play.save_checks": "play.saves.checks",
    "play.save_checks:Refused": "play.saves.checks:RejectedSave",
    "play.saves:Log": "play.saves.merging:Log",
    "play.saves:MODES": "play.saves.merging:MODES",
    "play.saves:SaveData": "play.saves.merging:SaveData",
    "play.saves:VERSION": "play.saves.merging:VERSION",
    "play.saves:compact": "play.saves.merging:compact",
    "play.saves:merge": "play.saves.merging:merge",
    "play.solves": "play.saves.solves",
    "play.standing": "play.streaks.queries",
    "play.streaks:DAYS_PER_FREEZE": "play.streaks.counting:DAYS_PER_FREEZE",
    "play.streaks:MAX_FREEZES": "play.streaks.counting:MAX_FREEZES",
    "play.streaks:Streak": "play.streaks.counting:Streak",
    "play.streaks:count": "play.streaks.counting:count",
    "play.streaks:is_on_time": "play.streaks.counting:is_on_time",
    "play.streaks:release_of": "play.streaks.counting:release_of",
    "play.sync": "play.saves.sync",
}
