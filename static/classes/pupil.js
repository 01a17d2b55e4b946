// On each page of a signed-in pupil: the hand-over, and signing out when the tablet lies idle.
//
// A page belongs to its pupil only while the `pupil` cookie holds their tag. Deleting the cookie
// signs them out at once, in every tab, with or without a connection.
import { cookie, deleteCookie, storage } from "../core/device.js";
import { showStatus } from "../core/feedback.js";
import { jitter, request } from "../core/request.js";
import { gettext } from "../core/text.js";
// Imported first, so that every request of the page's carries a CSRF token.
import "../core/site.js";
import { deliver, takeRefusal } from "./unsent-work.js";

const WARNING_MS = 60_000;
const TELL_SERVER_EVERY_MS = 60_000;
const RETRY_MS = 2000;
const TIME_OUT_MS = 6000;
const TOUCHED_AT = "pupil-touched-at";

const byId = (id) => document.getElementById(id);
const root = document.documentElement;
const { tag, idleSeconds, homeUrl, stillHereUrl } = byId("pupil").dataset;
let touchedAt = Date.now();
let toldServerAt = Date.now();

const hasLeft = () => "signedOut" in root.dataset;

function check() {
  if (hasLeft()) return;
  // A touch in another tab counts too.
  const left = idleSeconds * 1000 - (Date.now() - Math.max(touchedAt, storage.get(TOUCHED_AT)));
  if (cookie("pupil") !== tag || left <= 0) signOut();
  else if (left <= WARNING_MS && !byId("still-there").open) byId("still-there").showModal();
}

function touch(event) {
  // A sleeping tablet runs no timer, and the tap that wakes it may be someone else's.
  check();
  if (hasLeft()) return event.stopImmediatePropagation();
  storage.set(TOUCHED_AT, (touchedAt = Date.now()));
  if (touchedAt - toldServerAt > TELL_SERVER_EVERY_MS) tellServer();
}

/** If the sign-in has ended meanwhile, the reply takes the cookie away. */
function tellServer() {
  toldServerAt = Date.now();
  if (navigator.onLine) request("POST", stillHereUrl, { timeout: TIME_OUT_MS });
}

async function signOut() {
  if (hasLeft()) return;
  if (cookie("pupil") === tag) deleteCookie("pupil");
  root.dataset.signedOut = "";
  document.title = byId("signed-out-title").textContent;
  window.speechSynthesis?.cancel();
  document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
  byId("signed-out").showModal();
  document.dispatchEvent(new Event("pupil:signed-out"));

  // The page stays until the server answers, or the browser would show an error in its place.
  while (!(await request("HEAD", homeUrl, { timeout: TIME_OUT_MS }).then(({ status }) => status && status < 500))) {
    byId("unsent-work").textContent ||= byId("unsent-work").dataset.text;
    await new Promise((resolve) => setTimeout(resolve, jitter(RETRY_MS)));
  }
  await deliver();
  location.replace(homeUrl);
}

document.body.append(byId("pupil-dialogs").content);
storage.set(TOUCHED_AT, touchedAt);

byId("pupil").addEventListener("submit", (event) => {
  event.preventDefault();
  signOut();
});
for (const name of ["pointerdown", "keydown", "input", "click"]) addEventListener(name, touch, { capture: true });
setInterval(check, 1000);
document.addEventListener("visibilitychange", check);

// A browser may keep the page whole for Back, and paint it before any script runs again.
addEventListener("pagehide", () => (root.dataset.putAway = ""));
addEventListener("pageshow", ({ persisted }) => (persisted ? location.reload() : check()));

document.addEventListener("htmx:configRequest", ({ detail: { headers } }) => (headers["Letterloft-Pupil"] ??= tag));

// The offline page has no name on it and no way to sign out, so this page stays instead.
document.addEventListener("click", (event) => {
  if (navigator.onLine || event.defaultPrevented || !event.target.closest("a[href]:not([href^='#'])")) return;
  event.preventDefault();
  showStatus(gettext("No internet just now. Your work is safe."), { briefly: true });
});

// The home page was made without the work that has just arrived.
let isStale = false;
if (document.querySelector("[data-pupil-home]")) {
  document.addEventListener("unsent-work:delivered", () => {
    isStale = true;
    if (!hasLeft()) location.reload();
  });
}
deliver().then(() => {
  if (!isStale && !hasLeft() && takeRefusal()) showStatus(gettext("Some of your work could not be saved. Tell your teacher."));
});
