// What is playing and how loudly: one piece of music, one jingle over it, and any number of effects.

import type { Sound } from '../../content/built-in/sounds.ts';
import type { Playback } from './playback.ts';
import { createSamples } from './samples.ts';
import type { StreamTune } from './tune-streams.ts';

const MUSIC_VOLUME = 0.6;
/** What is left of the music under a jingle, which is seldom in its key. */
const DUCKED = 0.12;
const FADE_SECONDS = 0.6;
const QUICK_SECONDS = 0.12;
/** A sound is not started again sooner than this, or a volley would be deafening. */
const SOONEST_REPEAT_SECONDS = 0.05;
/** How long paused music is let through after its volume is changed. */
const PREVIEW_SECONDS = 1.5;

export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

export interface Mixer {
  readonly play: (sound: Sound) => void;
  readonly loop: (sound: Sound | undefined, loopFrom: number | undefined) => void;
  /** Brings the levels up to date. */
  readonly balance: (volumes: Volumes, paused: boolean) => void;
}

interface Fader {
  readonly node: GainNode;
  target: number;
}

interface Channel extends Fader, Playback {}

function faderTo(output: AudioNode, gain: number): Fader {
  const node = new GainNode(output.context, { gain });
  node.connect(output);
  return { node, target: gain };
}

function fade(fader: Fader, target: number, seconds: number): void {
  if (target !== fader.target)
    fader.node.gain.setTargetAtTime(target, fader.node.context.currentTime, seconds / 5);
  fader.target = target;
}

function fadeAway(channel: Channel | undefined, seconds: number): void {
  if (channel === undefined) return;
  fade(channel, 0, seconds);
  channel.stop(channel.node.context.currentTime + 1.5 * seconds);
}

/** What a sound is made from, which stays the same while other files of the game are edited. */
function sourceOf(sound: Sound): Uint8Array | string {
  if ('score' in sound) return sound.text;
  return 'bytes' in sound ? sound.bytes : sound.zzfx.join();
}

export function createMixer(context: AudioContext, streamTune: StreamTune, first: Volumes): Mixer {
  const playSample = createSamples(context);
  // Many sounds at once would otherwise clip.
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -5,
    knee: 0,
    ratio: 20,
    attack: 0.002,
    release: 0.15,
  });
  limiter.connect(context.destination);
  const [musicBus, effectsBus] = [faderTo(limiter, 0), faderTo(limiter, first.effects)];
  const startedAt = new WeakMap<Sound, number>();
  let music: { readonly of: Uint8Array | string; readonly channel: Channel } | undefined;
  let jingle: Channel | undefined;
  let [duckedUntil, previewUntil, heardAt, musicVolume] = [0, 0, 0, first.music];

  const start = (sound: Sound, loopFrom: number | undefined, bus: Fader, gain: number): Channel => {
    const fader = faderTo(bus.node, gain);
    const playback =
      'score' in sound
        ? streamTune(sound.score, loopFrom, fader.node)
        : playSample(sound, loopFrom, fader.node);
    return { ...fader, ...playback };
  };

  return {
    play(sound) {
      const now = context.currentTime;
      // Sounds given to a sleeping context would all come at once when it woke.
      if (context.state !== 'running' && now > 0) return;
      if (now < (startedAt.get(sound) ?? -1) + SOONEST_REPEAT_SECONDS) return;
      startedAt.set(sound, now);
      if (!('score' in sound)) return void start(sound, undefined, effectsBus, sound.volume);
      fadeAway(jingle, QUICK_SECONDS);
      jingle = start(sound, undefined, effectsBus, sound.volume * MUSIC_VOLUME);
      duckedUntil = now + sound.score.seconds;
    },
    loop(sound, loopFrom) {
      const from = loopFrom ?? sound?.loopFrom ?? 0;
      if (sound && music?.of === sourceOf(sound)) {
        music.channel.loopFrom(from);
        return fade(music.channel, sound.volume, FADE_SECONDS);
      }
      fadeAway(music?.channel, FADE_SECONDS);
      // Out of silence, a tune's first note is heard whole.
      const gain = music === undefined ? (sound?.volume ?? 0) : 0;
      music = sound && { of: sourceOf(sound), channel: start(sound, from, musicBus, gain) };
    },
    balance(volumes, paused) {
      const now = context.currentTime;
      if (volumes.music !== musicVolume) previewUntil = now + PREVIEW_SECONDS;
      musicVolume = volumes.music;
      const isHushed = paused && (now >= previewUntil || document.hidden);
      const isDucked = now < duckedUntil && volumes.effects > 0;
      const level = isHushed ? 0 : MUSIC_VOLUME * musicVolume * (isDucked ? DUCKED : 1);
      fade(
        musicBus,
        level,
        musicBus.target > 0 && level > musicBus.target ? 2 * FADE_SECONDS : QUICK_SECONDS,
      );
      fade(effectsBus, volumes.effects, QUICK_SECONDS / 4);
      if (level > 0) heardAt = now;
      music?.channel.hold(level === 0 && (document.hidden || now > heardAt + QUICK_SECONDS));
    },
  };
}
