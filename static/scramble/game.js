// The word in hand: choosing it, and spelling it into its slots.
import { wireClues } from "../core/clues.js";
import { animate, announce } from "../core/feedback.js";
import { makeTabStop } from "../core/keys.js";
import { RackInput } from "../core/rack.js";
import { Round } from "../core/round.js";
import { sentence, spell } from "../core/spoken.js";
import { gettext, ngettext } from "../core/text.js";
import { animateSolvedWords } from "./animations.js";

const byId = (id) => document.getElementById(id);
const count = (letters, letter) => [...letters].filter((each) => each === letter).length;
const fits = (letters, tiles) => [...letters].every((letter) => count(letters, letter) <= count(tiles, letter));

/** A long series shows whole rows only, so a line under it says that there is more to scroll to. */
function countOutOfView(list) {
  const note = Object.assign(document.createElement("p"), { id: "out-of-view", ariaHidden: "true" });
  byId(note.id)?.remove();
  list.after(note);
  function update() {
    const { top, bottom } = list.getBoundingClientRect();
    const start = list.querySelector(".final")?.getBoundingClientRect().bottom ?? top;
    const words = Array.from(list.querySelectorAll(".word:not(.final)"), (word) => word.getBoundingClientRect());
    const middles = words.map(({ y, height }) => y + height / 2);
    const [above, below] = [middles.filter((y) => y < start).length, middles.filter((y) => y > bottom).length];
    const more = (arrow, count) => (count ? `${arrow} ${ngettext("%(count)s more word", "%(count)s more words", count)}` : "");
    note.textContent = [more("↑", above), more("↓", below)].filter(Boolean).join(" · ");
  }
  list.addEventListener("scroll", update, { passive: true });
  new ResizeObserver(update).observe(list);
}

class ScrambleInput extends RackInput {
  constructor(round, signal, previous) {
    super(round, signal);
    this.stages = Array.from(this.board.querySelectorAll(".word"), (word) => word.dataset.stage);
    // The order that the player has shuffled each word's tiles into.
    this.orders = previous?.orders ?? new Map();
    const kept = previous?.choice && byId(previous.choice.id);
    if (kept) kept.checked = true;
    this.board.querySelectorAll(".series").forEach(countOutOfView);
    this.#takeInHand();
    // The word that a screen reader last heard of.
    this.told = previous?.told ?? this.choice?.id;
    this.shortcuts = { ",": () => this.#pickNext() };
    this.board.querySelectorAll(".word").forEach((word, at) => (this.shortcuts[at + 1] = () => this.#pick(word)));

    this.board.addEventListener("change", () => {
      this.#takeInHand();
      this.told = this.choice.id;
      this.tiles.forEach((tile, index) => animate(tile, { scale: [0.6, 1] }, { duration: 160 + index * 25 }));
    });
    if (!previous) return;
    const hinted = kept && kept.value !== previous.choice.value;
    if (hinted) animate(byId("slots").children[this.#placed.length - 1], { translate: ["0 3rem", "0 0"], scale: [1.5, 1] });
    // The player may have begun the next word while the last was on its way.
    else for (const letter of previous.letters) this.type(letter);
    animateSolvedWords(this.board, previous.stages);
  }

  /** Its number, for the clue panel. */
  get wordInHand() {
    return this.choice?.value.split(":")[0];
  }

  get #placed() {
    return this.choice?.dataset.placed ?? "";
  }

  /** The letters after those that hints have placed, or instead of them if all are entered. */
  get #word() {
    const [placed, { letters }, { tiles }] = [this.#placed, this, this.choice.dataset];
    const joined = placed + letters;
    if (joined.length === tiles.length && fits(joined, tiles)) return joined;
    if (placed.startsWith(letters)) return placed;
    return !letters.startsWith(placed) && fits(joined, tiles) ? joined : letters;
  }

  describe() {
    if (!this.choice) return this.board.querySelector(".all-done").textContent;
    const { name, note } = this.choice.dataset;
    const letters = spell(Array.from(byId("tiles").children, (tile) => tile.dataset.tile));
    const riddle = this.board.querySelector("[data-riddle]")?.textContent;
    const begins = this.#placed && gettext("begins %(letters)s", { letters: spell(this.#placed) });
    return sentence([`${name}: ${letters}`, begins, note, riddle && gettext("riddle: %(riddle)s", { riddle })], "; ");
  }

  news() {
    if (this.told === this.choice?.id) return "";
    this.told = this.choice?.id;
    return this.describe();
  }

  /** A tap on a spent tile is a slip, unless it has a twin. */
  tap(tile) {
    const letter = tile.dataset.tile;
    if (count(this.letters, letter) < count(this.choice.dataset.tiles, letter)) super.tap(tile);
  }

  submit() {
    if (this.letters && this.choice) this.round.submit({ kind: "word", word: this.#word });
    this.clear();
  }

  space() {
    if (!this.choice) return;
    super.space(this.choice.dataset.shuffles);
    this.orders.set(this.choice.id, Array.from(byId("tiles").children, (tile) => tile.dataset.tile));
  }

  refresh() {
    super.refresh();
    if (!this.choice) return;
    this.#drawSlots();
    this.#sinkPlacedTiles();
    const { worth, note } = this.choice.dataset;
    byId("at-stake").textContent = note || ngettext("for %(count)s point", "for %(count)s points", Number(worth));
  }

  #pick(word) {
    // Within a word the key was a slip, and would wipe it.
    if (this.letters) return;
    const choice = word.querySelector("input");
    choice?.click();
    announce(choice ? this.describe() : word.querySelector(".unseen").textContent);
  }

  #pickNext() {
    const open = [...this.board.querySelectorAll("[type=radio]")];
    if (open.length) this.#pick(open[(open.indexOf(this.choice) + 1) % open.length].parentElement);
  }

  #takeInHand() {
    this.choice = this.board.querySelector(":checked");
    if (this.choice) {
      const [model] = this.tiles;
      this.tiles = Array.from(this.orders.get(this.choice.id) ?? this.choice.dataset.tiles, (letter) => {
        const tile = model.cloneNode(true);
        tile.dataset.tile = tile.firstElementChild.textContent = letter;
        return tile;
      });
      byId("tiles").replaceChildren(...this.tiles);
      byId("tiles").dataset.count = this.tiles.length;
      makeTabStop(this.board);
      // An author's series may be longer than the room for it.
      const [list, row] = [this.choice.closest(".scrambles"), this.choice.parentElement];
      list.scrollTop = row.offsetTop + row.offsetHeight * 2.3 - list.clientHeight;
    }
    this.clear();
  }

  #drawSlots() {
    const [word, { tiles }] = [this.#word, this.choice.dataset];
    const slots = Array.from({ length: Math.max(word.length, tiles.length) }, (_, index) => {
      const [slot, letter] = [document.createElement("span"), word[index] ?? ""];
      slot.textContent = letter;
      slot.classList.toggle("placed", letter === this.#placed[index]);
      slot.classList.toggle("stray", count(word.slice(0, index + 1), letter) > count(tiles, letter));
      return slot;
    });
    // Slots that have not changed stay, so that a reply does not cut their animation short.
    const markup = slots.map((slot) => slot.outerHTML).join("");
    if (byId("slots").innerHTML !== markup) byId("slots").replaceChildren(...slots);
  }

  #sinkPlacedTiles() {
    const free = this.tiles.filter((tile) => !("lit" in tile.dataset));
    const sunk = new Set();
    for (const letter of new Set(this.#placed)) {
      const owed = count(this.#word, letter) - count(this.letters, letter);
      free.filter((tile) => tile.dataset.tile === letter).slice(0, owed).forEach((tile) => sunk.add(tile));
    }
    for (const tile of this.tiles) tile.toggleAttribute("data-placed", sunk.has(tile));
  }
}

wireClues(new Round((round, signal, previous) => new ScrambleInput(round, signal, previous)));
