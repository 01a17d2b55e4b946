// A word's tiles drop before the server has judged it. If it is refused, so is every move made on
// the board that it left. The server can only call those stale, so this names the word at fault.
import { announce, showStatus } from "../core/feedback.js";
import { gettext, ngettext } from "../core/text.js";
import { drop } from "./tiles.js";

const byId = (id) => document.getElementById(id);
const nameOf = ({ kind }) => (kind === "undo" ? gettext("your undo") : kind === "restart" ? gettext("your restart") : gettext("your move"));

export class TakenBack {
  // The last refused word: its verdict, the position that it left, and the moves lost with it.
  // It is kept because, on a slow link, those moves are answered in later replies.
  #refused;

  explain(html, answered) {
    const holder = document.createElement("template");
    holder.innerHTML = html;
    let toExplain;
    for (const move of answered) {
      const line = holder.content.querySelector(`[data-key="${move.key}"]`);
      if (!line) continue;
      const { verdict } = line.dataset;
      // A verdict leaves out a word that must not be shown.
      const name = move.word ? line.dataset.shown || gettext("a word") : nameOf(move);
      if (verdict === "stale_position") {
        if (!this.#refused?.lost.length && this.#refused?.left !== move.at) continue;
        this.#refused.lost.push(name);
        toExplain = this.#refused;
      } else if (verdict !== "accepted" && move.trail?.length) {
        this.#refused = { line, name, left: drop(move.at.split(","), move.trail).join(), lost: [] };
      } else {
        this.#refused = undefined;
      }
    }
    if (toExplain) this.#show(toExplain);
  }

  #show({ line, name, lost }) {
    const { lang } = document.documentElement;
    const moves = new Intl.ListFormat(lang === "en" ? "en-GB" : lang).format(lost);
    const text = ngettext("%(name)s was refused, so %(moves)s couldn’t be played.", "%(name)s was refused, so %(moves)s couldn’t be played.", lost.length, { name, moves });
    const panel = byId("taken-back");
    // The round has ended.
    if (!panel) return showStatus(text, { briefly: true });
    panel.textContent = text;
    panel.hidden = false;
    byId("message").replaceChildren(line);
    htmx.process(line);
    return announce(text);
  }
}
