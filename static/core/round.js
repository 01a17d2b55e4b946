// Keeps the page in step with the round on the server. A game supplies only its input.
import { Clock } from "./clock.js";
import { attempt, storage } from "./device.js";
import { animate, announce, celebrate, cue, showStatus } from "./feedback.js";
import { focusAfterSwap, loadAfreshOnReturn, replaceUnderFocus } from "./focus.js";
import { foundWords, wireFoundList } from "./found.js";
import { MoveQueue } from "./queue.js";
import { onResume } from "./resume.js";
import { describeMove, snapshot } from "./spoken.js";
import { gettext, ngettext } from "./text.js";
import { focusInput, focusNewBoard, mayTakeFocus } from "./typing.js";
import { fitAboveKeyboard, showBoard } from "./viewport.js";

const PHASES = ["ready", "playing", "over"];
// The server's allowance for a word in flight, and a little more.
const CLOSES_AFTER_MS = 2100;
// A slow double tap, which a browser reports as two single ones.
const SECOND_TAP_MS = 800;
const SLOW_REPLY_MS = 1000;
const GONE = "gone-puzzle";

const byId = (id) => document.getElementById(id);
// This empties the template, so a second call adds nothing.
const loadEndingFiles = () => document.head.append(byId("ending-head")?.content ?? "");

export class Round {
  #mounted;
  #inputMounted;
  #troubled = false;
  #lastHintClick;
  #endingFocused;

  /** `mountBoard(round, signal, previous)` wires up the input, and returns `{ refresh, clear }` and perhaps `news`. */
  constructor(mountBoard) {
    this.mountBoard = mountBoard;
    const { owner, attempt: number } = byId("move").elements;
    this.identity = { owner: owner.value, attempt: number.value };
    this.url = byId("move").action;
    // Moves may be waiting from before the player logged in.
    this.names = [owner.value, this.root.dataset.formerOwner].map((tag) => `${this.url}:${tag}:${number.value}`);
    this.queue = new MoveQueue(this);
    // A browser that refuses storage may refuse this too.
    this.otherTabs = attempt(() => new BroadcastChannel(this.names[0]));
    this.otherTabs?.addEventListener("message", ({ data: version }) => version > this.version && this.queue.sync());

    fitAboveKeyboard();
    loadAfreshOnReturn();
    onResume(() => this.queue.sync());
    // For a script that has heard of a change, such as a teammate's word.
    document.addEventListener("round:changed", () => this.queue.sync());
    // For one that has had the round started, and brings its first screen, as a room's does.
    document.addEventListener("round:opened", ({ detail }) => this.#open(detail));
    document.addEventListener("submit", (event) => this.#takeOverForm(event));
    document.addEventListener("click", (event) => this.#ignoreSecondTap(event));
    // The page's scripts may have taken seconds to arrive, and the clock ran meanwhile.
    this.#mount(performance.getEntriesByType("navigation")[0]?.responseStart);
    if (this.phase === "playing" && document.activeElement === document.body) focusNewBoard(this);
    this.#tellIfReplaced();
    this.queue.send();
  }

  get root() {
    return byId("round");
  }

  get version() {
    return Number(this.root.dataset.version);
  }

  get phase() {
    return this.root.dataset.phase;
  }

  get accepting() {
    return this.phase === "playing" && !("timeUp" in this.root.dataset);
  }

  /** What a word of so many points will add, as the player should read it. */
  worth(points) {
    return byId("overtime")?.hidden === false ? `✓ ${gettext("overtime")}` : `+${points}`;
  }

  /** Whether a word is found or revealed, or is on its way to the server. */
  holds(word) {
    if (document.querySelector("[data-revealed]")?.dataset.revealed.split(" ").includes(word)) return true;
    return foundWords().includes(word) || this.queue.waiting.some((move) => move.word === word);
  }

  /** `expected` is the points that the read-out promised, so the cheer need not wait. */
  submit(move, expected = 0) {
    this.queue.add({ ...move, in_time: this.clock?.running ?? true }).cheered = expected > 0;
    if (expected) cue("word");
    if (move.word) this.say(`${move.word.toUpperCase()} ${expected ? this.worth(expected) : "…"}`);
    this.#pinAddress();
  }

  say(text) {
    const line = document.createElement("p");
    line.append(Object.assign(document.createElement("span"), { textContent: text }));
    byId("message")?.replaceChildren(line);
  }

  // What the queue asks of its page

  fields() {
    return { ...this.identity, version: this.version, phase: this.phase };
  }

  receive(html, answered) {
    loadEndingFiles();
    const holder = document.createElement("template");
    holder.innerHTML = html;
    const reply = holder.content.getElementById("reply");
    const before = { ...snapshot(), phase: this.phase };

    // Logging in elsewhere can put the account's round in the place of this one.
    const { round } = reply.dataset;
    if (round && round !== (this.root.dataset.round ||= round)) this.#reopen();

    this.#catchUp(holder, reply.dataset);
    const verdicts = answered.map((move) => [reply.querySelector(`[data-key="${move.key}"]`), move]);
    // Only the last stays in view. An accepted word also shows in the list, so refusals go last.
    const refused = ([line]) => line?.dataset.verdict !== "accepted";
    verdicts.sort((a, b) => refused(a) - refused(b)).forEach((verdict) => this.#showVerdict(...verdict));
    this.#showProgress(before, answered);
    this.board?.refresh();
    const spoken = verdicts.map(([line]) => line?.firstElementChild.textContent.trim()).filter(Boolean);
    const news = describeMove(spoken, before, this.board?.news?.());
    // The focus would cut it short, on its way to the ending's heading.
    if (this.#endingFocused) this.#endingFocused.then(() => announce(news));
    else announce(news);
    htmx.trigger(document.body, "round:replied");
    if (answered.length) this.otherTabs?.postMessage(this.version);
  }

  report(trouble) {
    const waiting = this.queue.waiting.length;
    const kept = waiting ? ` ${ngettext("%(count)s move waiting.", "%(count)s moves waiting.", waiting)}` : "";
    if (!trouble) {
      if (this.#troubled) showStatus("");
    } else if (trouble.final && trouble.status === 404) {
      this.#openAgain();
    } else if (trouble.final) {
      showStatus(trouble.text || gettext("The server refused that."), { briefly: true });
      this.board?.refresh();
    } else if (trouble.status === 403 && this.root.dataset.loginUrl) {
      const href = `${this.root.dataset.loginUrl}?next=${encodeURIComponent(location.pathname)}`;
      showStatus(trouble.text + kept, { link: { text: gettext("Log in"), href } });
    } else if (trouble.failures > 1) {
      showStatus((trouble.text || (navigator.onLine ? gettext("Reconnecting…") : gettext("Offline."))) + kept);
    }
    this.#troubled = trouble && !trouble.final;
  }

  /** The puzzle is gone. Its address leads to the one in its place, or says why there is none. */
  #openAgain() {
    storage.set(GONE, this.url);
    this.#reopen();
  }

  /** A round in a frame has no address but the frame's. */
  #reopen() {
    const { address } = this.root.dataset;
    if (address) location.replace(address);
    else location.reload();
  }

  #tellIfReplaced() {
    const gone = storage.get(GONE);
    storage.remove(GONE);
    if (gone && gone !== this.url) showStatus(gettext("That puzzle was replaced, so here is the new one."), { briefly: true });
  }

  // Applying a reply

  #catchUp(holder, { phase, version, left }) {
    const step = PHASES.indexOf(phase) - PHASES.indexOf(this.phase);
    const whole = holder.content.getElementById("round");
    // A slow reply must not undo what a quicker one has shown.
    if (step < 0 || Number(version) < this.version) return;
    if (step === 0 && whole) {
      if (Number(version) > this.version) this.queue.sync();
      return;
    }

    // Each new word is one version, and an overlapping reply may have brought some of them.
    const words = [...(holder.content.getElementById("new-words")?.children ?? [])];
    words.slice(0, words.length - (version - this.version)).forEach((word) => word.remove());
    const hadFocus = document.activeElement !== document.body;
    if (whole && phase === "playing") replaceUnderFocus(this.root);
    htmx.swap(this.root, holder.innerHTML, { swapStyle: "none", settleDelay: 0 });
    this.root.dataset.version = version;
    if (whole) {
      this.#mount();
      scrollTo(0, 0);
      if (this.phase === "playing") focusNewBoard(this);
      else if (mayTakeFocus()) this.#endingFocused = focusAfterSwap(this.root, () => byId("outcome")?.focus({ preventScroll: true }));
    } else {
      if (holder.content.getElementById("frame")) this.#mountInput();
      this.arrangeWords?.();
      if (left) this.clock?.set(Number(left));
      if (hadFocus && document.activeElement === document.body) focusInput({ quietly: true });
    }
  }

  #open({ html, left }) {
    if (this.phase !== "ready") return;
    const form = this.root.removeChild(byId("move"));
    replaceUnderFocus(this.root);
    this.root.replaceChildren(form);
    this.root.insertAdjacentHTML("beforeend", html);
    Object.assign(this.root.dataset, { phase: "playing", left });
    htmx.process(this.root);
    this.#mount(performance.now(), { checkTime: false });
    scrollTo(0, 0);
    focusNewBoard(this);
  }

  #showVerdict(line, move) {
    if (!line?.textContent.trim()) return;
    const { verdict, flair } = line.dataset;
    byId("message")?.replaceChildren(line);
    htmx.process(line);
    animate(line, verdict === "accepted" ? "pop" : "shake");
    if (verdict !== "accepted") cue("refused");
    else if (flair && !["bonus", "revealed"].includes(flair)) celebrate();
    else if (!move.cheered) cue("word");
  }

  #showProgress(before, answered) {
    if (before.phase === "playing" && document.querySelector(".outcome[data-won]")) celebrate();
    const now = byId("progress")?.dataset;
    if (now && "won" in now && !("won" in before)) htmx.trigger(document.body, "won");
    if (!now || before.points === undefined || !answered.length) return;
    if (now.points !== before.points) animate(document.querySelector(".score b"), "pop");
    if ("won" in now && !("won" in before)) celebrate();
    else if (now.rank && now.rank !== before.rank) animate(document.querySelector(".standing strong"), "pop", { duration: 500 });
  }

  // Wiring

  #mount(receivedAt, { checkTime = true } = {}) {
    this.#mounted?.abort();
    this.#inputMounted?.abort();
    this.#mounted = new AbortController();
    const { signal } = this.#mounted;
    this.board = this.clock = this.arrangeWords = undefined;
    if (this.version) this.#pinAddress();
    if (this.phase !== "playing") return;

    requestAnimationFrame(showBoard);
    this.arrangeWords = wireFoundList(signal);
    this.#mountInput();
    if (!byId("clock")) return;
    this.#startClock(signal, receivedAt);
    // The round itself may have been slow on its way here. A small reply gives a truer time.
    if (checkTime) this.queue.sync();
  }

  /** Again whenever the board is sent anew. The new input may carry on from the one before it. */
  #mountInput() {
    this.#inputMounted?.abort();
    this.#inputMounted = new AbortController();
    this.board = this.mountBoard(this, this.#inputMounted.signal, this.board);
  }

  #startClock(signal, receivedAt) {
    const overtime = "overtime" in this.root.dataset;
    const askIfClosed = () => {
      if (signal.aborted) return;
      this.queue.sync();
      setTimeout(askIfClosed, 1000);
    };
    const onTimeUp = () => {
      if (overtime) {
        byId("overtime").hidden = false;
        announce(gettext("Your score stands. Play on, or finish to see the answers."));
        return;
      }
      this.root.dataset.timeUp = "";
      this.board.clear();
      setTimeout(askIfClosed, CLOSES_AFTER_MS);
    };
    this.clock = new Clock(byId("clock"), { label: overtime ? gettext("Overtime") : gettext("Time!"), onTimeUp, signal });
    this.clock.set(Number(this.root.dataset.left), receivedAt);
  }

  /** Once play begins, a reload after midnight must bring back this daily, not the next. */
  #pinAddress() {
    const { address } = this.root.dataset;
    if (address && location.pathname !== address) history.replaceState(null, "", address + location.search);
  }

  /** By the second tap, a reply may have pointed a button that costs points at the next word. */
  #ignoreSecondTap(event) {
    const button = event.target.closest("[data-once]");
    if (!button) return;
    const isRepeat = button.id === this.#lastHintClick?.id && event.timeStamp - this.#lastHintClick.at < SECOND_TAP_MS;
    if (event.detail > 1 || isRepeat) event.preventDefault();
    else this.#lastHintClick = { id: button.id, at: event.timeStamp };
  }

  #takeOverForm(event) {
    if (event.target.id !== "move") return;
    event.preventDefault();
    loadEndingFiles();
    // The ending takes the dialog away. Closed now, it would have a screen reader name Finish again.
    const dialog = event.submitter.closest("dialog");
    setTimeout(() => dialog?.close(), event.submitter.value === "end" ? SLOW_REPLY_MS : 0);
    this.submit({ kind: event.submitter.value, at: new FormData(event.target).get("at") ?? "" });
    // A button that costs points gives up the focus, or the next Space or Enter would pay again.
    if (event.submitter.matches("[data-once]:focus")) focusInput({ quietly: true });
  }
}
