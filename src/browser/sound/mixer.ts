// Mixes the game's audio: one piece of music, one jingle over it, and any number of effects.

import type { Sound } from '../../content/built-in/sounds.ts';
import type { Playback } from './playback.ts';
import type { PlaySample } from './samples.ts';
import { sourceOf, type SoundSource } from './source.ts';
import type { StreamTune } from './tune-streams.ts';

const MUSIC_VOLUME = 0.6;
/** The music's relative volume during a jingle. It is low because the two are seldom in the same key. */
const DUCKED_VOLUME = 0.12;
const FADE_SECONDS = 0.6;
const QUICK_FADE_SECONDS = 0.12;
/** A fade is exponential, and is over 99% complete after this many time constants. */
const TIME_CONSTANTS_PER_FADE = 5;
/** A sound is not restarted sooner than this. Otherwise a volley of shots would be deafening. */
const MIN_REPEAT_SECONDS = 0.05;
/** How long paused music plays after its volume is changed, so that the player can hear the result. */
const PREVIEW_SECONDS = 1.5;

export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

export interface Mixer {
  readonly play: (sound: Sound) => void;
  /** Sets the looping music, and crossfades if it has changed. */
  readonly loop: (sound: Sound | undefined, loopFrom: number | undefined) => void;
  /** Applies the volumes, the pause and any ducking. */
  readonly updateLevels: (volumes: Volumes, paused: boolean) => void;
}

interface Fader {
  readonly node: GainNode;
  /** The gain that the node is at or is fading towards. */
  target: number;
}

interface Channel extends Fader, Playback {}

function createFader(output: AudioNode, gain: number): Fader {
  const node = new GainNode(output.context, { gain });
  node.connect(output);
  return { node, target: gain };
}

function fade(fader: Fader, target: number, seconds: number): void {
  if (target !== fader.target)
    fader.node.gain.setTargetAtTime(
      target,
      fader.node.context.currentTime,
      seconds / TIME_CONSTANTS_PER_FADE,
    );
  fader.target = target;
}

function fadeOutAndStop(channel: Channel | undefined, seconds: number): void {
  if (channel === undefined) return;
  fade(channel, 0, seconds);
  channel.stop(channel.node.context.currentTime + 1.5 * seconds);
}

export function createMixer(
  context: AudioContext,
  playSample: PlaySample,
  streamTune: StreamTune,
  initialVolumes: Volumes,
): Mixer {
  // Many sounds at once would otherwise clip.
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -5,
    knee: 0,
    ratio: 20,
    attack: 0.002,
    release: 0.15,
  });
  limiter.connect(context.destination);
  const [musicBus, effectsBus] = [createFader(limiter, 0), createFader(limiter, initialVolumes.effects)];
  const startedAt = new WeakMap<Sound, number>();
  let music: { readonly source: SoundSource; readonly channel: Channel } | undefined;
  let jingle: Channel | undefined;
  let [duckedUntil, previewUntil, lastAudibleAt, musicVolume] = [0, 0, 0, initialVolumes.music];

  const start = (sound: Sound, loopFrom: number | undefined, bus: Fader, gain: number): Channel => {
    const fader = createFader(bus.node, gain);
    const playback =
      'score' in sound
        ? streamTune(sound.score, loopFrom, fader.node)
        : playSample(sound, loopFrom, fader.node);
    void playback.ended.then(() => fader.node.disconnect());
    return { ...fader, ...playback };
  };

  return {
    play(sound) {
      const now = context.currentTime;
      // Sounds started on a suspended context would all play at once when it resumed.
      if (context.state !== 'running' && now > 0) return;
      if (now < (startedAt.get(sound) ?? -1) + MIN_REPEAT_SECONDS) return;
      startedAt.set(sound, now);
      // A sound with a score is a jingle, which replaces the previous jingle and ducks the music.
      if (!('score' in sound)) return void start(sound, undefined, effectsBus, sound.volume);
      fadeOutAndStop(jingle, QUICK_FADE_SECONDS);
      jingle = start(sound, undefined, effectsBus, sound.volume * MUSIC_VOLUME);
      duckedUntil = now + sound.score.seconds;
    },
    loop(sound, loopFrom) {
      const loopStart = loopFrom ?? sound?.loopFrom ?? 0;
      if (sound && music?.source === sourceOf(sound)) {
        music.channel.setLoopStart(loopStart);
        return fade(music.channel, sound.volume, FADE_SECONDS);
      }
      fadeOutAndStop(music?.channel, FADE_SECONDS);
      // If no music was playing, the tune starts without a fade, so that its first note is heard in full.
      const gain = music === undefined ? (sound?.volume ?? 0) : 0;
      music = sound && { source: sourceOf(sound), channel: start(sound, loopStart, musicBus, gain) };
    },
    updateLevels(volumes, paused) {
      const now = context.currentTime;
      if (volumes.music !== musicVolume) previewUntil = now + PREVIEW_SECONDS;
      musicVolume = volumes.music;
      const isMuted = paused && (now >= previewUntil || document.hidden);
      const isDucked = now < duckedUntil && volumes.effects > 0;
      // The music returns slowly after a jingle. Every other change of level is quick.
      const level = isMuted ? 0 : MUSIC_VOLUME * musicVolume * (isDucked ? DUCKED_VOLUME : 1);
      fade(
        musicBus,
        level,
        musicBus.target > 0 && level > musicBus.target ? 2 * FADE_SECONDS : QUICK_FADE_SECONDS,
      );
      fade(effectsBus, volumes.effects, QUICK_FADE_SECONDS / 4);
      if (level > 0) lastAudibleAt = now;
      // Silent music is paused once it has faded out, so that it resumes from the same place.
      music?.channel.setPaused(level === 0 && (document.hidden || now > lastAudibleAt + QUICK_FADE_SECONDS));
    },
  };
}
