// Input for Word Hunt and Letter Chute: drag, tap or type a trail through a square grid.
import { wireDrag } from "./drag.js";
import { announce, cue } from "./feedback.js";
import { Grid } from "./grid.js";
import { lettersChanged, onPointerlessClick, wireKeys } from "./keys.js";
import { drawTrail } from "./line.js";
import { Readout } from "./readout.js";
import { gettext } from "./text.js";

const HOLE = ".";
const SHORTEST_WORD = 3;
const LOOK_AHEAD = 2;
const MAX_PATHS = 50;
const MAX_STEPS = 20000;

export class TrailInput {
  letters = "";
  // Empty when typed letters fit no path.
  trail = [];
  // Every path that typed letters fit.
  paths = [];
  #gesture;

  constructor(round, signal) {
    this.round = round;
    this.board = document.getElementById("board");
    this.cells = [...this.board.querySelectorAll("button.tile")];
    this.side = Math.sqrt(this.cells.length);
    this.layout = new Grid(this.board, this.cells);
    this.readout = new Readout(round, () => this.#showReading());
    this.shortcuts = { ",": () => announce(this.#describeAround()) };
    for (let row = 1; row <= this.side; row++) this.shortcuts[row] = () => announce(this.layout.describeRow(row));
    this.layout.label();

    wireKeys(round, this, signal);
    wireDrag(this.board, this.cells, this);
    onPointerlessClick(this.board, (tile) => this.press(this.cells.indexOf(tile)) && this.release());
    addEventListener("resize", () => this.refresh(), { signal });
    this.board.addEventListener("focusin", () => this.trail.length && this.refresh());
  }

  get grid() {
    return this.cells.map((tile) => tile.dataset.tile ?? HOLE).join("");
  }

  /** The trail's points: 0 if it is no word, and undefined until the server has said. */
  get points() {
    const answers = [];
    for (let unasked = 0; unasked <= LOOK_AHEAD && unasked < this.trail.length; unasked++) {
      const asked = this.trail.length - unasked;
      const reply = this.readout.replyTo(this.#question(this.trail.slice(0, asked)));
      const points = unasked ? reply?.ahead.get(this.trail.slice(asked).join()) : reply?.points;
      if (reply) answers.push({ order: reply.order, points: Number(points ?? 0) });
    }
    return answers.sort((a, b) => b.order - a.order)[0]?.points;
  }

  // What a game may change

  isFound() {
    return this.round.holds(this.letters);
  }

  play(move, expected) {
    this.round.submit(move, expected);
  }

  space() {}

  describe() {
    return this.layout.describe();
  }

  // Pointer

  press(cell) {
    if (!this.round.accepting || this.grid[cell] === HOLE) return false;
    const { trail } = this;
    this.#gesture = { cell, onLast: cell === trail.at(-1), dragged: false };
    if (trail.includes(cell)) this.choose(trail.slice(0, trail.indexOf(cell) + 1));
    else this.choose(this.#touch(trail.at(-1), cell) ? [...trail, cell] : [cell]);
    return true;
  }

  enter(cell) {
    const gesture = this.#gesture;
    if (!gesture || cell === this.trail.at(-1) || this.grid[cell] === HOLE) return;
    // A drag starts afresh, unless it picks up a tapped trail at its end.
    const trail = gesture.dragged || gesture.onLast ? this.trail : [gesture.cell];
    if (cell === trail.at(-2)) this.choose(trail.slice(0, -1));
    else if (!trail.includes(cell) && this.#touch(trail.at(-1), cell)) this.choose([...trail, cell]);
    else return;
    gesture.dragged = true;
  }

  release() {
    const { dragged, onLast } = this.#gesture ?? {};
    this.#gesture = undefined;
    if (!dragged && !onLast) return;
    if (this.trail.length > 1) this.submit();
    else this.clear();
  }

  cancel() {
    if (this.#gesture?.dragged) this.clear();
    this.#gesture = undefined;
  }

  // Keyboard

  type(letter) {
    if (this.letters.length < this.cells.length) this.#spell(this.letters + letter);
  }

  back() {
    this.#spell(this.letters.slice(0, -1));
  }

  /** Find the same letters again, after the tiles have changed under them. */
  retype() {
    this.#gesture = undefined;
    this.#spell(this.letters);
  }

  clear() {
    this.#gesture = undefined;
    this.choose([]);
  }

  submit() {
    const { letters: word, trail } = this;
    const expected = this.isFound() ? 0 : this.points;
    this.clear();
    if (word) this.play({ kind: "word", word, trail }, expected);
  }

  // The trail

  choose(trail, paths = [], letters = trail.map((cell) => this.grid[cell]).join("")) {
    if (letters.length > this.letters.length) cue("tile", Math.min(letters.length, 9));
    Object.assign(this, { trail, paths, letters });
    this.refresh();
    this.readout.ask(trail.length && !this.#isAnswered(trail) ? this.#question(trail) : undefined);
  }

  refresh() {
    drawTrail(this.board, this.cells, this.trail);
    // It writes to the page, so it must come after the trail has been measured.
    lettersChanged(this.letters);
    // Orca may follow a selection into the grid, and talk over what is being typed.
    const selected = document.activeElement.id === "typing" ? [] : this.trail;
    this.cells.forEach((tile, cell) => (tile.ariaSelected = selected.includes(cell) || null));
    this.#showReading();
  }

  #showReading() {
    const { letters, trail, points } = this;
    const state = trail.length && points !== 0 && this.isFound() ? "found" : points ? "word" : "none";
    this.readout.show([...letters], state, points ? this.round.worth(points) : "");
    this.readout.warn(letters && !trail.length ? gettext("No trail spells that") : "");
    this.board.dataset.spells = state;
  }

  /** What touches the tile in focus, or else what may follow the letters typed. */
  #describeAround() {
    const tile = document.activeElement.closest("[data-tile]");
    if (tile) return this.layout.describeNeighbours(tile);
    if (!this.letters) return gettext("Type a letter first, or go to a tile with the down arrow.");
    if (!this.trail.length) return gettext("No trail spells that");
    const trails = this.paths.length ? this.paths : [this.trail];
    return this.layout.describeNext(trails.map((trail) => trail.map((cell) => this.cells[cell])));
  }

  #question(trail) {
    return { tiles: this.grid, trail: trail.join() };
  }

  /** Whether the page knows of this trail, and of as many more cells as a reply would take to come. */
  #isAnswered(trail) {
    const lead = this.readout.isOnQuickLink ? 1 : LOOK_AHEAD;
    if (trail.length + lead < SHORTEST_WORD) return true;
    const recent = lead < LOOK_AHEAD ? [trail, trail.slice(0, -1)] : [trail];
    return recent.some((cells) => this.readout.hasFreshReplyTo(this.#question(cells)));
  }

  #touch(a, b) {
    const rows = Math.floor(a / this.side) - Math.floor(b / this.side);
    return Math.max(Math.abs(rows), Math.abs((a % this.side) - (b % this.side))) === 1;
  }

  #spell(letters) {
    const paths = this.#pathsFor(letters);
    const keepsTrail = (path) => path.every((cell, step) => (this.trail[step] ?? cell) === cell);
    this.choose(paths.find(keepsTrail) ?? paths[0] ?? [], paths, letters);
  }

  #pathsFor(letters) {
    const { grid } = this;
    const paths = [];
    let steps = 0;
    const extend = (path) => {
      if (path.length === letters.length) return paths.push(path);
      for (let cell = 0; cell < grid.length && paths.length < MAX_PATHS; cell++) {
        const fits = grid[cell] === letters[path.length] && !path.includes(cell);
        const follows = !path.length || this.#touch(path.at(-1), cell);
        if (fits && follows && steps++ < MAX_STEPS) extend([...path, cell]);
      }
      return paths.length;
    };
    extend([]);
    return paths;
  }
}
