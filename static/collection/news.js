// Tells of a milestone while its round is won but still open, since that may never have an ending.

import { afterTyping, showStatus } from "../core/feedback.js";
import { gettext } from "../core/text.js";

const panel = () => document.getElementById("earned-so-far");
const PAUSE = 4000;
const TOLD = "milestones-told";

function tell() {
  const news = panel()?.querySelector("[data-news-of]");
  if (!news) return;
  const name = (each) => `${news.dataset.newsOf}:${each.dataset.milestone}`;
  const all = [...news.querySelectorAll("[data-milestone]")];
  const told = history.state?.[TOLD] ?? [];
  const fresh = all.filter((each) => !told.includes(name(each)));
  if (!fresh.length) return;
  // Kept with the tab's history, so that a reload does not say it again.
  history.replaceState({ ...history.state, [TOLD]: all.map(name) }, "");
  const titles = fresh.map((each) => each.querySelector("b").textContent).join(", ");
  afterTyping(() => showStatus(gettext("New milestone: %(titles)s", { titles }), { briefly: true }));
}

// Any word after the win may earn one. To spare the server, ask only when the player pauses.
let timer;
document.body.addEventListener("htmx:oobAfterSwap", ({ detail }) => {
  if (detail.target.id !== "progress" || !document.querySelector("#progress[data-won]")) return;
  clearTimeout(timer);
  timer = setTimeout(() => panel() && htmx.trigger(panel(), "earned"), PAUSE);
});
document.body.addEventListener("htmx:afterSettle", tell);
tell();
