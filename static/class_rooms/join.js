// Shows the Join button on a pupil's home page while their class has a room open.
import { jitter, request } from "../core/request.js";

const POLL_MS = 4000;
const TIME_OUT_MS = 6000;

const holder = document.getElementById("class-room");
const address = (root) => root.querySelector("[data-join]")?.getAttribute("href");

async function poll() {
  if ("signedOut" in document.documentElement.dataset) return;
  if (navigator.onLine && !document.hidden) {
    const { text } = await request("GET", holder.dataset.url, { timeout: TIME_OUT_MS });
    const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("join-room");
    // Replacing the same button would take the focus off it.
    if (fresh && address(fresh) !== address(holder)) holder.replaceChildren(fresh);
  }
  setTimeout(poll, jitter(POLL_MS));
}

setTimeout(poll, jitter(POLL_MS));
