"""Names that were released and have since changed, and where each one is now.

Programs written against them keep working. Letterloft itself uses only the new names.
"""

# A package stands for all the modules in it.
MODULES = {
    "puzzles.solver.likeness": "puzzles.hunt.likeness",
}

# By the module or class that held the name, under its present path if it still exists.
# A target with no colon is an attribute of the same object.
NAMES = {
    "puzzles.core.access": {"GATES": "puzzles.retired:GATES", "Gate": "puzzles.retired:Gate"},
    "puzzles.core.models:Puzzle": {
        "Kind": "puzzles.retired:Kind",
        "allows_overtime": "policy.allows_overtime",
        "can_be_replayed": "policy.can_be_replayed",
        "rules": "game_mode",
    },
    "puzzles.duels.seats": {"may_start": "puzzles.duels.kind:may_start"},
    "puzzles.hunt.likeness": {
        "SPOILS": "puzzles.retired:SPOILS",
        "has_every_letter": "puzzles.core.racks:has_every_letter",
        "same_tiles": "puzzles.core.racks:same_tiles",
    },
    "puzzles.solver.boards": {
        "HUNT_MODES": "puzzles.hunt.custom:MODE_BY_SIDE",
        "MOST_PAR_PERCENT": "puzzles.hunt.custom:MAX_PAR_PERCENT",
        "Solved": "puzzles.core.solving:Solved",
        "hive": "puzzles.hive.custom:solve",
        "hunt": "puzzles.hunt.custom:solve",
        "wheel": "puzzles.wheel.custom:solve",
    },
    "puzzles.solver.forms": {
        name: f"puzzles.retired:{name}"
        for name in ("FORMS", "GridForm", "HiveForm", "RackForm", "WheelForm")
    },
}

# In every module.
PREFIXES = {"MOST_": "MAX_"}
