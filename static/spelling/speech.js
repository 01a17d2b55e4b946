// Says words in the browser's own voice.

// Apple's joke and robot voices, which often come first in the list.
const NOVELTY = /\b(albert|bad news|bahh|bells|boing|bubbles|cellos|deranged|eddy|flo|fred|good news|grandma|grandpa|hysterical|jester|junior|kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b|eloquence|com\.apple\.speech\.synthesis\.voice\.(?!alex)/i;
// The list of voices is empty while it loads, and also when there are none.
const LOADING_MS = 2000;
// A voice that has not begun by now never will: it may need a network that is down.
const SILENCE_MS = 5000;
const RATES = { usual: 0.85, slow: 0.55 };

const synthesis = window.speechSynthesis;

// Android writes en_GB.
function partsOf(tag) {
  const [language, country] = tag.toLowerCase().split(/[-_]/);
  return { language, country };
}

/** The best voice for the words' language. If that names no country, the device's own decides. */
export function chooseVoice(voices, tag, deviceTags = navigator.languages) {
  const { language, country } = partsOf(tag);
  const wanted = country ?? deviceTags.map(partsOf).find((each) => each.language === language && each.country)?.country;
  function merit(voice) {
    const inDialect = partsOf(voice.lang).country === (wanted ?? language);
    // The site's dialect matters more than where the voice runs. A guess at the dialect matters less.
    const [first, second] = country ? [inDialect, voice.localService] : [voice.localService, inDialect];
    // eSpeak names each of its many variants with a plus.
    return 16 * !NOVELTY.test(`${voice.name} ${voice.voiceURI}`) + 8 * first + 4 * second + 2 * !voice.name.includes("+") + voice.default;
  }
  const fitting = voices.filter((voice) => partsOf(voice.lang).language === language);
  return fitting.reduce((best, voice) => (!best || merit(voice) > merit(best) ? voice : best), undefined);
}

export class Speaker {
  // Chrome forgets the events of an utterance that nothing refers to.
  #saying = [];
  #remoteFailed = false;
  #timer;

  constructor(tag) {
    this.tag = tag;
    /** Resolves once it is known whether there is a voice. */
    this.ready = new Promise((resolve) => {
      if (!synthesis || this.voice) resolve();
      synthesis?.addEventListener?.("voiceschanged", () => this.voice && resolve());
      setTimeout(resolve, LOADING_MS);
    });
    addEventListener("pagehide", () => this.stop());
  }

  get voice() {
    const mayBeRemote = navigator.onLine && !this.#remoteFailed;
    const voices = synthesis?.getVoices() ?? [];
    return chooseVoice(voices.filter((voice) => voice.localService || mayBeRemote), this.tag);
  }

  /** An iPad lets a page speak only once it has done so inside a tap, so this awaits nothing first. */
  say(texts, { slowly = false, onSilence }) {
    this.stop();
    const { voice } = this;
    if (!voice) return onSilence();
    const saying = texts.map((text) => Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang.split(/[-_]/).slice(0, 2).join("-"),
      rate: slowly ? RATES.slow : RATES.usual,
    }));
    const fail = () => {
      if (this.#saying !== saying) return;
      this.stop();
      if (voice.localService) return onSilence();
      this.#remoteFailed = true;
      this.say(texts, { slowly, onSilence });
    };
    this.#saying = saying;
    this.#timer = setTimeout(fail, SILENCE_MS);
    const heard = () => this.#saying === saying && clearTimeout(this.#timer);
    saying[0].onstart = saying[0].onend = heard;
    saying[0].onerror = ({ error }) => (["canceled", "interrupted"].includes(error) ? heard() : fail());
    saying.forEach((utterance) => synthesis.speak(utterance));
  }

  stop() {
    clearTimeout(this.#timer);
    this.#saying = [];
    if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
  }
}
