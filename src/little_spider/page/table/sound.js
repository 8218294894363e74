/** Quiet sounds, made in the browser, for a player who has asked for them. */

import { FOUNDATIONS, PILES } from "../game/scene.js";
import { settings } from "../game/session.js";

/** @import { Scene } from "../game/scene.js" */

const VOLUME = 0.07;
/** Semitones above the lowest note: a foundation climbs this scale as it fills. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];
const LOWEST_NOTE = 262;

/** @type {AudioContext | undefined} */
let audio;

/** The sound of whatever took the cards from one scene to the next.
 * @param {Scene} before @param {Scene} now */
export function soundOfCards(before, now) {
  const grown = (/** @type {string} */ place) => now[place].length > before[place].length;
  const home = FOUNDATIONS.find(grown);
  if (home && PILES.every((place) => !now[place].length) && now[home].length > 1) {
    for (const [n, degree] of [5, 7, 8, 10].entries()) note(SCALE[degree], n * 0.13, 0.7);
  } else if (home) note(SCALE[now[home].length - 1], 0, 0.25);
  else if (PILES.some(grown)) note(-12, 0, 0.05, "triangle");
}

export function soundOfLastBreak() {
  for (const [n, degree] of [3, 5, 8].entries()) note(SCALE[degree], 0.2 + n * 0.15, 0.5);
}

export const soundOfRefusal = () => note(-17, 0, 0.16, "triangle");

/** @param {number} semitones @param {number} delay @param {number} length in seconds
 * @param {OscillatorType} type */
function note(semitones, delay, length, type = "sine") {
  if (!settings.value.sound || document.hidden) return;
  audio ??= new AudioContext();
  // A browser holds notes back until the player has touched the page, and would play them all later.
  if (audio.state !== "running") audio.resume();
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type, frequency: LOWEST_NOTE * 2 ** (semitones / 12) });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}
