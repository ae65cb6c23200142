// Draws the hero's swing as an arc, for a sprite that does not show it.

import { Graphics } from 'pixi.js';
import { worldOf, type Battle, type SwordMove } from '../../combat/battle.ts';
import type { Entity } from '../../combat/entity.ts';
import { currentMove } from '../../combat/sword.ts';
import type { Sprite } from '../../content/sprites/sprite.ts';
import { AHEAD } from '../../geometry/directions.ts';
import { laneCount, laneX, laneY } from '../../world/probes.ts';
import { isWall, type Terrain } from '../../world/terrain.ts';
import { CELL_PX, TILE_PX } from '../../world/units.ts';
import { type Projection } from '../projection.ts';
import { standingPosition } from './actor-effects.ts';

/** The reach that the built-in hero's clips show. */
const DRAWN_REACH_CELLS = 2;
/** The trail of a swing on every side: how much of a turn it covers, and how thick its head is. */
const TRAIL = { turns: 0.7, thicknessPx: 5, points: 24 };

export interface SwingArc {
  readonly root: Graphics;
  readonly update: (battle: Battle, projection: Projection) => void;
}

/** Returns how many cells the swing reaches in its longest lane before a wall stops it. */
function longestLane(terrain: Terrain, hero: Entity, reachCells: number): number {
  const lengths = Array.from({ length: laneCount(hero) }, (_, lane) => {
    let step = 0;
    while (step < reachCells && !isWall(terrain, laneX(hero, lane, step + 1), laneY(hero, lane, step + 1)))
      step++;
    return step;
  });
  return Math.max(...lengths);
}

/** An author's clip is taken to show the swing that it was drawn for. */
function spriteShows(sprite: Sprite | undefined, clip: string, move: SwordMove, sword: SwordMove): boolean {
  // A script's swing that does no damage is only a pose, such as a throw.
  if (move !== sword && move.damage === 0) return true;
  if (sprite === undefined) return false;
  if (sprite.picture === 'hero')
    return move.reachCells <= DRAWN_REACH_CELLS && (!move.isAround || clip === 'spin');
  if (sprite.namedClips.has(clip)) return true;
  return sprite.clips.attack !== sprite.clips.run && !move.isAround && move.reachCells <= sword.reachCells;
}

/** Draws a crescent that points right. */
function drawCrescent(root: Graphics, tipPx: number, halfWidthPx: number): void {
  root
    .moveTo(tipPx - 10, -halfWidthPx)
    .quadraticCurveTo(tipPx + 10, 0, tipPx - 10, halfWidthPx)
    .quadraticCurveTo(tipPx + 1, 0, tipPx - 10, -halfWidthPx);
}

/** Draws a trail round a circle, whose head has gone this many turns clockwise from the right. */
function drawTrail(root: Graphics, radiusPx: number, headTurns: number): void {
  const edge = (thicknessPx: number): { x: number; y: number }[] =>
    Array.from({ length: TRAIL.points + 1 }, (_, n) => {
      const along = n / TRAIL.points;
      const angle = 2 * Math.PI * (headTurns - TRAIL.turns * (1 - along));
      const radius = radiusPx - thicknessPx * Math.sin(Math.PI * along ** 3);
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
  root.poly([...edge(0), ...edge(TRAIL.thicknessPx).toReversed()]);
}

/** Draws an arc at the end of a swing's reach while it can hit, unless the hero's sprite shows that swing. */
export function createSwingArc(
  ownSprite: Sprite | undefined,
  sprites: ReadonlyMap<string, Sprite>,
): SwingArc {
  const root = new Graphics();
  return {
    root,
    update(battle, projection) {
      const { hero } = battle.state;
      const move = currentMove(battle);
      const progress = (hero.attackTicks - move.startTicks) / move.activeTicks;
      const sprite = sprites.get(hero.look) ?? ownSprite;
      root.visible =
        progress > 0 && progress <= 1 && !spriteShows(sprite, hero.attackClip, move, battle.sword);
      if (!root.visible) return;
      const { x, y } = AHEAD[hero.facing];
      const { reachCells, isAround } = move;
      const cells = isAround ? reachCells : longestLane(worldOf(battle, hero).terrain, hero, reachCells);
      const tipPx = (x === 0 ? hero.heightPx : hero.widthPx) / 2 + cells * CELL_PX;
      root.clear();
      if (isAround) drawTrail(root, tipPx, progress);
      else drawCrescent(root, tipPx, (laneCount(hero) * CELL_PX) / 2 + 4);
      root.fill({ color: 0xffffff, alpha: 1 - 0.6 * progress });
      root.position.copyFrom(standingPosition(battle, hero, projection));
      root.rotation = Math.atan2(y, x);
      root.scale.set((x === 0 ? projection.map.tileHeight : projection.map.tileWidth) / TILE_PX);
    },
  };
}
