// A phone's keyboard covers the page without making it shorter, so play.css is told what is left.

// With less height than this, the board needs the room of everything else.
const ROOMY_PX = 560;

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
