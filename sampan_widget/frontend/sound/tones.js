// Three quiet sounds, made on the spot with Web Audio.

/** @typedef {"card" | "pickup" | "success"} Cue */

/** @type {Record<Cue, [delay: number, seconds: number, fromHertz: number, toHertz: number][]>} */
const NOTES = {
  card: [[0, 0.07, 520, 180]],
  pickup: [
    [0, 0.06, 240, 300],
    [0.05, 0.06, 290, 360],
    [0.1, 0.09, 340, 430],
  ],
  success: [
    [0.1, 0.2, 523, 523],
    [0.2, 0.2, 659, 659],
    [0.3, 0.45, 784, 784],
  ],
};
const VOLUME = 0.1;
const SILENT = 0.0001;
const ATTACK = 0.005;

/** Each table of a notebook loads its own copy of this module, and a browser allows only a few contexts. */
const shared = /** @type {{ sampanAudio?: AudioContext }} */ (globalThis);

/** Call during a tap. At any other time a browser refuses to start sound. */
export function startAudio() {
  if (!window.AudioContext) return;
  shared.sampanAudio ??= new AudioContext();
  shared.sampanAudio.resume().catch(() => {});
}

/** @param {Cue} cue */
export function playTones(cue) {
  const audio = shared.sampanAudio;
  if (!audio || document.hidden) return;
  for (const [delay, seconds, fromHertz, toHertz] of NOTES[cue]) {
    const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
    const [oscillator, envelope] = [audio.createOscillator(), audio.createGain()];
    oscillator.type = "triangle";
    oscillator.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, end);
    envelope.gain
      .setValueAtTime(SILENT, start)
      .exponentialRampToValueAtTime(VOLUME, start + ATTACK)
      .exponentialRampToValueAtTime(SILENT, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
