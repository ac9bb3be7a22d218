// Synthesised sounds, and the switch for them.

import { device } from "../lib/storage.js";

/** @type {AudioContext | undefined} */
let audio;

export const soundIsOn = () => device.get("sound", true);

// Making the context is slow, so it is done before the first tap. Browsers let it sound only after one.
setTimeout(() => {
  audio = new AudioContext();
}, 300);
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => audio?.state === "suspended" && soundIsOn() && audio.resume());
}

/** A struck note that dies away. @param {number} pitch @param {number} delay @param {number} length @param {number} [drop] */
function strike(pitch, delay, length, drop = 1) {
  if (audio?.state !== "running" || !soundIsOn()) return;
  const [tone, loudness, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + delay];
  tone.type = "triangle";
  tone.frequency.setValueAtTime(pitch, start);
  tone.frequency.exponentialRampToValueAtTime(pitch * drop, start + length);
  loudness.gain.setValueAtTime(0.2, start);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {number[]} pitches @param {number} gap */
function tune(pitches, gap) {
  for (const [i, pitch] of pitches.entries()) strike(pitch, i * gap, 0.45);
}

export const sounds = {
  chip() {
    strike(2300, 0, 0.035, 0.6);
    strike(1800, 0.04, 0.05, 0.6);
  },
  dice() {
    for (let i = 0; i < 14; i++) strike(500 + Math.random() * 700, (i / 14) ** 1.5, 0.04, 0.4);
  },
  // The tunes are pentatonic, like a bansuri's.
  gain: () => tune([587, 740, 880], 0.1),
  loss: () => strike(190, 0, 0.35, 0.55),
  triple: () => tune([587, 659, 740, 880, 988, 1175, 1175], 0.08),
  turn: () => tune([880, 1175], 0.14),
  alarm: () => tune([440, 311, 440, 311], 0.2),
};
