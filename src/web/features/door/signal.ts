const SIGNALS = {
  yes: { hertz: 1320, seconds: 0.1, buzz: [60] },
  no: { hertz: 220, seconds: 0.5, buzz: [200, 80, 200] },
};
const VOLUME = 0.2;

let audio: AudioContext | undefined;

/** A phone lets sound begin only within a tap or a key press. */
export function allowSound(): void {
  void (audio ??= new AudioContext()).resume();
}

/** So that an usher can keep their eyes on the queue. */
export function signal(which: keyof typeof SIGNALS): void {
  if (!audio) return;
  const { hertz, seconds, buzz } = SIGNALS[which];
  // iOS has no vibration.
  navigator.vibrate?.(buzz);
  const tone = new OscillatorNode(audio, { frequency: hertz, type: 'triangle' });
  tone.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}
