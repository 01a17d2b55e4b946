"""Steps for Spell it, with a voice that only notes what it is asked to say."""

import json

from playwright.sync_api import expect

# Its voices arrive late, as Chrome's do. Like an iPad's, it is dumb until it is used inside a tap.
VOICE = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
let voices = [], unlocked = false;
const synthesis = Object.assign(new EventTarget(), {
  getVoices: () => voices,
  cancel() {},
  speak(utterance) {
    unlocked ||= window.event?.type === "click";
    if (!unlocked) return;
    said.push([utterance.text, utterance.voice.name, utterance.rate]);
    utterance.onstart?.();
  },
});
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
window.setVoices = (list) => {
  voices = list;
  synthesis.dispatchEvent(new Event("voiceschanged"));
};
setTimeout(setVoices, 50, %s);
"""


def voice(name, lang, local=True, default=False):
    return {"name": name, "voiceURI": name, "lang": lang, "localService": local, "default": default}


def give_voices(page, *voices):
    page.add_init_script(f"{{{VOICE % json.dumps(voices)}}}")


def last_said(page):
    """What has been said since the last call."""
    return page.evaluate("said.splice(0)")


def type_word(page, typed):
    expect(page.locator("#answer")).to_be_focused()
    page.keyboard.insert_text(typed)
    page.keyboard.press("Enter")


def expect_verdict(page, verdict):
    expect(page.locator("#verdict [data-verdict]")).to_have_attribute("data-verdict", verdict)
