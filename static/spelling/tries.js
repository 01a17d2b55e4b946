// Sends a page's tries one at a time and in order. If the page goes first, unsent-work.js sends them.
import { forget, keep, keptByEarlierPages, noteRefusal } from "../classes/unsent-work.js";
import { FINAL_STATUSES, newKey } from "../core/queue.js";
import { jitter, request } from "../core/request.js";

const RETRY_MS = 1500;
const TIME_OUT_MS = 6000;

export class TryQueue {
  #sending = false;
  #timer;
  // A teacher's tries are not stored, so each request repeats those before it.
  #earlier = [];
  #openedAt = Date.now();

  /** `page` supplies `onReply(sent, reply)`, `onRefusal(text)` and `onFailure()`. */
  constructor(exercise, page) {
    Object.assign(this, { exercise, page });
    this.waiting = keptByEarlierPages.filter(({ url }) => url === exercise.url).map(({ values }) => values);
    addEventListener("online", () => this.send());
  }

  add(fields) {
    const { url, attempt, now, isPreview } = this.exercise;
    // A tablet's clock may be days out, but it can tell how much time has passed.
    const sent = { ...fields, attempt, key: newKey(), made_at: now + (Date.now() - this.#openedAt) / 1000 };
    if (!isPreview) keep(sent.key, url, sent);
    this.waiting.push(sent);
    this.send();
    return sent;
  }

  async send() {
    const [sent] = this.waiting;
    if (!sent || this.#sending) return;
    clearTimeout(this.#timer);
    this.#sending = true;
    const values = { ...sent, earlier: this.#earlier };
    const { status, text, refused } = await request("POST", this.exercise.url, { values, timeout: TIME_OUT_MS });
    this.#sending = false;

    // A proxy or a Wi-Fi login page may answer with any status, and must cost no try.
    const reply = new DOMParser().parseFromString(text, "text/html").getElementById("reply");
    if (!reply && !(refused && FINAL_STATUSES.has(status))) {
      this.#timer = setTimeout(() => this.send(), jitter(RETRY_MS));
      return this.page.onFailure();
    }
    this.waiting.shift();
    if (!this.exercise.isPreview) forget(sent.key);
    else if (reply) this.#earlier.push(new URLSearchParams(sent).toString());
    this.send();
    if (!reply) noteRefusal();
    if (!reply) this.page.onRefusal(text);
    else if (sent.attempt === this.exercise.attempt) this.page.onReply(sent, reply);
  }
}
