// The pages on which a pupil signs in. They also send what earlier pupils left on the tablet.
import { announce } from "../core/feedback.js";
import { gettext } from "../core/text.js";
// Imported first, so that every request of the page's carries a CSRF token.
import "../core/site.js";
import { deliver } from "./unsent-work.js";

function sendCard(form) {
  const secret = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (!secret) return location.replace(form.dataset.homeUrl);
  form.elements.secret.value = secret;
  form.submit();
  // The request is made by now, and a page that is kept for Back must not hold the secret.
  form.elements.secret.value = "";
}

function wirePictures(form) {
  const places = [...form.querySelectorAll("[data-place]")];
  const problem = document.getElementById("problem");
  let picked = [];

  function show(buttons) {
    picked = buttons;
    form.elements.pictures.value = picked.map((button) => button.dataset.picture).join(" ");
    places.forEach((place, index) => place.replaceChildren(picked[index]?.firstElementChild.cloneNode(true) ?? ""));
  }

  form.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("[data-picture], #undo");
    if (!button || picked.length === places.length) return;
    if (picked.includes(button)) return announce(gettext("You have picked that one."));
    // A quick refusal can come between the two halves of a double tap on the last picture.
    if (detail > 1 && !picked.length) return;
    problem.replaceChildren();
    show(button.id === "undo" ? picked.slice(0, -1) : [...picked, button]);
    // The picture is not named again, since classmates may be listening.
    announce(gettext("%(picked)s of %(all)s", { picked: picked.length, all: places.length }));
    if (picked.length === places.length) form.requestSubmit();
  });
  // On the document, and so after site.js has put any failure there.
  document.addEventListener("htmx:afterRequest", ({ target }) => {
    if (target !== form) return;
    show([]);
    announce(problem.textContent.trim());
  });
  addEventListener("pagehide", () => show([]));
}

const card = document.getElementById("card");
const pictures = document.getElementById("pictures");
if (card) sendCard(card);
else deliver();
if (pictures) wirePictures(pictures);

// A page that was kept for Back may be out of date, and has not ended the last pupil's sign-in.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
