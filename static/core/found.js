// The list of found words: its order, and unfolding it on a phone.
import { options } from "./device.js";
import { ngettext } from "./text.js";

const byId = (id) => document.getElementById(id);
const wordOf = (item) => item.querySelector("[data-found]")?.dataset.found ?? "";
const languageOf = (item) => (item.querySelector("[lang]") ?? document.documentElement).lang;

export const foundWords = () => Array.from(byId("found")?.children ?? [], wordOf);

export function wireFoundList(signal) {
  const [panel, sort, unfold] = ["words", "sort", "unfold"].map(byId);
  const wide = matchMedia("(width >= 56rem)");
  let alphabetical = options.get("alphabetical");

  function arrange() {
    const list = byId("found");
    const items = [...list.children];
    items.forEach((item, index) => (item.arrival ??= index));
    // Folded, the list shows the newest words whatever the order.
    const inView = wide.matches || "unfolded" in panel.dataset;
    const sorted = [...items].sort((a, b) =>
      alphabetical && inView ? wordOf(a).localeCompare(wordOf(b), languageOf(a)) : a.arrival - b.arrival,
    );
    if (sorted.some((item, index) => item !== items[index])) list.append(...sorted);
    if (inView && !alphabetical) list.scrollTop = list.scrollHeight;
    sort.ariaPressed = alphabetical;
    const counted = items.filter((item) => !("overtime" in item.dataset));
    byId("words-title").textContent = ngettext("%(count)s word", "%(count)s words", counted.length);
  }

  function setUnfolded(on) {
    if (on === "unfolded" in panel.dataset) return;
    panel.toggleAttribute("data-unfolded", on);
    unfold.ariaExpanded = on;
    arrange();
  }

  sort.addEventListener("click", () => {
    alphabetical = !alphabetical;
    options.set("alphabetical", alphabetical);
    arrange();
  });
  unfold.addEventListener("click", () => setUnfolded(!("unfolded" in panel.dataset)));
  // A word that the keyboard reaches must be in sight.
  panel.addEventListener("focusin", ({ target }) => {
    if (!wide.matches && target.matches("#found :focus-visible")) setUnfolded(true);
  });
  const foldIfOutside = ({ target }) => target.closest("#words, dialog") || setUnfolded(false);
  document.addEventListener("pointerdown", foldIfOutside, { signal });
  document.addEventListener("focusin", foldIfOutside, { signal });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setUnfolded(false), { signal });

  arrange();
  return arrange;
}
