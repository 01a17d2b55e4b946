// Who is reading: a random token, sent as a header, since a frame may be refused every cookie.
import { storage } from "../core/device.js";

const NAME = "reader";
const TOKEN = /^[\w-]{43}$/;

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(43));
  return Array.from(bytes, (byte) => (byte % 16).toString(16)).join("");
}

// With no storage, the frame's history entry holds it, which at least outlasts the frame's own reloads.
const token = [storage.get(NAME), history.state?.token].find((each) => TOKEN.test(each)) ?? newToken();
storage.set(NAME, token);

export const isRemembered = storage.get(NAME) === token;

// The page around the frame, if its snippet names it. A shared result links to it.
const page = encodeURIComponent(new URLSearchParams(location.search).get("page") ?? "");

export const headers = {
  "Letterloft-Page": page,
  "Letterloft-Reader": token,
  "Letterloft-Zone": Intl.DateTimeFormat().resolvedOptions().timeZone ?? "",
};

/** Changes the frame's query string, and adds no step to the Back button of the page around it. */
export function setQuery(query) {
  const parts = [query.slice(1), page && `page=${page}`].filter(Boolean);
  history.replaceState({ token }, "", location.pathname + (parts.length ? `?${parts.join("&")}` : ""));
}

export function reloadWith(query) {
  setQuery(query);
  location.reload();
}
