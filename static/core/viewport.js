// Keeps play in view, above a phone's keyboard and in a zoomed window.

// With less height than this, the board needs the room of everything else.
const ROOMY_PX = 560;

/** The keyboard covers the page without making it shorter, so play.css is told what is left. */
export function fitAboveKeyboard() {
  const page = document.documentElement;
  function fit() {
    const { height, offsetTop, scale } = visualViewport;
    // Zooming in also shrinks what is seen, and must not change the layout.
    const typing = document.activeElement?.matches("#typing[inputmode=text]") && scale < 1.01;
    page.toggleAttribute("data-cramped", Boolean(typing) && height < ROOMY_PX);
    page.style.setProperty("--seen-height", typing ? `${height}px` : "");
    page.style.setProperty("--seen-top", typing ? `${offsetTop}px` : "");
  }
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fit);
  for (const type of ["focusin", "focusout"]) document.addEventListener(type, fit);
}

// As in play.css. A window at 400% zoom, or a phone with its text enlarged, shows a part of the round at a time.
const zoomed = matchMedia("(width < 35rem) and (height <= 20rem) and (orientation: landscape)");
const narrow = matchMedia("(width < 18rem) and (orientation: portrait)");

// scrollIntoView would also move the page around a frame.
function scrollToTopOf(element) {
  if (element && (zoomed.matches || narrow.matches)) scrollBy(0, element.getBoundingClientRect().top);
}

/** Brings the board, the letters and the verdict into view, where the round does not fit whole. */
export const showBoard = () => scrollToTopOf(document.querySelector(zoomed.matches ? "#round:has(> .entry)" : "#round > .entry"));

zoomed.addEventListener("change", showBoard);
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey && !document.querySelector("dialog[open]")) showBoard();
});
document.addEventListener("focusin", ({ target }) => target.matches("#clues h2") && scrollToTopOf(target.closest("#clues")));
