"""Orca and Firefox on a screen of their own: press keys, and read what was spoken."""

import re
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.webdriver import WebDriver

from tests.support import engines

# Orca's modules are installed for the system's Python alone.
ORCA = ("/usr/bin/python3", "-I", str(Path(__file__).with_name("orca_main.py")))
PATIENCE_SECONDS = 60
# Orca has finished when it has said nothing for this long.
QUIET_SECONDS = 0.5


class Listener:
    """Someone at the keyboard who cannot see the screen. Keys go through Orca, as theirs do."""

    def __init__(self, environment: dict[str, str], speech: Iterator[str]) -> None:
        self.environment = environment
        self.driver: WebDriver
        # Each thing done, and what was spoken in answer.
        self.transcript: list[tuple[str, list[str]]] = [("start", [])]
        threading.Thread(target=self._hear, args=[speech], daemon=True).start()

    def __str__(self) -> str:
        return "\n".join(f"[{done}] {' | '.join(spoken)}" for done, spoken in self.transcript)

    def open(self, url: str, until: str = ".") -> str:
        self.transcript.append((url, []))
        self.driver.get(url)
        return self.listen(until)

    def press(self, *keys: str, until: str = ".") -> str:
        """Keys have xdotool's names: "Return", "Tab", "shift+Tab", "Down", "comma"."""
        self.transcript.append((" ".join(keys), []))
        self._xdotool("key", *keys)
        return self.listen(until)

    def type(self, text: str, until: str = ".") -> str:
        """A new line is Enter."""
        self.transcript.append((repr(text), []))
        self._xdotool("type", "--", text.replace("\n", "\r"))
        return self.listen(until)

    def listen(self, until: str = ".") -> str:
        """All that was spoken since the last key, once it matches `until` and Orca has finished."""
        spoken = self.transcript[-1][1]
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not re.search(until, " ".join(spoken)):
            assert time.monotonic() < give_up, f"Orca never said {until!r}:\n{self}"
            time.sleep(0.05)
        heard = -1
        while heard < (heard := len(spoken)):
            time.sleep(QUIET_SECONDS)
        return " ".join(spoken)

    def _hear(self, speech: Iterator[str]) -> None:
        for line in speech:
            if line.strip():
                self.transcript[-1][1].append(line.strip())

    def _xdotool(self, command: str, *arguments: str) -> None:
        line = [engines.program("xdotool"), command, "--delay", "40", *arguments]
        subprocess.run(line, env=self.environment, check=True)


@contextmanager
def _running(environment: dict[str, str], *command: str) -> Iterator[Iterator[str]]:
    """Gives the lines that the command prints."""
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            assert process.stdout
            yield process.stdout
        finally:
            process.kill()


@contextmanager
def orca(proxy: Proxy) -> Iterator[Listener]:
    engines.program("orca")
    options = engines.firefox_options(proxy)
    options.add_argument("-kiosk")
    # Under WebDriver, Firefox otherwise only pretends to have the focus.
    options.set_preference("focusmanager.testmode", False)
    with ExitStack() as running:
        display = running.enter_context(engines.screen())
        environment = running.enter_context(
            engines.own_environment(
                DISPLAY=display, GNOME_ACCESSIBILITY="1", GSETTINGS_BACKEND="memory"
            )
        )
        environment["XDG_RUNTIME_DIR"] = environment["HOME"]

        def start(*command: str) -> Iterator[str]:
            return running.enter_context(_running(environment, *command))

        bus = start(engines.program("dbus-daemon"), "--session", "--print-address")
        environment["DBUS_SESSION_BUS_ADDRESS"] = next(bus).strip()
        start(engines.program("openbox"))
        listener = Listener(environment, start(*ORCA))
        listener.listen("Screen reader on")
        service = engines.firefox_service(environment)
        listener.driver = running.enter_context(webdriver.Firefox(options, service))
        listener.listen("Finished loading")
        yield listener
