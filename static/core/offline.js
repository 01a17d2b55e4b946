// The offline page stands at the address of the page that failed, and goes there once it can.

const RETRY_MS = 2000;

async function retry() {
  const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (reply && reply.status < 500) location.reload();
  else setTimeout(retry, RETRY_MS * (0.5 + Math.random()));
}

// At its own address there is no page to go back to.
if (location.pathname !== document.querySelector("[data-offline]").dataset.offline) setTimeout(retry, RETRY_MS / 2);
