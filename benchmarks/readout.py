"""How soon the read-out is right after a finger lands on a cell, on a slow link and phone."""

import time

from playwright.sync_api import Page

from benchmarks import figures
from lexicon.live import listed_lexicon
from tests.support import scratch
from tests.support.hands import Finger, answers, centres, open_puzzle
from tests.support.harness import Site, chromium
from tests.support.links import BadLink

ROUND_TRIP = 0.15
SECONDS_A_CELL = 0.1
WORDS = 60
# A cheap phone is about four times slower.
SLOWDOWNS = (1, 4)

# Notes each pointer event's own time, and what the read-out shows in each frame.
RECORDER = """() => {
    const readout = document.getElementById("readout");
    window.landings = [];
    window.frames_ = [];
    for (const type of ["pointerdown", "pointermove"]) {
        addEventListener(type, (event) => landings.push(event.timeStamp), true);
    }
    const note = () => {
        frames_.push([performance.now(), readout.textContent, readout.dataset.readout]);
        requestAnimationFrame(note);
    };
    note();
}"""


def main() -> None:
    with Site(scratch.DATA_DIR) as site, BadLink(site, ROUND_TRIP) as link, chromium() as browser:
        for slowdown in SLOWDOWNS:
            with browser.new_context(
                viewport={"width": 360, "height": 640}, has_touch=True
            ) as phone:
                page = phone.new_page()
                open_puzzle(page, f"{link.url}/hunt/untimed/1/")
                devtools = phone.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                _measure(page, slowdown)


def _measure(page: Page, slowdown: int) -> None:
    page.evaluate(RECORDER)
    expected = _drag_words(page)
    landings, frames = page.evaluate("[landings, frames_]")

    waits: dict[str, list[float]] = {"word": [], "found": [], "none": []}
    for landed, shown in zip(landings, expected, strict=True):
        right = (at for at, *state in frames if landed <= at < landed + 1000 and state == shown)
        waits[shown[1]].append(next(right, landed + 1000) - landed)
    every = [wait for each in waits.values() for wait in each]
    for what, took in (("any cell", every), ("a cell that makes a new word", waits["word"])):
        label = f"The right read-out at p95, CPU slowed {slowdown}×, on {what} ({len(took)})"
        figures.under(label, figures.percentile(took, 95), 50, " ms")


def _drag_words(page: Page) -> list[list[str]]:
    """Returns the letters and the state that the read-out should show at each cell."""
    lexicon, finger = listed_lexicon(), Finger(page)
    found: set[str] = set()
    expected = []
    for answer in answers(page, lexicon)[::2][:WORDS]:
        points, began = centres(page, answer.trail), time.perf_counter()
        for count, point in enumerate(points, 1):
            finger.send("touchMove" if count > 1 else "touchStart", point)
            letters = answer.word[:count]
            state = "word" if count >= 3 and lexicon.accepts(letters) else "none"
            expected.append([letters, "found" if letters in found else state])
            time.sleep(max(0, began + count * SECONDS_A_CELL - time.perf_counter()))
        finger.send("touchEnd")
        found.add(answer.word)
        time.sleep(SECONDS_A_CELL)
    return expected


if __name__ == "__main__":
    main()
