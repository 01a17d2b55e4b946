// Gets a pupil's unanswered requests to the server after their page has gone: at a hand-over, or
// from any later pupil's page or sign-in page. puzzles/accounts/unsent_work.py is the other end.
//
// A round's moves need nothing more than their queue. For any other request that stores work:
//
//   keep(key, url, values);   // before the first try at sending it
//   forget(key);              // once the server has answered it
//
// Kept requests are posted in the order kept, and may arrive twice. When some of the present
// pupil's own have been delivered, `document` hears "unsent-work:delivered".
import { cookie, storage } from "../core/device.js";
import { FINAL_STATUSES, MAX_IN_A_REQUEST, storedMoves } from "../core/queue.js";
import { jitter, request } from "../core/request.js";

const RETRY_MS = 3000;
const TIME_OUT_MS = 6000;

const page = document.getElementById("pupil")?.dataset;
const storedAs = (prefix) => storage.names().filter((name) => name.startsWith(prefix));
const byTime = (a, b) => a.time - b.time;
let lastTime = 0;
let retry;

export function keep(key, url, values) {
  lastTime = Math.max(Date.now(), lastTime + 1);
  storage.set(`leftover:${page.tag}:${key}`, { owner: page.tag, url, values, time: lastTime });
}

export function forget(key) {
  storage.remove(`leftover:${page.tag}:${key}`);
}

/** Work that the server has refused for good is dropped, and its pupil's next page says so. */
export function noteRefusal(owner = page?.tag) {
  if (owner) storage.set(`refused:${owner}`, true);
}

/** Whether any of the present pupil's work was refused since this was last asked. */
export function takeRefusal() {
  const wasRefused = storage.get(`refused:${page.tag}`);
  storage.remove(`refused:${page.tag}`);
  return Boolean(wasRefused);
}

/** Each has an `owner`, a `url` and `values` to post, and the `names` that it is stored under. */
function keptRequests() {
  const kept = storedAs("leftover:").map((name) => ({ ...storage.get(name), names: [name] }));
  return kept.sort(byTime);
}

/** The present pupil's, as this page opened. It was made without them, even if they have arrived since. */
export const keptByEarlierPages = keptRequests().filter(({ owner }) => owner === page?.tag);

function moveRequests() {
  const rounds = new Map();
  for (const each of storedMoves().sort((a, b) => byTime(a.move, b.move))) {
    const round = [each.url, each.owner, each.attempt].join();
    rounds.set(round, [...(rounds.get(round) ?? []), each]);
  }
  return [...rounds.values()].flatMap((moves) => {
    const { url, owner, attempt } = moves[0];
    const requests = [];
    while (moves.length) {
      const some = moves.splice(0, MAX_IN_A_REQUEST);
      const values = { owner, attempt, moves: JSON.stringify(some.map(({ move }) => move)) };
      requests.push({ owner, url, values, names: some.map(({ name }) => name) });
    }
    return requests;
  });
}

// A guest's moves have no token, and wait for their own page.
const waiting = () => [...keptRequests(), ...moveRequests()].filter(({ owner }) => storage.get(`token:${owner}`));

/** A shared tablet keeps a token only for as long as it has a use for it. */
function dropSpareTokens() {
  const needed = [cookie("pupil"), ...waiting().map(({ owner }) => owner)].map((owner) => `token:${owner}`);
  storedAs("token:").filter((name) => !needed.includes(name)).forEach(storage.remove);
}

/** Tries each request once, and goes on trying those that fail for as long as the page is open. */
export async function deliver(requests = waiting()) {
  clearTimeout(retry);
  // One pupil's failure holds back their later work, to keep its order, but nobody else's.
  const heldUp = new Set();
  for (const { owner, url, values, names } of requests) {
    const token = storage.get(`token:${owner}`);
    if (!token || heldUp.has(owner)) continue;
    const headers = { "Letterloft-Leftover": token, "Letterloft-Pupil": owner };
    const { status, refused } = await request("POST", url, { values, headers, timeout: TIME_OUT_MS });
    const isFinal = refused && FINAL_STATUSES.has(status);
    if (isFinal) noteRefusal(owner);
    if (status === 204 || isFinal) names.forEach(storage.remove);
    else heldUp.add(owner);
  }
  dropSpareTokens();
  if (heldUp.size) retry = setTimeout(() => deliver(waiting().filter(({ owner }) => heldUp.has(owner))), jitter(RETRY_MS));
  if (!heldUp.has(page?.tag) && requests.some(({ owner }) => owner === page?.tag)) {
    document.dispatchEvent(new Event("unsent-work:delivered"));
  }
}

if (page) storage.set(`token:${page.tag}`, page.token);
