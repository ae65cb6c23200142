// Sounds and music. They follow the cues, start after the first key or touch, and the game never waits for them.

import type { ZZFX } from 'zzfx';
import type { Sound } from '../content/built-in-sounds.ts';
import type { Cue } from '../game/game.ts';
import { HERO_ID } from '../world/actor.ts';

type Synth = typeof ZZFX;

const MUSIC_VOLUME = 0.6;
/** A sound is not started again sooner than this, or a volley would be deafening. */
const SOONEST_REPEAT_SECONDS = 0.05;

const CUE_SOUNDS: Partial<Record<Cue['type'], string>> = {
  swing: 'swing',
  blocked: 'block',
  masked: 'block',
  defeated: 'kill',
  give: 'pickup',
  pickup: 'pickup',
  chose: 'menu',
  upgrade: 'menu',
  shot: 'shot',
  jump: 'jump',
  heal: 'heal',
};

interface Voice {
  readonly source: AudioBufferSourceNode;
  readonly volume: GainNode;
}

interface Tune {
  readonly key: string;
  /** In place of the sound's own. */
  readonly loopFrom?: number | undefined;
}

export interface Audio {
  readonly hear: (cue: Cue) => void;
  /** Keeps a sound looping, or none. The same one goes on unbroken. */
  readonly update: (music: Tune | undefined, paused: boolean) => void;
  /** The player's own settings, each from 0 to 1. */
  readonly setVolumes: (music: number, effects: number) => void;
}

async function bufferOf(synth: Synth, sound: Sound): Promise<AudioBuffer> {
  if ('bytes' in sound) return synth.audioContext.decodeAudioData(new Uint8Array(sound.bytes).buffer);
  const samples = synth.buildSamples(...sound.zzfx.map((value) => value ?? undefined));
  const buffer = synth.audioContext.createBuffer(1, Math.max(1, samples.length), synth.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/** What a sound is made from, which stays the same while other files of the game are edited. */
function sourceOf(sound: Sound): Uint8Array | string {
  return 'bytes' in sound ? sound.bytes : sound.zzfx.join();
}

export function createAudio(soundNamed: (name: string) => Sound | undefined): Audio {
  let synth: Synth | undefined;
  const buffers = new WeakMap<Sound, Promise<AudioBuffer | void>>();
  const startedAt = new WeakMap<Sound, number>();
  let looping:
    { readonly of: Uint8Array | string | undefined; readonly voice: Voice | undefined } | undefined;
  let silenced = false;
  let volumes = { music: 1, effects: 1 };

  // ZzFX makes its AudioContext on import, which a browser allows only once the player has done something.
  const wake = (): void => {
    import('zzfx')
      .then(({ ZZFX: loaded }) => (synth = loaded))
      .catch((thrown: unknown) => console.warn('There is no sound:', thrown));
    if (!silenced) void synth?.audioContext.resume();
  };
  for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, wake);

  const start = (name: string, loop: boolean): Voice | undefined => {
    const sound = soundNamed(name);
    if (synth === undefined || sound === undefined) return undefined;
    const context = synth.audioContext;
    if (!loop && context.currentTime < (startedAt.get(sound) ?? -1) + SOONEST_REPEAT_SECONDS)
      return undefined;
    startedAt.set(sound, context.currentTime);
    const refuse = (): void =>
      console.warn(
        `"${'path' in sound ? sound.path : name}" is damaged, or of a kind that this browser cannot play. Save it again as an mp3.`,
      );
    if (!buffers.has(sound)) buffers.set(sound, bufferOf(synth, sound).catch(refuse));
    const source = new AudioBufferSourceNode(context, { loop });
    const volume = new GainNode(context, { gain: sound.volume * volumes.effects });
    source.connect(volume).connect(context.destination);
    void buffers.get(sound)!.then((buffer) => {
      if (!buffer || (loop && looping?.voice?.source !== source)) return;
      source.buffer = buffer;
      source.loopEnd = sound.loopTo ?? buffer.duration;
      source.start();
    });
    return { source, volume };
  };

  return {
    hear(cue) {
      const hit = cue.type === 'hit' && (cue.target === HERO_ID ? 'hurt' : 'hit');
      start(cue.type === 'sound' ? cue.name : hit || (CUE_SOUNDS[cue.type] ?? ''), false);
    },
    update(music, paused) {
      if (synth === undefined) return;
      if (paused !== silenced) void (paused ? synth.audioContext.suspend() : synth.audioContext.resume());
      silenced = paused;
      const sound = music && soundNamed(music.key);
      const of = sound && sourceOf(sound);
      if (looping?.of !== of) {
        if (looping?.voice?.source.buffer) looping.voice.source.stop();
        looping = { of, voice: music && start(music.key, true) };
      }
      if (!looping?.voice || !sound) return;
      looping.voice.source.loopStart = music.loopFrom ?? sound.loopFrom;
      looping.voice.volume.gain.value = sound.volume * MUSIC_VOLUME * volumes.music;
    },
    setVolumes: (music, effects) => (volumes = { music, effects }),
  };
}
