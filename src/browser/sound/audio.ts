// Sounds and music. They follow the cues, start after the first key, touch or button, and the game never waits for them.

import type { Sound } from '../../content/built-in/sounds.ts';
import type { Cue } from '../../game/game.ts';
import { HERO_ID } from '../../world/actor.ts';
import { createMixer, type Mixer, type Volumes } from './mixer.ts';
import { createTuneStreams, type StreamTune } from './tune-streams.ts';
import { unlockSound } from './unlock.ts';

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
  level: 'level',
  gameover: 'gameover',
  seen: 'seen',
  fell: 'fell',
};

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

export function createAudio(soundNamed: (name: string) => Sound | undefined): Audio {
  let mixer: Mixer | undefined;
  let streams: StreamTune | undefined;
  let volumes: Volumes = { music: 1, effects: 1 };
  let isPaused = false;
  const watchPads = unlockSound((context) => {
    mixer = createMixer(context, (...tune) => (streams ??= createTuneStreams())(...tune), volumes);
  });
  const balance = (): void => mixer?.balance(volumes, isPaused || document.hidden);
  // A hidden page is given no frames.
  document.addEventListener('visibilitychange', balance);

  return {
    hear(cue) {
      const hit = cue.type === 'hit' && (cue.target === HERO_ID ? 'hurt' : 'hit');
      const sound = soundNamed(cue.type === 'sound' ? cue.name : hit || (CUE_SOUNDS[cue.type] ?? ''));
      if (sound) mixer?.play(sound);
    },
    update(music, paused) {
      const sound = music && soundNamed(music.key);
      // The worker is fetched before the first key, so that the tune need not wait for it.
      if (sound && 'score' in sound) streams ??= createTuneStreams();
      watchPads();
      isPaused = paused;
      mixer?.loop(sound, music?.loopFrom);
      balance();
    },
    setVolumes(music, effects) {
      volumes = { music, effects };
      balance();
    },
  };
}
