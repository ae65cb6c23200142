// Plays sounds and music in response to cues. Audio starts after the first key, touch or button, and the game
// never waits for it.

import type { Sound } from '../../content/built-in/sounds.ts';
import type { Cue } from '../../game/game.ts';
import { HERO_ID } from '../../world/actor.ts';
import { isActive } from '../page/focus.ts';
import type { Page } from '../page/page.ts';
import { setAudioSession } from './audio-session.ts';
import { createSoundDownloads } from './downloads.ts';
import { createMixer, type Mixer, type Volumes } from './mixer.ts';
import { createSamples } from './samples.ts';
import { createTuneStreams, type StreamTune } from './tune-streams.ts';
import { unlockSound } from './unlock.ts';

/** The name of the sound that each type of cue plays. */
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
  /** The sound's name in the catalogue. */
  readonly key: string;
  /** The second to loop back to, which overrides the sound's own setting. */
  readonly loopFrom?: number | undefined;
}

export interface Audio {
  readonly handleCue: (cue: Cue) => void;
  /** Sets the looping music, or stops it if undefined. Music that is already playing continues without a break. */
  readonly update: (music: Tune | undefined, paused: boolean) => void;
  /** Downloads these sounds ahead of their use, in order, in place of those of the last call. */
  readonly prepare: (sounds: readonly Sound[]) => void;
  /** Applies the player's volume settings, each from 0 to 1. */
  readonly setVolumes: (music: number, effects: number) => void;
}

export function createAudio(page: Page, findSound: (name: string) => Sound | undefined): Audio {
  let mixer: Mixer | undefined;
  let streams: StreamTune | undefined;
  let volumes: Volumes = { music: 1, effects: 1 };
  let isPaused = false;
  let currentMusic: Sound | undefined;
  const downloads = createSoundDownloads(page.signal);
  const pollGamepads = unlockSound(page, (context) => {
    const playSample = createSamples(context, downloads, page.signal);
    mixer = createMixer(
      context,
      playSample,
      (...tune) => (streams ??= createTuneStreams(page))(...tune),
      volumes,
    );
  });
  const updateLevels = (): void => {
    // The session is the whole document's, so it is left to the game that is being played.
    if (isActive(page)) setAudioSession(page, !document.hidden && volumes.music + volumes.effects > 0);
    mixer?.updateLevels(volumes, isPaused || document.hidden);
  };
  // A hidden page gets no frames, so `update` would not be called to mute it.
  document.addEventListener('visibilitychange', updateLevels, { signal: page.signal });

  return {
    handleCue(cue) {
      const hitSound = cue.type === 'hit' && (cue.target === HERO_ID ? 'hurt' : 'hit');
      const sound = findSound(cue.type === 'sound' ? cue.name : hitSound || (CUE_SOUNDS[cue.type] ?? ''));
      if (sound) mixer?.play(sound);
    },
    update(music, paused) {
      const sound = music && findSound(music.key);
      // The worker is started before the first key press, so that the tune does not have to wait for its download.
      if (sound && 'score' in sound) streams ??= createTuneStreams(page);
      if (sound !== currentMusic) downloads.setMusic(sound);
      currentMusic = sound;
      pollGamepads();
      isPaused = paused;
      mixer?.loop(sound, music?.loopFrom);
      updateLevels();
    },
    prepare: downloads.prepare,
    setVolumes(music, effects) {
      volumes = { music, effects };
      updateLevels();
    },
  };
}
