// Sparks and dust. They come from cues, and the simulation knows nothing of them.

import { Container, Sprite } from 'pixi.js';
import { findFighter } from '../combat/battle.ts';
import type { BulletSpec } from '../combat/specs.ts';
import type { Cue, GameState, MapScale } from '../game/game.ts';
import { cos, sin } from '../geometry/angles.ts';
import { MILLI } from '../world/units.ts';
import { artScale, mapX, mapY } from './lens.ts';
import { EFFECT_FRAMES, effectFrame, type Sheets } from './sheets.ts';

const FRAME_TICKS = 3;
const MUZZLE_PX = 12;
/** More than this at once are not seen, and would only slow a storm of bullets. */
const MOST_EFFECTS = 128;

export interface Effects {
  readonly root: Container;
  readonly hear: (cue: Cue, state: GameState) => void;
  readonly update: (tick: number) => void;
}

export function createEffects(sheets: Sheets, map: MapScale, bullets: readonly BulletSpec[]): Effects {
  const root = new Container();
  const live = new Set<{ readonly sprite: Sprite; readonly name: 'spark' | 'dust'; readonly tick: number }>();
  const start = (name: 'spark' | 'dust', x: number, y: number, tick: number): void => {
    if (live.size >= MOST_EFFECTS) return;
    const sprite = new Sprite({ anchor: 0.5, x: mapX(map, x), y: mapY(map, y), scale: artScale(map) });
    live.add({ sprite: root.addChild(sprite), name, tick });
  };
  return {
    root,
    hear(cue, { battle, tick }) {
      if (cue.type === 'impact') start('dust', cue.x * MILLI, cue.y * MILLI, tick);
      if (cue.type === 'jump')
        start('dust', battle.hero.lastX, battle.hero.lastY + (battle.hero.heightPx * MILLI) / 2, tick);
      if (
        cue.type === 'shot' &&
        bullets.some(({ name, type }) => name === cue.bullet && type === 'hitscan')
      ) {
        const shooter = findFighter(battle, cue.event);
        if (shooter)
          start(
            'spark',
            shooter.x + cos(cue.angle) * MUZZLE_PX,
            shooter.y + sin(cue.angle) * MUZZLE_PX,
            tick,
          );
      }
      if (cue.type !== 'hit' && cue.type !== 'masked' && cue.type !== 'blocked') return;
      const target = findFighter(battle, cue.target);
      if (target === undefined || (cue.type === 'hit' && target.role === 'prop')) return;
      start(cue.type === 'hit' ? 'spark' : 'dust', target.x, target.y, tick);
    },
    update(tick) {
      for (const effect of live) {
        const frame = Math.floor((tick - effect.tick) / FRAME_TICKS);
        if (frame >= 0 && frame < EFFECT_FRAMES)
          effect.sprite.texture = effectFrame(sheets, effect.name, frame);
        else if (live.delete(effect)) effect.sprite.destroy();
      }
    },
  };
}
