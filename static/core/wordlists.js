// A list of linked words is one stop for Tab, and the arrows move within it.

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

const linksBeside = (element) =>
  element.matches(".word-list a") ? [...element.closest(".word-list").querySelectorAll("a")] : [];

export function wireWordLists() {
  // Done as the focus arrives, so that it holds for lists and words that are swapped in later.
  document.addEventListener("focusin", ({ target }) => {
    for (const link of linksBeside(target)) link.tabIndex = link === target ? 0 : -1;
  });
  document.addEventListener("keydown", (event) => {
    const links = linksBeside(event.target);
    if (!links.length || !(event.key in STEPS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = links.indexOf(event.target) + STEPS[event.key];
    links[Math.max(0, Math.min(index, links.length - 1))].focus();
  });
}
