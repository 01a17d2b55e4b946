"""Names that were released and have since changed, and where each one is now.

Programs written against them keep working. Letterloft itself uses only the new names.
"""


def _into(package: str, old_package: str, modules: str) -> dict[str, str]:
    return {f"{old_package}.{name}": f"{package}.{name}" for name in modules.split()}


def _from(module: str, names: str) -> dict[str, str]:
    return {name: f"{module}:{name}" for name in names.split()}


# A package stands for all the modules in it.
MODULES = {
    **_into("lexicon.dictionary", "lexicon", "definitions morphology wordnet"),
    **_into("lexicon.workbench", "lexicon", "decisions exports forms imports reviewers search"),
    **_into("lexicon.workbench", "lexicon", "uploads views"),
    **_into("puzzles.editing", "puzzles", "appeals"),
    **_into("puzzles.editing.desk", "lexicon", "management site"),
    **_into("puzzles.games", "puzzles", "chute hive hunt wheel"),
    **_into("puzzles.kit", "puzzles.core", "dice emblems game moves rackgame racks readouts"),
    **_into("puzzles.kit", "puzzles.core", "refusals results trails"),
    **_into("puzzles.plumbing", "lexicon", "commands locks"),
    **_into("puzzles.plumbing", "puzzles", "environment services"),
    **_into("puzzles.progress", "puzzles", "history solver"),
    **_into("puzzles.together", "puzzles", "duels leaderboards sharing"),
    "puzzles.appeals.screening": "lexicon.dictionary.screening",
    "puzzles.core.boards": "puzzles.kit.letters",
    "puzzles.previews": "puzzles.editing.upcoming",
    "puzzles.review": "puzzles.progress.recap",
    "puzzles.review.review": "puzzles.progress.recap.recap",
    "puzzles.review.templatetags.review": "puzzles.progress.recap.templatetags.recap",
    "puzzles.sharing.names": "puzzles.together.names",
    "puzzles.solver.likeness": "puzzles.games.hunt.likeness",
}

# By the present path of the module or class that held the name.
# A target with no colon is an attribute of the same module or object.
NAMES = {
    "lexicon.apps": _from("puzzles.editing.desk.apps", "ReviewAdminConfig"),
    "lexicon.decoding": _from(
        "puzzles.retired", "BYTE_ORDER_MARKS LEGACY_ENCODINGS LIKELY_CHARACTERS STRAY_BYTE"
    ),
    "lexicon.live": _from("puzzles.operations.worker", "SWITCH_SECONDS"),
    "lexicon.names": _from("puzzles.retired", "PIECE"),
    "lexicon.words": _from("lexicon.language", "UNDECOMPOSED"),
    "lexicon.workbench.exports": _from("lexicon.spreadsheets", "FORMULA_STARTS as_text"),
    "lexicon.workbench.uploads.workbooks": _from("puzzles.retired", "EXCELS_LAST_ROW"),
    "puzzles.core.access": _from("puzzles.retired", "GATES Gate"),
    "puzzles.core.models:Puzzle": {
        "Kind": "puzzles.retired:Kind",
        "allows_overtime": "policy.allows_overtime",
        "can_be_replayed": "policy.can_be_replayed",
        "rules": "game_mode",
    },
    "puzzles.editing.appeals.views.words": {
        "MOST_SENSES": "puzzles.core.views.words:MAX_SENSES",
        "definition": "puzzles.core.views.words:definition",
    },
    "puzzles.editing.upcoming.apps": {"PreviewsConfig": "UpcomingConfig"},
    "puzzles.games.chute.moves": {
        **_from("lexicon.index", "familiar_graph"),
        **_from("puzzles.retired", "AWKWARDNESS BEST_VOWEL_SHARE VOWELS"),
    },
    "puzzles.games.chute.rules": _from("puzzles.retired", "VOWEL_TILES"),
    "puzzles.games.hive.daily": _from("puzzles.retired", "STOCK_ENDINGS"),
    "puzzles.games.hive.rules": _from("puzzles.retired", "NEVER_DEALT"),
    "puzzles.games.hunt.rules": _from("puzzles.retired", "VOWELS"),
    "puzzles.games.hunt.likeness": {
        **_from("puzzles.kit.racks", "has_every_letter same_tiles"),
        **_from("puzzles.retired", "SPOILS"),
    },
    "puzzles.operations.addresses": _from(
        "puzzles.plumbing.network", "IFF_RUNNING SIOCGIFADDR SIOCGIFFLAGS names_on_network"
    ),
    "puzzles.operations.outages": _from("puzzles.retired", "Selector drop_dead_connection"),
    "puzzles.progress.recap.apps": {"ReviewConfig": "RecapConfig"},
    "puzzles.progress.recap.recap": {"Review": "Recap"},
    "puzzles.progress.recap.templatetags.recap": {"review_of": "recap_of"},
    "puzzles.progress.solver.boards": {
        "HUNT_MODES": "puzzles.games.hunt.custom:MODE_BY_SIDE",
        "MOST_PAR_PERCENT": "puzzles.games.hunt.custom:MAX_PAR_PERCENT",
        "Solved": "puzzles.kit.solving:Solved",
        **{game: f"puzzles.games.{game}.custom:solve" for game in ("hive", "hunt", "wheel")},
    },
    "puzzles.progress.solver.forms": _from(
        "puzzles.retired", "FORMS GridForm HiveForm RackForm WheelForm"
    ),
    "puzzles.together.duels.seats": _from("puzzles.together.duels.kind", "may_start"),
    "puzzles.together.names": {"Screen": "NameScreen"},
}

# In every module.
PREFIXES = {"MOST_": "MAX_"}
