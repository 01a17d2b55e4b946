// Has htmx make a request for the move queue or the read-out, which decide what to do with its reply.

/** A delay give or take a quarter, so that pages which failed together do not come back together. */
export const jitter = (delay) => delay * (0.75 + Math.random() / 2);

/** Resolves to `{ status, text, refused }`, with a status of 0 if there was no reply. Never rejects. */
export function request(method, url, { values, headers, signal, timeout }) {
  // htmx allows an element one request at a time, so each request has its own.
  const source = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  // The page would tell the player of each failure, and these are tried again.
  source.addEventListener("htmx:afterRequest", (event) => event.stopPropagation());

  return new Promise((resolve) => {
    source.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
      xhr.timeout = timeout;
      // htmx would log each of these as an error.
      xhr.onabort = xhr.onerror = xhr.ontimeout = null;
      signal?.addEventListener("abort", () => xhr.abort());
      xhr.addEventListener("loadend", () => {
        source.remove();
        const refused = xhr.getResponseHeader("Letterloft-Refusal") !== null;
        resolve({ status: xhr.status, text: xhr.responseText, refused });
      });
    });
    // Replies can overtake each other, so the caller says if and when one is swapped in.
    htmx.ajax(method, url, { source, values, headers, handler() {} });
  });
}
