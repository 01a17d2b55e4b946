// A word can stand in its own row and among another's inflections. Its boxes move together.

const tickAll = document.querySelector("[data-tick-all]");
const form = tickAll.form;

function tick(word, checked) {
  for (const box of form.querySelectorAll(`[name=words][value="${word}"]`)) box.checked = checked;
}

tickAll.hidden = false;
form.addEventListener("change", ({ target }) => {
  if (target.name === "words") tick(target.value, target.checked);
  if (target === tickAll) {
    for (const box of form.querySelectorAll("th [name=words]")) tick(box.value, tickAll.checked);
  }
});
