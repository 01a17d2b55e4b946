// Puts a word to the pupil: aloud, or else by showing it for a moment and covering it.
import { storage } from "../core/device.js";
import { announce } from "../core/feedback.js";
import { gettext } from "../core/text.js";
import { Speaker } from "./speech.js";

const GLIMPSE_MS = 2000;
const GLIMPSE_MS_A_LETTER = 200;

const byId = (id) => document.getElementById(id);

export class Prompt {
  #question;
  #timer;
  #wasSilent = false;
  // A screen reader talks as each word comes up, so the page keeps quiet until it is asked.
  waitsToBeAsked = false;

  constructor({ url, attempt, language, seesWords }) {
    this.seesWords = seesWords;
    this.speaker = new Speaker(language);
    this.ready = seesWords ? Promise.resolve() : this.speaker.ready;
    // Stored, so that a look at the word still counts as help after a reload.
    this.storedAs = `shown:${byId("pupil")?.dataset.tag}:${url}:${attempt}`;

    // Voices can take longer to load than a pupil is made to wait.
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.offer());
    byId("hear").addEventListener("click", () => this.#say());
    byId("slower").addEventListener("click", () => this.#say({ slowly: true }));
    for (const id of ["cannot-hear", "show-again"]) byId(id).addEventListener("click", () => this.#show());
    // Look, cover, write: the word is never there to be copied.
    byId("answer").addEventListener("input", () => this.#cover());
  }

  get speaks() {
    return !this.seesWords && Boolean(this.speaker.voice);
  }

  get wasShown() {
    return Boolean(this.#question.shown);
  }

  /** Offers what this device can do. A voice may come or go, as the network does. */
  offer() {
    const speaks = this.speaks && !this.#wasSilent;
    // After one silence the voice is still tried, since the next word may be heard.
    for (const button of document.querySelectorAll("[data-needs-voice]")) button.hidden = !this.speaks;
    byId("listen").hidden = !speaks;
    byId("look").hidden = speaks;
    byId("show-again").hidden = this.speaks;
    const note = speaks || this.seesWords ? "" : byId("no-voice").dataset.text;
    if (byId("no-voice").textContent !== note) byId("no-voice").textContent = note;
  }

  /** `again` is for a word that the pupil has just been shown beside their wrong try. */
  ask(question, { again }) {
    this.#question = question;
    this.#wasSilent = false;
    question.shown ||= storage.get(this.storedAs) === question.word;
    byId("asking").toggleAttribute("data-shown", !this.speaks);
    byId("sentence").replaceChildren(...question.around.flatMap((piece, place) => (place ? [gap(), piece] : [piece])));
    this.offer();
    if (!this.speaks && !again) this.#show();
    else if (this.speaks && !this.waitsToBeAsked) this.#say();
  }

  /** Whether Enter, in the empty box, says the word. */
  get speaksOnEnter() {
    return this.speaks && this.waitsToBeAsked;
  }

  stop() {
    this.speaker.stop();
    this.#cover();
    storage.remove(this.storedAs);
  }

  #say({ slowly } = {}) {
    const { text, sentence } = this.#question;
    const onSilence = () => {
      this.#wasSilent = true;
      this.offer();
      this.#show();
    };
    this.speaker.say(sentence ? [text, sentence, text] : [text], { slowly, onSilence });
  }

  #show() {
    const { text, word } = this.#question;
    this.#question.shown = true;
    storage.set(this.storedAs, word);
    byId("asking").toggleAttribute("data-shown", true);
    byId("glimpse").textContent = text;
    // A live region says nothing of text that comes into view with it.
    announce(text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#cover(), GLIMPSE_MS + GLIMPSE_MS_A_LETTER * text.length);
  }

  #cover() {
    clearTimeout(this.#timer);
    byId("glimpse").textContent = "";
  }
}

function gap() {
  const blank = Object.assign(document.createElement("span"), { className: "spell-gap" });
  blank.setAttribute("role", "img");
  blank.setAttribute("aria-label", gettext("missing word"));
  return blank;
}
