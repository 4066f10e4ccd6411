// Plays the samples that the game synthesises. There is no sound until the player first presses something.

/** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
let output;
/** @type {Set<AudioBufferSourceNode>} */
const voices = new Set();
let isMuted = false;
let wasPressed = false;

/**
 * A muted game does not open the audio device.
 * @param {boolean} muted
 */
export function setMuted(muted) {
  const isSwitchedOn = isMuted && !muted;
  isMuted = muted;
  if (isSwitchedOn && wasPressed) unlockSound();
}

/** Browsers allow sound only if it is started while a press is being handled. */
export function unlockSound() {
  wasPressed = true;
  if (!output && !isMuted && window.AudioContext) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 4 });
    limiter.connect(context.destination);
    output = { context, limiter };
  }
  if (output && output.context.state !== "running") output.context.resume().catch(() => {});
}

/**
 * @param {number} address
 * @param {number} length
 * @param {number} sampleRate
 */
export function playSamples(address, length, sampleRate) {
  if (!output) return;
  const buffer = new AudioBuffer({ length, sampleRate });
  buffer.copyToChannel(new Float32Array(wasm_memory.buffer, address, length), 0);
  const voice = new AudioBufferSourceNode(output.context, { buffer });
  voice.onended = () => voices.delete(voice);
  voice.connect(output.limiter);
  voice.start();
  voices.add(voice);
}

export function silence() {
  voices.forEach((voice) => voice.stop());
  voices.clear();
}
