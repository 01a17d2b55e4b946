// Keeps what an editor has typed or ticked on a day's page, whatever she presses, until it is saved.
const reminder = document.getElementById("unsaved");
const KEY = `unsaved ${reminder.dataset.day}`;
const fields = [...document.querySelectorAll(".review :is(input, textarea, select):not([type=hidden], :disabled)")];
const isBox = (field) => field.type === "checkbox";
const nameOf = (field) => (isBox(field) ? `${field.name} ${field.value}` : field.name);
const valueOf = (field) => (isBox(field) ? field.checked : field.value);
const savedValueOf = (field) => (isBox(field) ? field.defaultChecked : (field.defaultValue ?? ""));

const { edits = {}, sent = [] } = JSON.parse(sessionStorage.getItem(KEY)) ?? {};

function store(sending = []) {
  sessionStorage.setItem(KEY, JSON.stringify({ edits, sent: sending.map(nameOf) }));
  reminder.hidden = !fields.some((field) => field.form.id === "save" && nameOf(field) in edits);
}

// A form that was refused, or that she thought better of, stays filled in.
if (document.querySelector(".messagelist .success")) for (const name of sent) delete edits[name];
for (const field of fields.filter((each) => nameOf(each) in edits)) {
  field[isBox(field) ? "checked" : "value"] = edits[nameOf(field)];
}
store();

document.addEventListener("input", ({ target: field }) => {
  if (valueOf(field) === savedValueOf(field)) delete edits[nameOf(field)];
  else edits[nameOf(field)] = valueOf(field);
  store();
});
document.addEventListener("submit", ({ target }) => store(fields.filter((field) => field.form === target)));
