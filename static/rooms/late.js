// Words that were still queued when their round ended. The server notes them, and the player is told.
import { storage } from "../core/device.js";
import { MoveQueue } from "../core/queue.js";

const notice = document.getElementById("unsent-moves");

/** Keeps a round's "Too late to count" line until the player closes it, as the page may reload. */
export function rememberLateWords(url, line) {
  if (line && !line.hidden) storage.set(`late:${url}`, line.textContent);
}

export function sendUnsentMoves() {
  if (!notice) return;
  const { owner, formerOwner } = notice.dataset;
  for (const row of notice.querySelectorAll("[data-url]")) {
    const url = new URL(row.dataset.url, location).href;
    const show = () => {
      const text = storage.get(`late:${url}`);
      if (!text) return;
      row.lastElementChild.textContent = text;
      row.hidden = notice.hidden = false;
    };
    const queue = new MoveQueue({
      url,
      names: [owner, formerOwner].map((tag) => `${url}:${tag}:1`),
      fields: () => ({ owner, attempt: 1, version: 0, phase: "over" }),
      receive(html) {
        rememberLateWords(url, new DOMParser().parseFromString(html, "text/html").getElementById("late"));
        show();
      },
      report() {},
    });
    queue.send();
    show();
    notice.querySelector("button").addEventListener("click", () => {
      storage.remove(`late:${url}`);
      row.hidden = notice.hidden = true;
    });
  }
}
