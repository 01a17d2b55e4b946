// Asks for this address again as the reader, and becomes the page that comes back.
import { headers } from "./reader.js";

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

async function load(wait) {
  const html = await fetch(location.href, { headers }).then((reply) => reply.text()).catch(() => "");
  if (!/id="(round|refusal)"/.test(html)) {
    const status = document.getElementById("loading");
    status.textContent = status.dataset.failed;
    // Every open copy of a newspaper's page does this, so a server that is down must hear less and less.
    await new Promise((resolve) => {
      setTimeout(resolve, wait * (1 + Math.random()));
      addEventListener("online", resolve, { once: true });
    });
    return load(Math.min(wait * 2, LONGEST_WAIT_MS));
  }
  // Unlike a swap, this loads the page's styles and scripts in order, as a visit to it would.
  document.open();
  document.write(html);
  document.close();
}

load(FIRST_WAIT_MS);
