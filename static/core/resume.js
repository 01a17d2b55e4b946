// A page can come back into view long after it was made: next morning, or by the Back button.

export function onResume(callback) {
  document.addEventListener("visibilitychange", () => document.hidden || callback());
  addEventListener("pageshow", ({ persisted }) => persisted && callback());
}

/** A page's text, without the notices that are shown only once, or a countdown. */
function wording(page) {
  const parts = page.querySelectorAll("main > .page > :not(.notice)");
  return Array.from(parts, (part) => part.textContent.replace(part.querySelector("[data-ticking]")?.textContent ?? "", "")).join();
}

/** Reloads a page that is about today, and so is marked `data-today`, once it is out of date. */
export function keepFresh() {
  if (!document.querySelector("main > .page [data-today]")) return;
  const shown = wording(document);

  // Asked first, so that a page which is current, or has no connection, stays as it is.
  async function check() {
    const html = await fetch(location.href).then((reply) => (reply.status < 500 ? reply.text() : ""), () => "");
    const current = wording(new DOMParser().parseFromString(html, "text/html"));
    if (current && current !== shown) location.reload();
  }

  onResume(check);
  addEventListener("online", check);
}
