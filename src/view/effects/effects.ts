// Draws sparks and dust. They are started by cues, and have no effect on the simulation.

import { Container, Sprite } from 'pixi.js';
import { findEntity } from '../../combat/battle.ts';
import type { Entity } from '../../combat/entity.ts';
import type { BulletSpec } from '../../combat/specs.ts';
import type { Cue, GameState, MapScale } from '../../game/game.ts';
import { cos, FULL_TURN, sin } from '../../geometry/angles.ts';
import { MILLI, TILE_PX } from '../../world/units.ts';
import { artScale, mapX, mapY } from '../projection.ts';
import { EFFECT_FRAMES, effectFrame, type Sheets } from '../sheets.ts';

const FRAME_TICKS = 3;
/** How far from the shooter's centre a hitscan weapon's spark appears. */
const MUZZLE_PX = 12;
/**
 * A defeated enemy's puff of dust waits for the kill freeze to end, then spreads in a ring to `beyondPx` outside
 * its body. The ring drifts up by `risePx`, and every second cloud starts `staggerTicks` late.
 */
const PUFF = { delayTicks: 7, clouds: 7, frameTicks: 5, beyondPx: 6, risePx: 4, staggerTicks: 2 };
/** Sparks and dust are pale, so it is a bright tone of theirs that becomes an enemy's `hitColour`. */
const MID_TONE = 215;
/** More effects than this cannot be told apart, and would only slow down a scene with many bullets. */
const MAX_EFFECTS = 128;

export interface Effects {
  readonly root: Container;
  readonly handleCue: (cue: Cue, state: GameState) => void;
  readonly update: (tick: number) => void;
}

interface Effect {
  readonly name: 'spark' | 'dust';
  /** The start position (x, y) and the total drift (dx, dy) are in thousandths of a pixel. */
  readonly x: number;
  readonly y: number;
  readonly dx?: number;
  readonly dy?: number;
  readonly frameTicks?: number;
  /** The tick of the cue that started the effect. */
  readonly startTick: number;
  /** How long the effect stays hidden after it starts. */
  readonly delayTicks?: number;
  /** The `hitColour` of the enemy that it comes from. */
  readonly colour?: string | undefined;
}

export function createEffects(
  sheets: Sheets,
  map: MapScale,
  bullets: readonly BulletSpec[],
  hitColourOf: (actor: Entity, state: GameState) => string | undefined,
): Effects {
  const root = new Container();
  const active = new Map<Effect, Sprite>();
  const add = (effect: Effect): void => {
    if (active.size < MAX_EFFECTS)
      active.set(effect, root.addChild(new Sprite({ anchor: 0.5, scale: artScale(map) })));
  };
  const start = (name: Effect['name'], x: number, y: number, tick: number): void =>
    add({ name, x, y, startTick: tick });
  const startPuff = ({ x, y, widthPx }: Entity, tick: number, colour: string | undefined): void => {
    const { delayTicks, frameTicks, clouds, beyondPx } = PUFF;
    const reachPx = widthPx / 2 + beyondPx;
    const count = Math.round(clouds * Math.max(1, widthPx / TILE_PX));
    for (let n = 0; n < count; n++) {
      const angle = Math.floor((n * FULL_TURN) / count);
      const [dx, dy] = [cos(angle) * reachPx, sin(angle) * reachPx - PUFF.risePx * MILLI];
      add({
        name: 'dust',
        x,
        y,
        dx,
        dy,
        startTick: tick,
        frameTicks,
        colour,
        delayTicks: delayTicks + (n % 2) * PUFF.staggerTicks,
      });
    }
    add({ name: 'spark', x, y, startTick: tick, delayTicks, colour });
  };
  return {
    root,
    handleCue(cue, state) {
      const { battle, tick } = state;
      if (cue.type === 'impact') start('dust', cue.x * MILLI, cue.y * MILLI, tick);
      if (cue.type === 'jump')
        start('dust', battle.hero.lastX, battle.hero.lastY + (battle.hero.heightPx * MILLI) / 2, tick);
      if (
        cue.type === 'shot' &&
        bullets.some(({ name, type }) => name === cue.bullet && type === 'hitscan')
      ) {
        const shooter = findEntity(battle, cue.event);
        if (shooter)
          start(
            'spark',
            shooter.x + cos(cue.angle) * MUZZLE_PX,
            shooter.y + sin(cue.angle) * MUZZLE_PX,
            tick,
          );
      }
      const defeated = cue.type === 'defeated' ? findEntity(battle, cue.target) : undefined;
      if (defeated?.role === 'enemy') startPuff(defeated, tick, hitColourOf(defeated, state));
      if (cue.type !== 'hit' && cue.type !== 'masked' && cue.type !== 'blocked') return;
      const target = findEntity(battle, cue.target);
      if (target === undefined || (cue.type === 'hit' && target.role === 'prop')) return;
      const { x, y } = target;
      if (cue.type === 'hit')
        add({ name: 'spark', x, y, startTick: tick, colour: hitColourOf(target, state) });
      else start('dust', x, y, tick);
    },
    update(tick) {
      for (const [effect, sprite] of active) {
        const { name, x, y, dx = 0, dy = 0, frameTicks = FRAME_TICKS, delayTicks = 0, colour } = effect;
        const progress = (tick - effect.startTick - delayTicks) / (frameTicks * EFFECT_FRAMES);
        // An effect is dropped when it finishes, or when a rewind has gone back to before it began.
        if (tick < effect.startTick || progress >= 1) {
          active.delete(effect);
          sprite.destroy();
          continue;
        }
        sprite.visible = progress >= 0;
        if (!sprite.visible) continue;
        const spread = 1 - (1 - progress) ** 3;
        const frame = effectFrame(sheets, name, Math.floor(progress * EFFECT_FRAMES));
        sprite.texture =
          colour === undefined ? frame : sheets.recoloured(frame, { colour, amount: 1, midTone: MID_TONE });
        sprite.position.set(mapX(map, x + dx * spread), mapY(map, y + dy * spread));
      }
    },
  };
}
