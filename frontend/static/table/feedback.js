// What a move feels and sounds like. Nothing here is the only sign of anything.

/** @import {Game} from "../game/game.js" */
import { hasEffect } from "../game/effects.js";
import { settings } from "../store/settings.js";

/** Vibrations and pauses in milliseconds, and notes in hertz. */
const CUES = {
  placed: { pulses: [10], notes: [523] },
  changed: { pulses: [6], notes: [392] },
  refused: { pulses: [8, 60, 8], notes: [220, 196] },
  solved: { pulses: [10, 70, 10, 70, 20], notes: [523, 659, 784, 1047] },
};
const VOLUME = 0.06;
const NOTE_GAP = 0.08;
const NOTE_LENGTH = 0.18;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Game} game */
export function cueMove({ moves, position }) {
  const move = moves[moves.length - 1];
  if (position.solved) cue("solved");
  else if (move.add) cue("placed");
  else if (hasEffect(move) || move.do === "undo" || move.do === "redo") cue("changed");
}

/** @param {keyof typeof CUES} name */
export function cue(name) {
  const { sounds, vibration } = settings();
  if (vibration === "on") navigator.vibrate?.(CUES[name].pulses);
  if (sounds === "on" && window.AudioContext) play(CUES[name].notes);
}

/** @param {number[]} notes */
function play(notes) {
  audio ??= new AudioContext();
  audio.resume(); // A phone suspends it whenever the page is put away.
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.value = frequency;
    // A note that starts or stops at full volume clicks.
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_LENGTH);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH);
  }
}
