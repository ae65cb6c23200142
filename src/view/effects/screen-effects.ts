// Draws the full-screen fade and flash, and computes the screen shake.

import { Sprite, Texture } from 'pixi.js';
import type { ColourOverlay } from '../../events/state.ts';
import type { Cue, GameState } from '../../game/game.ts';
import { HERO_ID } from '../../world/actor.ts';
import { MILLI } from '../../world/units.ts';

/** The screen's horizontal offset on each tick of a shake, as a fraction of the shake's strength. */
const SHAKE_OFFSETS = [1, -1, 1, -0.5, 0.5, -0.5];
const HURT_SHAKE = { ticks: SHAKE_OFFSETS.length, strength: 2 };
/** The strength of a flash for a player who has asked for reduced motion. */
const REDUCED_FLASH = 0.25;

export interface ScreenEffects {
  readonly fade: Sprite;
  readonly flash: Sprite;
  readonly handleCue: (cue: Cue, tick: number) => void;
  /** Returns the shake's horizontal offset, in pixels. */
  readonly update: (state: GameState, width: number, height: number) => number;
}

function showOverlay(
  overlay: Sprite,
  { colour, amount }: ColourOverlay,
  width: number,
  height: number,
): void {
  overlay.visible = amount > 0;
  if (overlay.visible) Object.assign(overlay, { tint: colour, alpha: amount / MILLI, width, height });
}

export function createScreenEffects(allowsMotion: () => boolean): ScreenEffects {
  const [fade, flash] = [new Sprite(Texture.WHITE), new Sprite(Texture.WHITE)];
  // In both of these, `startTick` is the tick on which the effect began and `ticks` is its duration.
  let shaking = { ticks: 0, strength: 0, startTick: 0 };
  let flashing = { ticks: 0, colour: '#ffffff', startTick: 0 };
  return {
    fade,
    flash,
    handleCue(cue, startTick) {
      if (cue.type === 'flash') flashing = { ...cue, startTick };
      if (cue.type === 'shake') shaking = { ...cue, startTick };
      // A hit on the hero shakes the screen, unless it is already shaking.
      if (cue.type === 'hit' && cue.target === HERO_ID && startTick >= shaking.startTick + shaking.ticks)
        shaking = { ...HURT_SHAKE, startTick };
    },
    update({ story, tick }, width, height) {
      // A rewind or a load may have gone back to before the flash or shake began.
      if (tick < flashing.startTick) flashing = { ...flashing, ticks: 0, startTick: 0 };
      if (tick < shaking.startTick) shaking = { ...shaking, ticks: 0, startTick: 0 };
      const flashStrength = Math.max(0, 1 - (tick - flashing.startTick) / flashing.ticks) || 0;
      const fullMotion = allowsMotion();
      showOverlay(fade, story.fade, width, height);
      showOverlay(
        flash,
        { colour: flashing.colour, amount: MILLI * flashStrength * (fullMotion ? 1 : REDUCED_FLASH) },
        width,
        height,
      );
      const shakeAgeTicks = tick - shaking.startTick;
      return fullMotion && shakeAgeTicks < shaking.ticks
        ? shaking.strength * SHAKE_OFFSETS[shakeAgeTicks % SHAKE_OFFSETS.length]!
        : 0;
    },
  };
}
