// The table's sounds, made on the spot so that there is nothing to download.

import { preferences } from "./preferences.js";

/** @type {Record<string, [hertz: number, start: number, seconds: number][]>} */
const NOTES = {
  tile: [
    [1250, 0, 0.035],
    [420, 0, 0.07],
  ],
  turn: [
    [587, 0.08, 0.3],
    [880, 0.22, 0.5],
  ],
  alert: [
    [740, 0.08, 0.14],
    [554, 0.22, 0.25],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the page has been touched, and phones suspend it after a sleep.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** @param {"tile" | "turn" | "alert"} name */
export function sound(name) {
  if (!preferences.sound || audio?.state !== "running") return;
  for (const [frequency, delay, seconds] of NOTES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
