// Asks for this address again as the reader, and becomes the page that comes back.
import { headers } from "./reader.js";

const RETRY_MS = 2000;

async function load() {
  const html = await fetch(location.href, { headers }).then((reply) => reply.text()).catch(() => "");
  if (!/id="(round|refusal)"/.test(html)) {
    const status = document.getElementById("loading");
    status.textContent = status.dataset.failed;
    setTimeout(load, RETRY_MS * (1 + Math.random()));
    return;
  }
  // Unlike a swap, this loads the page's styles and scripts in order, as a visit to it would.
  document.open();
  document.write(html);
  document.close();
}

load();
