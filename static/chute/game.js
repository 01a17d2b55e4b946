import { afterTyping, announce } from "../core/feedback.js";
import { makeTabStop } from "../core/keys.js";
import { Round } from "../core/round.js";
import { sentence } from "../core/spoken.js";
import { TrailInput } from "../core/trail.js";
import { gettext } from "../core/text.js";
import { focusInput } from "../core/typing.js";
import { Coach } from "./coach.js";
import { describeChange, describeFall, describeWaiting } from "./spoken.js";
import { TakenBack } from "./taken-back.js";
import { arriving, drop, Tiles } from "./tiles.js";
import "./solution.js";

const SHORTEST_WORD = 3;

const byId = (id) => document.getElementById(id);

// The board moves at once, as the server will probably say, and goes back if it says otherwise.
class ChuteInput extends TrailInput {
  // Those that Undo would go back through, and then this one. Each is its columns, joined by commas.
  positions = [];
  // The position that a screen reader last heard of, and what the last move did to it.
  #told;
  #lastChange;

  constructor(round, signal) {
    super(round, signal);
    this.tiles = new Tiles(this.cells);
    this.coach = new Coach(round, this);
    byId("undo").addEventListener("click", () => this.#undo());
    byId("restart").addEventListener("click", () => this.#restart());
    byId("next-path").addEventListener("click", () => this.space());
    this.#moveTo(this.#serversPositions);
    this.#told = this.position;
    this.shortcuts[0] = () => announce(describeWaiting(this.columns));
    this.coach.refresh();
  }

  get position() {
    return this.positions.at(-1);
  }

  get columns() {
    return this.position.split(",");
  }

  /** While typed letters fit several paths, Space chooses among them. */
  get needsSpace() {
    return this.paths.length > 1 && this.letters.length >= SHORTEST_WORD;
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
    this.#lastChange = describeFall(arriving(before, move.trail));
  }

  type(letter) {
    super.type(letter);
    afterTyping(this.#sayPath);
  }

  /** What has changed since it was last told, once the server has agreed. */
  news() {
    if (this.round.queue.waiting.length || this.#told === this.position) return "";
    const before = this.#told.split(",");
    this.#told = this.position;
    // The notes say so, and that matters more.
    if (document.querySelector(".stuck")) return "";
    return sentence([this.#lastChange, ...describeChange(before, this.columns)], "; ");
  }

  /** Step to the next path that the typed letters fit. */
  space() {
    if (this.paths.length < 2) return;
    const next = (this.paths.indexOf(this.trail) + 1) % this.paths.length;
    this.choose(this.paths[next], this.paths);
    afterTyping(this.#sayPath);
  }

  /** Names the tiles in which this path differs from another. */
  #sayPath = () => {
    const { paths, trail } = this;
    if (!this.needsSpace) return;
    const own = trail.filter((cell, step) => paths.some((path) => path[step] !== cell));
    const tiles = own.map((cell) => this.layout.describePlace(this.cells[cell])).join(", ");
    announce(gettext("Path %(number)s of %(count)s, with %(tiles)s.", { number: paths.indexOf(trail) + 1, count: paths.length, tiles }));
  };

  refresh() {
    const settled = !this.round.queue.waiting.length;
    if (settled && this.#serversPositions.at(-1) !== this.position) this.#moveTo(this.#serversPositions);
    if (settled) this.positions = this.#serversPositions;
    this.coach.refresh();
    super.refresh();
    this.tiles.preview(this.columns, this.trail);

    const button = byId("next-path");
    button.hidden = !this.needsSpace;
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
    this.#lastChange = wasRestart ? gettext("Restart undone") : gettext("Undone");
    this.round.say(this.#lastChange);
  }

  #restart() {
    const { first } = byId("positions").dataset;
    if (this.position !== first) {
      this.#send({ kind: "restart" });
      this.#moveTo([...this.positions, first]);
      this.#lastChange = gettext("Restarted");
    } else {
      announce(gettext("This is the start."));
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
    this.layout.label();
    this.#lastChange = "";
    makeTabStop(this.board, document.activeElement.closest("[data-tile]") ?? undefined);
    if (hadFocus && !document.activeElement.matches("[data-tile]")) focusInput({ quietly: true });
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
