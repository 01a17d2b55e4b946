// Shows every coming daily, one request at a time, since each may have to be dealt.
const showAll = document.getElementById("show-all");
const nextHidden = () => document.querySelector("form[data-ahead]");
let leaving = false;

showAll.hidden = !nextHidden();
showAll.addEventListener("click", async () => {
  showAll.disabled = true;
  for (const form of document.querySelectorAll("form[data-ahead]")) {
    if (leaving) break;
    // The listener below reports a failure.
    await htmx.ajax("POST", form.action, { source: form }).catch(() => {});
  }
  showAll.disabled = false;
  showAll.hidden = !nextHidden();
});

document.addEventListener("htmx:afterRequest", ({ detail: { successful, target, xhr } }) => {
  // The session has ended, and htmx is on its way to the login page.
  leaving = Boolean(xhr.getResponseHeader("HX-Redirect"));
  if (successful || leaving) return;
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  target.querySelector(".note").textContent = explained ? xhr.responseText : "That didn’t go through.";
});
