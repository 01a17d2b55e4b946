from typing import NoReturn

from tqdm import tqdm


def progress(doing: str, rows: int | None = None) -> "tqdm[NoReturn]":
    """A bar that counts rows. Only a terminal shows it, so cron's mail and logs stay clean."""
    return tqdm(desc=doing, total=rows, unit=" rows", unit_scale=True, leave=False, disable=None)
