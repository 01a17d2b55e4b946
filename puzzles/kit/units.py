"""The things that rounds count, by name. A unit that is not listed here is shown in English."""

from puzzles.kit.text import ngettext, pgettext


def counted(count: int, unit: str) -> str:
    """Such as "3 words"."""
    match unit:
        case "word":
            text = ngettext("%(count)s word", "%(count)s words", count)
        case "point":
            text = ngettext("%(count)s point", "%(count)s points", count)
        case "tile":
            text = ngettext("%(count)s tile", "%(count)s tiles", count)
        case "undo":
            text = ngettext("%(count)s undo", "%(count)s undos", count)
        case _:
            return f"{count} {unit}{'' if count == 1 else 's'}"
    return text % {"count": count}


def unit_name(count: int, unit: str) -> str:
    """The noun alone, for a page that sets the number apart."""
    return counted(count, unit).replace(str(count), "").strip()


def plural_name(unit: str) -> str:
    """Such as "words", to head a column."""
    names = {
        "word": pgettext("unit", "words"),
        "point": pgettext("unit", "points"),
        "tile": pgettext("unit", "tiles"),
        "undo": pgettext("unit", "undos"),
    }
    return names.get(unit, f"{unit}s")


def more_to_win(count: int, unit: str) -> str:
    match unit:
        case "word":
            text = ngettext("%(count)s more word to win", "%(count)s more words to win", count)
        case "point":
            text = ngettext("%(count)s more point to win", "%(count)s more points to win", count)
        case "tile":
            text = ngettext("%(count)s more tile to win", "%(count)s more tiles to win", count)
        case _:
            return f"{count} more {unit_name(count, unit)} to win"
    return text % {"count": count}
