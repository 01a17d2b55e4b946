import { announce } from "../core/feedback.js";
import { makeTabStop } from "../core/keys.js";
import { Round } from "../core/round.js";
import { TrailInput } from "../core/trail.js";
import { gettext, ngettext } from "../core/text.js";
import { Coach } from "./coach.js";
import { TakenBack } from "./taken-back.js";
import { drop, Tiles } from "./tiles.js";
import "./solution.js";

const SHORTEST_WORD = 3;

const byId = (id) => document.getElementById(id);

// The board moves at once, as the server will probably say, and goes back if it says otherwise.
class ChuteInput extends TrailInput {
  // Those that Undo would go back through, and then this one. Each is its columns, joined by commas.
  positions = [];

  constructor(round, signal) {
    super(round, signal);
    this.tiles = new Tiles(this.cells);
    this.coach = new Coach(round, this);
    byId("undo").addEventListener("click", () => this.#undo());
    byId("restart").addEventListener("click", () => this.#restart());
    byId("next-path").addEventListener("click", () => this.space());
    this.#moveTo(this.#serversPositions);
    this.coach.refresh();
  }

  get position() {
    return this.positions.at(-1);
  }

  get columns() {
    return this.position.split(",");
  }

  get #serversPositions() {
    return byId("positions").value.split(" ");
  }

  // A word may be played again on other tiles.
  isFound() {
    return false;
  }

  play(move, expected) {
    const before = this.columns;
    this.#send(move, expected);
    if (expected === 0 || move.trail.length < SHORTEST_WORD) return;
    this.#moveTo([...this.positions, drop(before, move.trail).join()]);
    this.tiles.fall(before, move.trail);
  }

  /** Step to the next path that the typed letters fit. */
  space() {
    if (this.paths.length < 2) return;
    const next = (this.paths.indexOf(this.trail) + 1) % this.paths.length;
    this.choose(this.paths[next], this.paths);
    announce(gettext("Path %(number)s: %(tiles)s", { number: next + 1, tiles: this.trail.map((cell) => this.cells[cell].ariaLabel).join("; ") }));
  }

  refresh() {
    const settled = !this.round.queue.waiting.length;
    if (settled && this.#serversPositions.at(-1) !== this.position) this.#moveTo(this.#serversPositions);
    if (settled) this.positions = this.#serversPositions;
    this.coach.refresh();
    super.refresh();
    this.tiles.preview(this.columns, this.trail);

    const button = byId("next-path");
    button.hidden = this.paths.length < 2 || this.letters.length < SHORTEST_WORD;
    button.textContent = `${this.paths.indexOf(this.trail) + 1}/${this.paths.length}`;
    button.ariaLabel = gettext("Path %(number)s. Show the next", { number: button.textContent });
  }

  #send(move, expected) {
    this.clear();
    byId("taken-back").hidden = true;
    this.round.submit({ ...move, at: this.position }, expected);
  }

  #undo() {
    this.#send({ kind: "undo" });
    if (this.positions.length < 2) return;
    const wasRestart = this.position === byId("positions").dataset.first;
    this.#moveTo(this.positions.slice(0, -1));
    this.round.say(wasRestart ? gettext("Restart undone") : gettext("Undone"));
  }

  #restart() {
    const { first } = byId("positions").dataset;
    if (this.position !== first) {
      this.#send({ kind: "restart" });
      this.#moveTo([...this.positions, first]);
    }
    this.round.say(this.positions.length > 1 ? gettext("Restarted. Undo takes it back.") : gettext("This is the start."));
  }

  #moveTo(positions) {
    const hadFocus = this.board.contains(document.activeElement);
    const moved = this.positions.length > 0;
    this.positions = positions;
    this.coach.forget();
    document.querySelector(".stuck")?.toggleAttribute("hidden", moved && this.round.queue.waiting.length > 0);
    this.tiles.paint(this.columns);
    this.label();
    makeTabStop(this.board, document.activeElement.closest("[data-tile]") ?? undefined);
    if (hadFocus && !document.activeElement.matches("[data-tile]")) this.board.focus();
    if (moved) announce(ngettext("%(count)s tile left", "%(count)s tiles left", this.columns.join("").length));
    if (this.letters) this.retype();
  }
}

class ChuteRound extends Round {
  #takenBack = new TakenBack();

  receive(html, answered) {
    super.receive(html, answered);
    this.#takenBack.explain(html, answered);
  }
}

new ChuteRound((round, signal) => new ChuteInput(round, signal));
