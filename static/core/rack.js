// Input for a rack of tiles, with or without a centre: tap or type the letters.
import { announce, cue, slide } from "./feedback.js";
import { foundWords } from "./found.js";
import { lettersChanged, makeTabStop, onPointerlessClick, wireKeys } from "./keys.js";
import { Readout } from "./readout.js";
import { spell } from "./spoken.js";
import { gettext } from "./text.js";

const MAX_LETTERS = 64;

export class RackInput {
  // Each letter entered, with the tile that it came from if there was one.
  #picks = [];

  constructor(round, signal, { reusable } = {}) {
    Object.assign(this, { round, reusable });
    this.board = document.getElementById("board");
    this.tiles = [...this.board.querySelectorAll("[data-tile]")];
    this.centre = this.board.querySelector("[data-centre]");
    this.readout = new Readout(round, () => this.refresh());
    // A screen reader leaves the keys to the page within a toolbar.
    this.tiles[0]?.parentElement.setAttribute("role", "toolbar");

    wireKeys(round, this, signal);
    onPointerlessClick(this.board, (tile) => this.tap(tile));
    this.board.addEventListener("pointerdown", ({ target, button }) => {
      const tile = target.closest("[data-tile]");
      if (tile && button === 0) this.tap(tile);
    });
    document.getElementById("delete").addEventListener("click", () => this.back(), { signal });
    document.getElementById("shuffle").addEventListener("click", () => this.space(), { signal });
  }

  get letters() {
    return this.#picks.map((pick) => pick.letter).join("");
  }

  get #question() {
    return { tiles: this.tiles.map((tile) => tile.dataset.tile).join(""), word: this.letters };
  }

  describe() {
    const letters = spell(Array.from(this.board.querySelectorAll("[data-tile]:not([data-centre])"), (tile) => tile.dataset.tile));
    if (!this.centre) return `${letters}.`;
    return gettext("Centre %(centre)s, with %(letters)s.", { centre: spell(this.centre.dataset.tile), letters });
  }

  type(letter, tile = this.#freeTile(letter)) {
    if (this.#picks.length >= MAX_LETTERS) return;
    cue("tile", Math.min(this.#picks.length, 9));
    this.#set([...this.#picks, { letter, tile }]);
  }

  back() {
    this.#set(this.#picks.slice(0, -1));
  }

  clear() {
    this.#set([]);
  }

  submit() {
    if (this.letters) this.round.submit({ kind: "word", word: this.letters });
    this.clear();
  }

  /** Shuffle all the tiles but the centre, into one of the orders that the server found fit to show. */
  space(shuffles = this.board.dataset.shuffles) {
    const focused = document.activeElement;
    const ring = this.tiles.filter((tile) => tile !== this.centre);
    const order = this.#nextOrder(ring, shuffles);
    slide(ring, () => {
      if (!this.centre) return ring[0].parentElement.append(...order);
      this.centre.before(...order.slice(0, ring.length / 2));
      return this.centre.after(...order.slice(ring.length / 2));
    });
    focused?.focus({ preventScroll: true });
    makeTabStop(this.board, focused?.closest("[data-tile]") ?? undefined);
    announce(gettext("Shuffled: %(letters)s", { letters: spell(order.map((tile) => tile.dataset.tile)) }));
  }

  refresh() {
    for (const tile of this.tiles) {
      const used = this.#isUsed(tile);
      tile.toggleAttribute("data-lit", used);
      if (!this.reusable) tile.ariaPressed = used;
    }
    const letters = this.#picks.map(({ letter, tile }) => {
      const className = tile ? (tile === this.centre ? "centre" : "") : "stray";
      return Object.assign(document.createElement("span"), { textContent: letter, className });
    });
    const found = this.letters && foundWords().includes(this.letters);
    this.readout.show(letters, found ? "found" : "none");

    // The centre may still be to come, so only a letter that cannot be played is worth a word.
    const problem = this.readout.replyTo(this.#question)?.problem;
    this.readout.warn(this.#picks.some((pick) => !pick.tile) ? problem : "");
  }

  tap(tile) {
    const letter = tile.dataset.tile;
    this.type(letter, this.#isFree(tile) ? tile : this.#freeTile(letter));
  }

  #nextOrder(ring, shuffles) {
    const spell = (tiles) => tiles.map((tile) => tile.dataset.tile).join("");
    const shown = [...this.board.querySelectorAll("[data-tile]:not([data-centre])")];
    const sorted = [...ring].sort((a, b) => a.dataset.tile.codePointAt(0) - b.dataset.tile.codePointAt(0));
    // A game that lists no orders may have any.
    if (shuffles === undefined) return ring.map((tile) => [Math.random(), tile]).sort(([a], [b]) => a - b).map(([, tile]) => tile);
    const orders = shuffles.split(" ").filter(Boolean).map((order) => order.split(",").map((at) => sorted[at]));
    const now = orders.findIndex((order) => spell(order) === spell(shown));
    return orders[(now + 1) % orders.length] ?? shown;
  }

  #set(picks) {
    this.#picks = picks;
    this.readout.ask(picks.length ? this.#question : undefined);
    lettersChanged(this.letters);
    this.refresh();
  }

  #isUsed(tile) {
    return this.#picks.some((pick) => pick.tile === tile);
  }

  #isFree(tile) {
    return this.reusable || !this.#isUsed(tile);
  }

  #freeTile(letter) {
    return [this.centre, ...this.tiles].find((tile) => tile?.dataset.tile === letter && this.#isFree(tile));
  }
}
