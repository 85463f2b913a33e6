// Speech, only ever with a voice that is on the device. Any other would send the text to a server.

export class Voice {
  /** Held, since a browser may forget to end an utterance that nothing refers to. @type {SpeechSynthesisUtterance | null} */
  #utterance = null;
  #next = "";
  #language;

  /** @param {() => string} language as "en-GB" */
  constructor(language) {
    this.#language = language;
  }

  /** The list of voices may be empty at first, or for good. */
  get isAvailable() {
    return Boolean(this.#choose());
  }

  /**
   * Say this after what is being said. Bots move faster than speech, so it replaces anything else that waits.
   * @param {string} text
   */
  say(text) {
    const voice = this.#choose();
    if (!voice || !text) return;
    if (this.#utterance && (speechSynthesis.speaking || speechSynthesis.pending)) {
      this.#next = text;
      return;
    }
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    utterance.onend = utterance.onerror = () => {
      if (this.#utterance !== utterance) return;
      this.#utterance = null;
      this.say(this.#next);
    };
    [this.#utterance, this.#next] = [utterance, ""];
    speechSynthesis.speak(utterance);
  }

  stop() {
    if (!this.#utterance) return;
    [this.#utterance, this.#next] = [null, ""];
    speechSynthesis.cancel();
  }

  #choose() {
    const wanted = this.#language();
    const tag = (/** @type {SpeechSynthesisVoice} */ { lang }) => lang.replace("_", "-"); // as Android writes it
    const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
      (voice) => voice.localService && tag(voice).split("-")[0] === wanted.split("-")[0],
    );
    return (
      voices.find((voice) => voice.default) ?? voices.find((voice) => tag(voice) === wanted) ?? voices[0]
    );
  }
}
