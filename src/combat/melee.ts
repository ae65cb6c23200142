// Turns the targets of a melee swing into hits. melee-scan.ts picks the targets.

import { angle } from '../geometry/angles.ts';
import { FACING_ANGLE } from '../geometry/directions.ts';
import { toPixels } from '../world/units.ts';
import { worldOf, type Battle, type OnHit, type Swing } from './battle.ts';
import type { Entity } from './entity.ts';
import { canHurt } from './factions.ts';
import { pickTargets } from './melee-scan.ts';
import { applyTracedHit, explainImmunity, explainMisses } from './melee-trace.ts';
import type { Scan } from './trace.ts';

function hitTarget(
  battle: Battle,
  { attacker, faction, damage, attack, isAround, knockbackCells }: Swing,
  target: Entity,
  onHit: OnHit,
  scan: Scan | undefined,
): void {
  scan?.won.push(target.id);
  if (!canHurt(faction, target)) {
    // The `masked` cue reports that the swing was used up on something that it cannot hurt.
    battle.cue({ type: 'masked', target: target.id });
    scan?.unhurt.push(explainImmunity(target));
    return;
  }
  const freezes = attacker.role === 'hero' || target.role === 'hero';
  const [dx, dy] = [toPixels(target.x - attacker.x), toPixels(target.y - attacker.y)];
  const direction = isAround && (dx !== 0 || dy !== 0) ? angle(dx, dy) : FACING_ANGLE[attacker.facing];
  const hit = { target, source: attacker.id, damage, angle: direction, freezes, attack, knockbackCells };
  if (scan) applyTracedHit(scan, hit, onHit);
  else onHit(hit);
}

/** Scans for a swing's targets, and hits each in turn. */
export function scanMelee(battle: Battle, swing: Swing, onHit: OnHit): void {
  const { attacker, targets, struck } = swing;
  if (struck.length >= targets) return;
  const scan: Scan | undefined = battle.trace && {
    type: 'scan',
    attacker: attacker.id,
    cells: [],
    won: [],
    unhurt: [],
    nearestMiss: undefined,
  };
  if (scan) battle.trace!.push(scan);
  pickTargets(worldOf(battle, attacker), battle.rules.melee, swing, scan?.cells, (target) =>
    hitTarget(battle, swing, target, onHit, scan),
  );
  if (scan && !swing.isAround) explainMisses(battle, swing, scan);
}
