import type { EntitySpec } from '../../combat/specs.ts';
import type { SurvivalPlan, Wave } from '../../combat/survival/state.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { foldName } from '../../script/source.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import type { PropertyReader } from '../properties.ts';
import type { PlacedSettings } from '../settings/read-settings.ts';
import { toMilli } from '../settings/rules.ts';
import { MAX_SECONDS } from '../settings/setting-values.ts';

function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A map with `waves` or a `timeLimit` is a survival map. */
export function planSurvival(
  map: PropertyReader,
  events: readonly EntitySpec[],
  { settings, placeOf }: PlacedSettings,
  diagnostics: Diagnostic[],
): SurvivalPlan | undefined {
  const wanted = map.text('waves');
  const ownLimit = map.amount('timeLimit', 1, MAX_SECONDS);
  if (wanted === undefined)
    return ownLimit === undefined ? undefined : { limitTicks: toTicks(ownLimit), waves: [] };
  const limit = ownLimit ?? settings.survival.timeLimit;
  const { at } = map.find('waves')!;
  const [table, entries] =
    Object.entries(settings.waves).find(([name]) => foldName(name) === foldName(wanted)) ?? [];
  if (table === undefined || entries === undefined) {
    const advice = suggest(wanted, Object.keys(settings.waves)) || 'Add it under "waves" there.';
    // In a game with no waves at all, the property may be another engine's.
    const report = Object.keys(settings.waves).length > 0 ? error : warning;
    diagnostics.push(report(at, `The map: game.json has no table of waves named "${wanted}". ${advice}`));
    return undefined;
  }
  const enemies = events.filter(({ role, name }) => role === 'enemy' && name !== '');
  const waves = entries.flatMap(({ enemy, start, end, every, count, hp, speed }, index): Wave[] => {
    const refuse = (key: string, cause: string): [] => {
      diagnostics.push(
        error(placeOf('waves', table, index, key), `"waves.${table}.${index}.${key}" ${cause}`),
      );
      return [];
    };
    const template = enemies.find(({ name }) => foldName(name) === foldName(enemy));
    const startTick = toTicks(start);
    const endTick = toTicks(end ?? limit);
    if (template === undefined) {
      const advice =
        suggest(enemy, [...new Set(enemies.map(({ name }) => name))]) ||
        'Place an enemy there and give it that name.';
      return refuse('enemy', `is "${enemy}", but ${at.file} has no enemy of that name. ${advice}`);
    }
    if (startTick >= toTicks(limit))
      return refuse(
        'start',
        `is ${start}, but must be from 0 to below ${limit}, the time limit of ${at.file}.`,
      );
    if (endTick <= startTick)
      return refuse('end', `is ${end}, but must be after its start of ${start}, up to ${MAX_SECONDS}.`);
    if (template.enemy?.move === 'still' && template.enemy.sightCells === 0) {
      const message = `"waves.${table}.${index}": the enemy "${template.name}" of ${at.file} is still and blind, so its copies will stand where they appear. Set its "move" to chase.`;
      diagnostics.push(warning(placeOf('waves', table, index, 'enemy'), message));
    }
    const everyTicks = every === undefined ? endTick : toTicks(every);
    return [
      {
        template: template.id,
        startTick,
        endTick,
        everyTicks,
        count,
        hp: hp ?? template.hp,
        speed: speed === undefined ? template.speed : toMilli(speed),
      },
    ];
  });
  return { limitTicks: toTicks(limit), waves };
}
