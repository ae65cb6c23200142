// Builds a survival map's time limit and enemy waves from its properties and game.json.

import type { EntitySpec } from '../../combat/specs.ts';
import type { SurvivalPlan, Wave } from '../../combat/survival/state.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { foldName } from '../../script/source.ts';
import { TICKS_PER_SECOND, toMilli } from '../../world/units.ts';
import type { PropertyReader } from '../properties.ts';
import type { LoadedSettings } from '../settings/read-settings.ts';
import { MAX_SECONDS } from '../settings/setting-values.ts';

function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Returns undefined unless the map has a `waves` or `timeLimit` property, which makes it a survival map. */
export function planSurvival(
  properties: PropertyReader,
  events: readonly EntitySpec[],
  { settings, placeOf }: LoadedSettings,
  diagnostics: Diagnostic[],
): SurvivalPlan | undefined {
  const tableName = properties.text('waves');
  const mapLimitSeconds = properties.number('timeLimit', 1, MAX_SECONDS);
  if (tableName === undefined)
    return mapLimitSeconds === undefined ? undefined : { limitTicks: toTicks(mapLimitSeconds), waves: [] };
  const limitSeconds = mapLimitSeconds ?? settings.survival.timeLimit;
  const { at } = properties.find('waves')!;
  const [table, entries] =
    Object.entries(settings.waves).find(([name]) => foldName(name) === foldName(tableName)) ?? [];
  if (table === undefined || entries === undefined) {
    const advice = suggest(tableName, Object.keys(settings.waves)) || 'Add it under "waves" there.';
    // If game.json has no waves at all, the property may be meant for another engine, so it is only a
    // warning.
    const createDiagnostic = Object.keys(settings.waves).length > 0 ? error : warning;
    diagnostics.push(
      createDiagnostic(at, `The map: game.json has no table of waves named "${tableName}". ${advice}`),
    );
    return undefined;
  }
  const enemies = events.filter(({ role, name }) => role === 'enemy' && name !== '');
  const waves = entries.flatMap(({ enemy, start, end, every, count, hp, speed }, index): Wave[] => {
    const reportError = (key: string, message: string): [] => {
      diagnostics.push(
        error(placeOf('waves', table, index, key), `"waves.${table}.${index}.${key}" ${message}`),
      );
      return [];
    };
    const template = enemies.find(({ name }) => foldName(name) === foldName(enemy));
    const startTick = toTicks(start);
    const endTick = toTicks(end ?? limitSeconds);
    if (template === undefined) {
      const advice =
        suggest(enemy, [...new Set(enemies.map(({ name }) => name))]) ||
        'Place an enemy there and give it that name.';
      return reportError('enemy', `is "${enemy}", but ${at.file} has no enemy of that name. ${advice}`);
    }
    if (startTick >= toTicks(limitSeconds))
      return reportError(
        'start',
        `is ${start}, but must be from 0 to below ${limitSeconds}, the time limit of ${at.file}.`,
      );
    if (endTick <= startTick)
      return reportError('end', `is ${end}, but must be after its start of ${start}, up to ${MAX_SECONDS}.`);
    if (template.enemy?.move === 'still' && template.enemy.sightCells === 0) {
      const message = `"waves.${table}.${index}": the enemy "${template.name}" of ${at.file} is still and blind, so its copies will stand where they appear. Set its "move" to chase.`;
      diagnostics.push(warning(placeOf('waves', table, index, 'enemy'), message));
    }
    // Without `every`, the interval is so long that the wave ends before a second group.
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
  return { limitTicks: toTicks(limitSeconds), waves };
}
