// Draws lasers. The hero's side has smooth blue beams, and its enemies have red ones with jagged, dark edges, so that
// they differ in more than colour.

import { Graphics } from 'pixi.js';
import type { Battle, Laser } from '../../combat/battle.ts';
import { beamOf, isWarning } from '../../combat/bullets/lasers.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import { MILLI, TILE_PX } from '../../world/units.ts';
import type { Projection } from '../projection.ts';

const FRIENDLY = { edge: 0x2a6fd0, body: 0x5fd8f0, core: 0xffffff };
const HOSTILE = { edge: 0x5c0f24, body: 0xff4a3d, core: 0xffeeb0 };
/** A beam swells when it starts, and thins before it ends, over this many ticks. */
const SWELL_TICKS = 4;
/** The length of a warning line's dash and gap, and of one tooth of a jagged edge. */
const PATTERN_PX = 8;
/** How far from the shooter's centre the drawing starts, so that it does not hide the shooter's face. */
const MUZZLE_PX = 7;

export interface LaserView {
  readonly root: Graphics;
  /** With `isAnimated` false, nothing flickers or crawls. */
  readonly update: (battle: Battle, projection: Projection, isAnimated: boolean) => void;
}

// Each of these draws along the x axis, from 0 to `length`.

function drawWarning(
  pen: Graphics,
  length: number,
  width: number,
  color: number,
  progress: number,
  phase: number,
): void {
  pen.rect(0, -width / 2, length, width).fill({ color, alpha: 0.1 + 0.2 * progress });
  for (let x = ((phase / 2) % PATTERN_PX) - PATTERN_PX; x < length; x += PATTERN_PX) {
    // The dashes grow until they join, at the moment that the beam starts.
    const [from, to] = [Math.max(0, x), Math.min(length, x + (PATTERN_PX * (1 + progress)) / 2)];
    if (to > from) pen.rect(from, -0.5, to - from, 1);
  }
  pen.fill({ color });
}

function drawJaggedBand(pen: Graphics, length: number, half: number, phase: number): Graphics {
  const edge = (side: number): { x: number; y: number }[] =>
    Array.from({ length: Math.ceil((2 * length) / PATTERN_PX) + 3 }, (_, n) => ({
      x: Math.max(0, Math.min(length, ((n - 2) * PATTERN_PX) / 2 + (phase % PATTERN_PX))),
      y: side * (half + (n % 2) * 1.5),
    }));
  return pen.poly([...edge(1), ...edge(-1).toReversed()]);
}

function drawBeam(
  pen: Graphics,
  length: number,
  width: number,
  isFriendly: boolean,
  phase: number,
  endsAtWall: boolean,
): void {
  const { edge, body, core } = isFriendly ? FRIENDLY : HOSTILE;
  const half = width / 2;
  const band = (extent: number): Graphics => pen.roundRect(0, -extent, length, 2 * extent, extent);
  const pulse = Math.sin(phase * 0.9);
  band(half + 3).fill({ color: body, alpha: 0.2 });
  (isFriendly ? band(half + 0.75) : drawJaggedBand(pen, length, half + 0.25, phase)).fill(edge);
  band(half).fill(body);
  band(half * (0.42 + 0.08 * pulse)).fill(core);
  for (const x of endsAtWall ? [0, length] : [0]) {
    const radius = half + 1.5 + 0.5 * pulse;
    pen.star(x, 0, isFriendly ? 4 : 7, radius + 3, radius * 0.7, phase * 0.2).fill(body);
    pen.circle(x, 0, radius * 0.65).fill(core);
  }
}

/** Draws the lasers of one height level. A beam's bright body is exactly as wide as the part that hurts. */
export function createLaserView(elevation: number): LaserView {
  const root = new Graphics();
  const draw = (battle: Battle, laser: Laser, interpolation: number, phase: number): void => {
    const beam = beamOf(battle, laser);
    if (beam?.shooter.elevation !== elevation) return;
    const { x, y, dx, dy, wall, shooter } = beam;
    const { widthPx, warnTicks, lifeTicks } = battle.rules.bullets[laser.kind]!;
    // The start follows the shooter's sprite, which is drawn between two ticks.
    const startX = x + ((shooter.lastX - shooter.x) * (1 - interpolation)) / MILLI;
    const startY = y + ((shooter.lastY - shooter.y) * (1 - interpolation)) / MILLI;
    const fullLength = Math.hypot(x + dx - startX, y + dy - startY);
    if (fullLength === 0) return;
    const [cos, sin] = [(x + dx - startX) / fullLength, (y + dy - startY) / fullLength];
    const muzzle = shooter.solid ? 0 : Math.min(MUZZLE_PX, fullLength);
    root.setTransform(cos, sin, -sin, cos, startX + cos * muzzle, startY + sin * muzzle);
    const isFriendly = laser.faction === PLAYER_FACTION;
    const length = fullLength - muzzle;
    if (isWarning(battle, laser))
      return drawWarning(
        root,
        length,
        widthPx,
        (isFriendly ? FRIENDLY : HOSTILE).body,
        laser.ticks / warnTicks,
        phase,
      );
    const burntTicks = laser.ticks - warnTicks;
    const swell = Math.min(SWELL_TICKS, burntTicks + 1, lifeTicks - burntTicks + 2) / SWELL_TICKS;
    drawBeam(root, length, widthPx * swell, isFriendly, phase, wall !== undefined);
  };
  return {
    root,
    update(battle, { map, interpolation }, isAnimated) {
      const { lasers } = battle.state;
      root.visible = lasers.length > 0;
      if (!root.visible) return;
      root.clear().position.set(map.originX, map.originY);
      root.scale.set(map.tileWidth / TILE_PX, map.tileHeight / TILE_PX);
      for (const laser of lasers) draw(battle, laser, interpolation, isAnimated ? laser.ticks : 0);
    },
  };
}
