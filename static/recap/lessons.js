// Draws a lesson's word on the lesson's own small grid. A second tap opens its definition.
import { announce } from "../core/feedback.js";
import { gettext } from "../core/text.js";

function draw(link) {
  const lesson = link.closest(".lesson");
  lesson.querySelector("[aria-current]").removeAttribute("aria-current");
  link.ariaCurrent = "true";
  const { path, places } = link.dataset;
  const [x, y] = path.split(/[ ,]/);
  lesson.querySelector("polyline").setAttribute("points", path);
  lesson.querySelector("circle").setAttribute("cx", x);
  lesson.querySelector("circle").setAttribute("cy", y);
  lesson.querySelector("svg").ariaLabel = `${gettext("The path of %(word)s", { word: link.textContent })}: ${places}`;
  announce(gettext("%(word)s: %(places)s. Press again for its definition.", { word: link.textContent, places }));
}

// Capturing, to come before the sheet opens.
document.addEventListener(
  "click",
  (event) => {
    const link = event.target.closest("a[data-path]:not([aria-current])");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    draw(link);
  },
  { capture: true },
);
