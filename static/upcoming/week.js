// Shows the week's dailies, one request at a time, since each may have to be dealt.
const showAll = document.getElementById("show-all");
const problem = document.getElementById("problem");
// Today's is left hidden, so that the editor can still play it for a place.
const wanted = "past" in document.getElementById("week").dataset ? "past" : "coming";
const hidden = (when) => [...document.querySelectorAll(when ? `form[data-when="${when}"]` : "form[data-when]")];
let stopped = false;

async function show(forms, button) {
  button.disabled = true;
  stopped = false;
  for (const form of forms.sort((one, other) => ("slow" in one.dataset) - ("slow" in other.dataset))) {
    if (stopped) break;
    // The listener below reports a failure.
    if (form.isConnected) await htmx.ajax("POST", form.action, { source: form }).catch(() => {});
  }
  button.disabled = false;
  showAll.hidden = !hidden(wanted).length;
}

showAll.hidden = !hidden(wanted).length;
showAll.addEventListener("click", () => show(hidden(wanted), showAll));

// One request that dealt a whole week would show no progress, and a proxy might give up on it.
document.getElementById("zip")?.addEventListener("submit", async (event) => {
  if (!hidden().length) return;
  event.preventDefault();
  await show(hidden(), event.target.querySelector("button"));
  if (!stopped) event.target.submit();
});

document.addEventListener("htmx:afterRequest", ({ detail: { successful, xhr } }) => {
  // The session has ended, and htmx is on its way to the login page.
  const leaving = Boolean(xhr.getResponseHeader("HX-Redirect"));
  stopped = leaving || !successful;
  problem.hidden = successful || leaving;
  if (problem.hidden) return;
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  problem.textContent = explained ? xhr.responseText : problem.dataset.failed;
  problem.scrollIntoView({ block: "nearest" });
});
