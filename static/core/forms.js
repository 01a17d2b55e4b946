// Keeps a second tap from sending a form twice, on the site and in the admin.
// puzzles/accounts/repeats.py does the same on the server, for a repeat that gets past this.

// A page is not told when its form's answer is a download, or when the player gives up waiting.
const HOLD_MS = 10_000;
const DOWNLOAD_HOLD_MS = 1000;

const held = new Map();
let lastClickedForm;
let pageView = Math.random();

function release(form) {
  clearTimeout(held.get(form));
  held.delete(form);
  form.removeAttribute("aria-busy");
}

const releaseAll = () => [...held.keys()].forEach(release);

// Runs first, so that no other script hears of a repeat.
addEventListener(
  "submit",
  (event) => {
    if (!held.has(event.target) && !event.target.matches(".htmx-request")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// Runs last, and so leaves alone a form that a script has taken over, such as a round's moves.
addEventListener("submit", ({ target: form, defaultPrevented }) => {
  if (defaultPrevented || form.method !== "post") return;
  held.set(form, setTimeout(release, "download" in form.dataset ? DOWNLOAD_HOLD_MS : HOLD_MS, form));
  form.setAttribute("aria-busy", "true");
});

// A poll that sees the form's own change must not reload this page, in place of the form's answer.
addEventListener("htmx:beforeOnLoad", (event) => {
  if (held.size && event.detail.xhr.getResponseHeader("HX-Refresh")) event.preventDefault();
});

// A quick answer can put another form's button under the second tap.
addEventListener("click", (event) => {
  const form = event.target.closest?.("button, input[type=submit]")?.form;
  if (form && event.detail > 1 && form !== lastClickedForm) event.preventDefault();
  else lastClickedForm = form;
});

// To send a form again after going Back is meant, so the server must not take it for a repeat.
addEventListener("formdata", ({ target: form, formData }) => held.has(form) && formData.set("page_view", pageView), {
  capture: true,
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  pageView = Math.random();
  releaseAll();
});

// Some browsers do say that the player pressed Stop.
window.navigation?.addEventListener("navigateerror", releaseAll);
