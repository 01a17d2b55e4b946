// Shows the week's dailies, one request at a time, since each may have to be dealt.
const showAll = document.getElementById("show-all");
const problem = document.getElementById("problem");
// Today's is left hidden, so that the editor can still play it for a place.
const wanted = "past" in document.getElementById("week").dataset ? "past" : "coming";
const hidden = () => [...document.querySelectorAll(`form[data-when="${wanted}"]`)];
let stopped = false;

showAll.hidden = !hidden().length;
showAll.addEventListener("click", async () => {
  showAll.disabled = true;
  stopped = false;
  for (const form of hidden().sort((one, other) => ("slow" in one.dataset) - ("slow" in other.dataset))) {
    if (stopped) break;
    // The listener below reports a failure.
    if (form.isConnected) await htmx.ajax("POST", form.action, { source: form }).catch(() => {});
  }
  showAll.disabled = false;
  showAll.hidden = !hidden().length;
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
