"""Has `serve` run `housekeeping` as it starts, and then on the hour."""

import logging
import threading
import time

from puzzles.operations.subcommands import running_command

logger = logging.getLogger(__name__)

EVERY_SECONDS = 60 * 60


class HousekeepingTimer(threading.Thread):
    """It only waits. Workers are forked from this process, and must inherit no connection."""

    def __init__(self) -> None:
        super().__init__(name="housekeeping", daemon=True)
        self._stopping = threading.Event()

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._run_command()
            except OSError as error:
                logger.error("Housekeeping could not start: %s.", error.strerror)
            self._stopping.wait(EVERY_SECONDS - time.time() % EVERY_SECONDS + 1)

    def stop(self) -> None:
        self._stopping.set()
        if self.is_alive():
            self.join()

    def _run_command(self) -> None:
        # Apart, so that it takes no time from a worker's moves. It logs what it does by itself.
        with running_command("housekeeping") as child:
            while child.poll() is None:
                if self._stopping.wait(0.2):
                    return
        if child.returncode < 0:
            logger.error("Housekeeping was ended by signal %d.", -child.returncode)
