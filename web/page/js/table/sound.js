// The table's sounds, which are made here and not fetched.
import { option } from "../options.js";

/** @type {AudioContext | undefined} */
let context;

/** A browser keeps silent until the person has touched the page. */
function speaker() {
  if (option("sound") !== "on" || typeof AudioContext !== "function") {
    return undefined;
  }
  context ??= new AudioContext();
  void context.resume();
  return context.state === "running" ? context : undefined;
}

/**
 * @param {AudioContext} audio
 * @param {number} start
 * @param {number} seconds
 * @param {number} loudness
 */
function fading(audio, start, seconds, loudness) {
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  volume.connect(audio.destination);
  return volume;
}

/** A card that is slapped down: a short burst of noise. */
export function slap() {
  const audio = speaker();
  if (audio) {
    const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
      0,
    );
    const noise = new AudioBufferSourceNode(audio, { buffer });
    noise
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800 }))
      .connect(fading(audio, audio.currentTime, 0.09, 0.9));
    noise.start();
  }
}

/** @type {Record<string, number[]>} */
const TUNES = { ppeok: [220, 147], jjok: [1175, 1568], poktan: [82, 55], go: [392, 587], win: [523, 659, 784, 1047] };

/** @param {string} look a moment's id, or `win` */
export function chime(look) {
  const audio = speaker();
  (TUNES[look] ?? [659]).forEach((frequency, at) => {
    if (audio) {
      const start = audio.currentTime + at * 0.11;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      tone.connect(fading(audio, start, 0.35, 0.25));
      tone.start(start);
      tone.stop(start + 0.35);
    }
  });
}
