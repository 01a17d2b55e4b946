// How the page answers back: announcements, a status line, motion, sound and vibration.
import { isTouchScreen, options } from "./device.js";

const CUES = {
  tile: { notes: [392], buzz: 5 },
  word: { notes: [523, 784], buzz: 15 },
  refused: { notes: [196], buzz: [20, 40, 20] },
  fanfare: { notes: [523, 659, 784, 1047], buzz: [20, 30, 20, 30, 50] },
};
const MOTIONS = {
  pop: { scale: [1, 1.25, 1] },
  shake: { translate: ["0", "-6px", "6px", "-3px", "0"] },
};

const TYPING_PAUSE_MS = 2000;
const ANNOUNCEMENT_MS = 5000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
// A desktop browser may have the function, and no motor.
export const canVibrate = "vibrate" in navigator && isTouchScreen();
let audio;
let statusTimer;
let typingTimer;
const held = new Set();

// iOS stops the sound when the screen locks, and lets it start again only from a tap or a key.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => audio && audio.state !== "running" && audio.resume().catch(() => {}), { capture: true });
}

const isTyping = ({ key, ctrlKey, metaKey }) => /^(\p{L}|Backspace|Dead)$/u.test(key) && !ctrlKey && !metaKey;

function endTyping() {
  typingTimer = undefined;
  const callbacks = [...held];
  held.clear();
  for (const callback of callbacks) callback();
}

addEventListener("keydown", (event) => {
  if (event.key === "Shift" || !(typingTimer || isTyping(event))) return;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(endTyping, isTyping(event) ? TYPING_PAUSE_MS : 0);
}, { capture: true });

/** Call back now, or once the word being typed is done. A reader's next key would cut speech short. */
export function afterTyping(callback) {
  if (typingTimer) held.add(callback);
  else callback();
}

// An announcement that stayed, ours or the server's, would be read again at the foot of the page.
const announcer = document.getElementById("announcer");
const expire = ({ addedNodes }) => addedNodes.forEach((node) => setTimeout(() => node.remove(), ANNOUNCEMENT_MS));
if (announcer) new MutationObserver((changes) => changes.forEach(expire)).observe(announcer, { childList: true });

export function announce(text, { urgent = false } = {}) {
  if (!text) return;
  const say = () => announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (urgent) say();
  else afterTyping(say);
}

export function showStatus(text, { briefly = false, link } = {}) {
  const status = document.getElementById("status");
  clearTimeout(statusTimer);
  if (briefly) statusTimer = setTimeout(() => showStatus(""), 5000);
  // Writing the same words again would make a screen reader say them again.
  if (status.textContent === text + (link?.text ?? "")) return;
  status.textContent = text;
  if (link) status.append(Object.assign(document.createElement("a"), link));
}

/** Sound and vibration, where the player has asked for them. `step` raises the pitch. */
export function cue(name, step = 0) {
  const { notes, buzz } = CUES[name];
  if (!navigator.userActivation?.hasBeenActive) return;
  if (options.get("vibration")) navigator.vibrate?.(buzz);
  if (!options.get("sound")) return;
  audio ??= new AudioContext();
  notes.forEach((note, index) => {
    const at = audio.currentTime + index * 0.08;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: note * 2 ** (step / 6) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.18);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.2);
  });
}

export function animate(element, motion, timing = {}) {
  if (reducedMotion.matches) return undefined;
  return element?.animate(MOTIONS[motion] ?? motion, { duration: 260, easing: "ease-out", ...timing });
}

/** Run a change of layout, and slide the elements from where they were. */
export function slide(elements, change) {
  const before = elements.map((element) => [element.offsetLeft, element.offsetTop]);
  change();
  elements.forEach((element, index) => {
    const [x, y] = before[index];
    animate(element, { translate: [`${x - element.offsetLeft}px ${y - element.offsetTop}px`, "0 0"] });
  });
}

export function celebrate() {
  cue("fanfare");
  if (reducedMotion.matches) return;
  for (let count = 0; count < 30; count++) {
    const scrap = document.body.appendChild(document.createElement("i"));
    scrap.className = "confetti";
    const [x, lift] = [Math.random() * 90 - 45, Math.random() * 30 + 5];
    const flight = {
      translate: ["0 0", `${x * 0.7}vmin -${lift}vmin`, `${x}vmin 25vmin`],
      rotate: ["0deg", `${x * 16}deg`],
      opacity: [1, 1, 0],
    };
    animate(scrap, flight, { duration: 900 + Math.random() * 400 }).onfinish = () => scrap.remove();
  }
}
