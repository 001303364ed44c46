// @ts-check

// The speaker. The program makes the samples of each tick, and they are played end to end.

import { attempt } from "./machine.js";

const sampleRate = 44100;
/** Sound starts this many seconds late, so that a slow frame leaves no gap. */
const soundLead = 0.06;
/** Sound that would have to wait longer than this is stale, and the speaker starts afresh. */
const mostBehind = 0.4;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Set<AudioBufferSourceNode>} */
const sounding = new Set();
/** Where the sound so far ends, in samples of the context's time. */
let soundEnd = 0;

export const canPlay = () => audio !== undefined;

/** A browser allows sound only from a gesture on. Earlier tones are dropped. */
export function unlockSound() {
  if (!audio && navigator.audioSession) navigator.audioSession.type = "playback"; // which an iPhone's silent switch does not mute
  audio ??= attempt(() => new AudioContext({ sampleRate }));
  resumeSound();
}

/** A phone suspends or interrupts the context when it is locked or gets a call. */
export function resumeSound() {
  if (!audio || audio.state === "running") return;
  hush();
  if (audio.state === "closed") audio = undefined;
  audio?.resume().catch(() => {});
}

/** @param {Uint8Array<ArrayBuffer>} bytes 16-bit samples, which the program overwrites in its next tick */
export function play(bytes) {
  if (!audio) return;
  const samples = new Int16Array(bytes.buffer);
  const buffer = audio.createBuffer(1, samples.length, sampleRate);
  const levels = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) levels[i] = samples[i] / 32768;
  const now = audio.currentTime * sampleRate;
  if (soundEnd > now + mostBehind * sampleRate) hush();
  if (soundEnd <= now) soundEnd = Math.round(now + soundLead * sampleRate);

  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.onended = () => sounding.delete(source);
  source.start(soundEnd / sampleRate);
  sounding.add(source);
  soundEnd += samples.length;
}

function hush() {
  for (const source of sounding) source.stop();
  sounding.clear();
  soundEnd = 0;
}
