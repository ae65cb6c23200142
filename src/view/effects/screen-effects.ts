// What lies over the whole picture: a fade and a flash. And how far the picture is shaken.

import { Sprite, Texture } from 'pixi.js';
import type { Wash } from '../../events/state.ts';
import type { Cue, GameState } from '../../game/game.ts';
import { HERO_ID } from '../../world/actor.ts';
import { MILLI } from '../../world/units.ts';

/** How the picture is thrown on each tick, as a share of the strength. */
const JOLTS = [1, -1, 1, -0.5, 0.5, -0.5];
const HURT_SHAKE = { ticks: JOLTS.length, strength: 2 };
/** How much of a flash a player gets who has asked for less motion. */
const GENTLE_FLASH = 0.25;

export interface ScreenEffects {
  readonly fade: Sprite;
  readonly flash: Sprite;
  readonly hear: (cue: Cue, tick: number) => void;
  /** Gives the shake, in pixels. */
  readonly update: (state: GameState, width: number, height: number) => number;
}

function cover(sheet: Sprite, { colour, amount }: Wash, width: number, height: number): void {
  sheet.visible = amount > 0;
  if (sheet.visible) Object.assign(sheet, { tint: colour, alpha: amount / MILLI, width, height });
}

export function createScreenEffects(isLively: () => boolean): ScreenEffects {
  const [fade, flash] = [new Sprite(Texture.WHITE), new Sprite(Texture.WHITE)];
  let shaking = { ticks: 0, strength: 0, from: 0 };
  let flashing = { ticks: 0, colour: '#ffffff', from: 0 };
  return {
    fade,
    flash,
    hear(cue, from) {
      if (cue.type === 'flash') flashing = { ...cue, from };
      if (cue.type === 'shake') shaking = { ...cue, from };
      if (cue.type === 'hit' && cue.target === HERO_ID && from >= shaking.from + shaking.ticks)
        shaking = { ...HURT_SHAKE, from };
    },
    update({ story, tick }, width, height) {
      // The game may have been rewound or loaded, to a time before these began.
      if (tick < flashing.from) flashing = { ...flashing, ticks: 0, from: 0 };
      if (tick < shaking.from) shaking = { ...shaking, ticks: 0, from: 0 };
      const left = Math.max(0, 1 - (tick - flashing.from) / flashing.ticks) || 0;
      const lively = isLively();
      cover(fade, story.fade, width, height);
      cover(
        flash,
        { colour: flashing.colour, amount: MILLI * left * (lively ? 1 : GENTLE_FLASH) },
        width,
        height,
      );
      const shaken = tick - shaking.from;
      return lively && shaken < shaking.ticks ? shaking.strength * JOLTS[shaken % JOLTS.length]! : 0;
    },
  };
}
