/** Sounds, made on the spot so that there is nothing to download. */

const FANFARE = [523, 659, 784, 1047, 1319];

/** @type {AudioContext | undefined} */
let shared;

/** Safari lets sound begin only during a tap or a key, which is over when its answer comes. */
export function wakeSound() {
  shared ??= new AudioContext();
  shared.resume().catch(() => {}); // the device has no sound to give
  return shared;
}

/** @param {{cardsHome: number, won: boolean}} change */
export function playSound({ cardsHome, won }) {
  const audio = wakeSound();
  snap(audio);
  if (won) FANFARE.forEach((pitch, index) => chime(audio, pitch, 0.2 + index * 0.13));
  else if (cardsHome) chime(audio, 880, 0.04);
}

/** A card laid down: a short burst of noise. @param {AudioContext} audio */
function snap(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate * 0.06, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.forEach((_, index) => {
    samples[index] = (Math.random() - 0.5) * (1 - index / samples.length) ** 4;
  });
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1900, Q: 0.7 });
  source.connect(filter).connect(audio.destination);
  source.start();
}

/** @param {AudioContext} audio @param {number} frequency @param {number} delay */
function chime(audio, frequency, delay) {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0.08, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 0.45);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 0.45);
}
