// Spell it: asks each word in turn, with no page load, since an iPad would then fall silent.
import { announce, cue, showStatus } from "../core/feedback.js";
import { loadAfreshOnReturn, setHidden } from "../core/focus.js";
import { sentence, spell } from "../core/spoken.js";
import { gettext } from "../core/text.js";
import { Prompt } from "./prompt.js";
import { TryQueue } from "./tries.js";
import { wireTyping } from "./typing.js";

const DOUBLE_TAP_MS = 500;
// With no verdict by now, the pupil compares the two spellings and goes on.
const VERDICT_MS = 3000;

const byId = (id) => document.getElementById(id);
const exercise = JSON.parse(byId("exercise").textContent);
const { questions, isTest } = exercise;
const box = byId("answer");
const prompt = new Prompt(exercise);
const queue = new TryQueue(exercise, { onReply, onRefusal, onFailure: showUnchecked });

let panel = "ready";
let current;
// The practice try whose verdict the pupil is waiting for, or looking at.
let awaited;
let verdictTimer;
let pauseTimer;

const isUnanswered = ({ word }) => queue.waiting.some((sent) => sent.word === word && sent.attempt === exercise.attempt);
const isOpen = (question) => !question.done && !isUnanswered(question);
const isPaused = () => byId("go-on").getAttribute("aria-disabled") === "true";

function show(name) {
  panel = name;
  for (const each of document.querySelectorAll("[data-panel]")) setHidden(each, each.id !== name);
  if (name === "judged") return;
  const behind = questions.filter((question) => !isOpen(question)).length;
  byId("progress").value = behind;
  byId("place").textContent = name === "asking" ? gettext("%(number)s of %(total)s", { number: behind + 1, total: questions.length }) : "";
}

/** One tap can put another button, or the next word, under a second tap. */
function pauseButtons() {
  const buttons = () => document.querySelectorAll("#go-on, .spell-help button, #ending a");
  buttons().forEach((button) => button.setAttribute("aria-disabled", "true"));
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => {
    buttons().forEach((button) => button.removeAttribute("aria-disabled"));
    if (panel === "judged") sayVerdict();
  }, DOUBLE_TAP_MS);
}

function askNext() {
  const again = current && isOpen(current);
  current = again ? current : questions.find(isOpen);
  awaited = undefined;
  if (!current) return finish();
  pauseButtons();
  box.value = byId("nudge").textContent = "";
  byId("verdict").replaceChildren();
  show("asking");
  box.focus();
  announce(sentence([byId("place").textContent, prompt.speaksOnEnter && gettext("Press Enter to hear the word.")], ". "));
  prompt.ask(current, { again });
}

function answer(typed) {
  if (awaited) return;
  const sent = queue.add({ word: current.word, signature: current.signature, typed, gave_up: !typed, shown: prompt.wasShown });
  prompt.stop();
  if (isTest) return askNext();
  awaited = sent;
  pauseButtons();
  verdictTimer = setTimeout(showUnchecked, VERDICT_MS);
}

function showVerdict(verdict) {
  clearTimeout(verdictTimer);
  byId("verdict").replaceChildren(verdict);
  byId("go-on").textContent = isOpen(current) ? gettext("Try again") : gettext("Next");
  show("judged");
  if (!isPaused()) sayVerdict();
}

/** Not during the pause, when a screen reader would call the button unavailable. */
function sayVerdict() {
  byId("go-on").focus();
  const [title, word, ...notes] = Array.from(byId("verdict").querySelectorAll("h2, p"), (each) => each.textContent.trim());
  announce([sentence([title, word], /[.!?]$/.test(title) ? " " : ": "), ...notes].join(" "));
}

function showUnchecked() {
  if (!awaited || panel !== "asking") return;
  const verdict = byId("unchecked").content.firstElementChild.cloneNode(true);
  verdict.querySelector("[data-typed]").textContent = awaited.typed;
  verdict.querySelector("[data-word]").textContent = current.text;
  if (!awaited.typed) verdict.querySelectorAll("[data-if-typed]").forEach((each) => each.remove());
  const spellings = Array.from(verdict.querySelectorAll("dt"), (term) => `${term.textContent} ${spell(term.nextElementSibling.textContent)}`);
  verdict.querySelector(".unseen").textContent = sentence(spellings, "; ");
  showVerdict(verdict);
}

function finish() {
  if (byId("ending")) {
    pauseButtons();
    show("finished");
    byId("ending-title").focus({ preventScroll: true });
    announce(byId("ending-score").textContent.trim());
    scrollTo(0, 0);
    cue("fanfare");
  } else if (queue.waiting.length) {
    if (panel === "sending") return;
    show("sending");
    byId("sending").firstElementChild.focus();
  } else {
    // The server has words that this page lacks, since the teacher has changed the list.
    location.reload();
  }
}

function onReply(sent, reply) {
  const left = Array.from(reply.querySelectorAll("[data-left]"), (each) => each.dataset.left);
  for (const question of questions) question.done ||= !left.includes(question.word);
  const [verdict, ending] = ["[data-verdict]", "#ending"].map((part) => reply.querySelector(part));
  if (ending) byId("finished").replaceChildren(ending);

  if (sent === awaited && verdict) {
    showVerdict(verdict);
    cue(verdict.dataset.verdict === "right" ? "word" : "refused");
  } else if (sent === awaited) {
    // The word was finished on another tablet, or taken off the list.
    clearTimeout(verdictTimer);
    askNext();
  } else if (panel === "ready" || panel === "sending") {
    offerStart();
  }
}

function onRefusal(text) {
  showStatus(text);
  if (!queue.waiting.length) location.reload();
}

/** A word that was answered offline may turn out to need another try. */
function offerStart() {
  if (!questions.some(isOpen)) return finish();
  const wasSending = panel === "sending";
  if (wasSending || !questions.every(isOpen)) byId("start").textContent = gettext("Carry on");
  show("ready");
  if (wasSending) byId("start").focus();
}

// Runs first, so that the buttons' own listeners never hear a second tap.
addEventListener(
  "click",
  (event) => {
    if (!event.target.closest("[aria-disabled=true]")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
// Nor may one that lands on nothing take the focus, and with it the keyboard.
addEventListener("mousedown", (event) => isPaused() && event.preventDefault());

for (const id of ["start", "go-on"]) byId(id).addEventListener("click", askNext);
byId("start-with-reader").addEventListener("click", () => {
  prompt.waitsToBeAsked = true;
  askNext();
});
byId("give-up").addEventListener("click", () => answer(""));
byId("asking").addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) return answer(box.value);
  if (prompt.speaksOnEnter) return byId("hear").click();
  if (!isPaused()) byId("nudge").textContent = gettext("Type the word first.");
  box.focus();
});
wireTyping({ form: byId("asking"), box, nudge: byId("nudge") });
document.addEventListener("pupil:signed-out", () => prompt.speaker.stop());

loadAfreshOnReturn();
offerStart();
queue.send();
await prompt.ready;
prompt.offer();
byId("start").disabled = false;
