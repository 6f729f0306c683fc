// Quiet cues, synthesised so that there is nothing to download.

import { untrack } from 'svelte';
import { recall, remember } from '../app/storage';

/** Pitch in hertz; start and length in seconds; and a pitch to slide to. */
type Note = readonly [pitch: number, start: number, length: number, slide?: number];

interface Tune {
  wave: OscillatorType;
  volume: number;
  notes: Note[];
}

const run = (pitches: number[], gap: number, length: number): Note[] =>
  pitches.map((pitch, nth) => [pitch, nth * gap, length]);

const TUNES = {
  turn: { wave: 'sine', volume: 0.12, notes: run([659, 880], 0.13, 0.45) },
  dice: { wave: 'triangle', volume: 0.1, notes: run([420, 310, 520, 360, 460], 0.055, 0.035) },
  step: { wave: 'triangle', volume: 0.05, notes: [[300, 0, 0.045, 200]] },
  coin: { wave: 'sine', volume: 0.05, notes: run([1568, 2093], 0.06, 0.2) },
  card: { wave: 'triangle', volume: 0.05, notes: [[380, 0, 0.14, 950]] },
  build: { wave: 'triangle', volume: 0.14, notes: run([196, 196, 262], 0.1, 0.07) },
  drop: { wave: 'sine', volume: 0.16, notes: [[330, 0, 0.14, 130]] },
  chat: { wave: 'sine', volume: 0.06, notes: [[700, 0, 0.12, 1000]] },
  win: { wave: 'triangle', volume: 0.09, notes: run([523, 659, 784, 1047], 0.13, 0.55) },
} satisfies Record<string, Tune>;

export type Cue = keyof typeof TUNES;

/** A burst of events, as after catching up, would otherwise stack one cue into a loud one. */
const LEAST_GAP_S = 0.06;

class Sound {
  #muted = $state(recall('silent') === true);

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    remember('silent', muted);
  }
}

export const sound = new Sound();

let audio: AudioContext | undefined;
const lastPlayed: Partial<Record<Cue, number>> = {};

/** Browsers allow sound only after a gesture, and complain of a context that is made sooner. */
function unlock(): void {
  if (sound.muted || !globalThis.AudioContext || navigator.userActivation?.isActive === false)
    return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

for (const gesture of ['click', 'keydown']) globalThis.addEventListener?.(gesture, unlock);

/** Does nothing while muted, or before the page's first click or key. */
export function play(cue: Cue): void {
  if (audio?.state !== 'running' || untrack(() => sound.muted)) return;
  const now = audio.currentTime;
  if (now - (lastPlayed[cue] ?? -Infinity) < LEAST_GAP_S) return;
  lastPlayed[cue] = now;

  const { wave, volume, notes }: Tune = TUNES[cue];
  for (const [pitch, start, length, slide] of notes) {
    const [from, to] = [now + start, now + start + length];
    const voice = new OscillatorNode(audio, { type: wave, frequency: pitch });
    if (slide) voice.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(slide, to);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(volume, from + 0.006)
      .exponentialRampToValueAtTime(0.0005, to);
    voice.connect(envelope).connect(audio.destination);
    voice.start(from);
    voice.stop(to);
  }
}
