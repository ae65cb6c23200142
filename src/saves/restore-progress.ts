// Fits a save's progress to the game as it is, which may have been edited since. Whatever does not fit is kept
// as `unclaimed` and saved again, in case a later edit has a place for it.

import type { Content } from '../content/content.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import { createProgress } from '../events/lifecycle.ts';
import type { Progress, SavedVariable } from '../events/state.ts';
import { startFrom } from '../game/enter.ts';
import type { Game } from '../game/game.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { copyValue } from '../script/lists.ts';
import { foldName } from '../script/source.ts';
import { formatValue } from '../script/text.ts';
import { definitionOf } from '../script/type-definitions.ts';
import { MAX_INT, valuesEqual, type Value } from '../script/values.ts';
import { playTicksOf, varsOf, type SavedProgress } from './progress.ts';
import { RecordError } from './record-format.ts';
import { restorePictures } from './saved-pictures.ts';
import { createValueReader, isRounded, type ValueReader } from './saved-values.ts';

function groupBy<Entry>(entries: readonly Entry[], keyOf: (entry: Entry) => string): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) groups.set(keyOf(entry), [...(groups.get(keyOf(entry)) ?? []), entry]);
  return [...groups.values()];
}

/**
 * Picks a variable's value from its saved entries, and returns those that must still be carried along. There
 * are several if the save carries older ones, which come after the one that the game was using.
 */
function claim<Entry extends SavedVariable>(
  read: ValueReader,
  entries: readonly Entry[],
  type: string,
  initialValue: Value,
): { value: Value | undefined; unclaimed: Entry[] } {
  const newest = entries[0]!;
  // A decimal that was rounded to an int is out of date once that int has changed.
  const isOutdated = (entry: Entry): boolean =>
    newest.type === 'int' && isRounded(entry, 'int') && read(entry, 'int') !== newest.value;
  const candidates = entries
    .filter((entry) => !isOutdated(entry))
    .map((entry) => ({ entry, value: read(entry, type) }));
  const readable = candidates.filter(({ value }) => value !== undefined);
  const changed = readable.filter(({ value }) => !valuesEqual(value!, initialValue, formatValue));
  // If the type has been changed back, the value from before is better than a converted one.
  const preferred = newest.type === type ? changed : readable;
  const chosen = preferred.find(({ entry }) => entry.type === type) ?? changed[0] ?? readable[0];
  // Once play has given the variable another value, an older one of the same type has no use.
  const isReplaced = (entry: Entry): boolean => changed.length > 0 && entry.type === type;
  const unclaimed = candidates.flatMap(({ entry, value }) =>
    (value === undefined ? !isReplaced(entry) : isRounded(entry, type)) ? entry : [],
  );
  return { value: chosen?.value, unclaimed };
}

/** Gives every map, global and item the name that it has in the game. */
function withCurrentNames(content: Content, saved: SavedProgress): SavedProgress {
  const findMap = createNameFinder(content, 'map');
  const findGlobal = createNameFinder(content, 'global');
  const findItem = createNameFinder(content, 'item');
  const onMap = <Entry extends { map: string }>(entry: Entry): Entry => ({
    ...entry,
    map: findMap(entry.map) ?? entry.map,
  });
  const items = saved.items.map((item) => ({ ...item, name: findItem(item.name) ?? item.name }));
  return {
    ...saved,
    place: onMap(saved.place),
    checkpoint: onMap(saved.checkpoint),
    globals: saved.globals.map((entry) => ({ ...entry, name: findGlobal(entry.name) ?? entry.name })),
    vars: saved.vars.map(onMap),
    gone: groupBy(saved.gone.map(onMap), ({ map, id }) => `${map}#${id}`).map(([entry]) => entry!),
    // The hero may have collected an item under both of its names.
    items: groupBy(items, ({ name }) => name).map((stacks) => {
      const total = stacks.reduce((sum, { count }) => sum + count, 0);
      return { ...stacks[0]!, count: Math.min(total, MAX_INT) };
    }),
    equipped: findItem(saved.equipped) ?? saved.equipped,
    ...(saved.explored && {
      explored: Object.fromEntries(
        Object.entries(saved.explored).map(([map, rows]) => [findMap(map) ?? map, rows]),
      ),
    }),
  };
}

function restoreItems(
  { data }: Content,
  { items, equipped }: SavedProgress,
): Pick<Progress, 'items' | 'equipped'> & { unclaimedItems: SavedProgress['items'] } {
  const known = items.filter(({ name }) => data.items.has(name));
  const inHand = known.find(({ name }) => name === equipped) ?? known.find((item) => item.equipped);
  return {
    items: known.map(({ name, count }) => ({ name, count })),
    equipped: inHand?.name ?? '',
    unclaimedItems: items
      .filter(({ name }) => !data.items.has(name))
      .map((item) => (item.name === equipped ? { ...item, equipped: true } : item)),
  };
}

function restoreProgress(content: Content, saved: SavedProgress): Progress {
  const { program } = content.data;
  const { vocabulary } = content.catalogue.scripts.compilation;
  const progress = createProgress(program);
  const read = createValueReader(content);
  const globals = groupBy(saved.globals, ({ name }) => foldName(name)).flatMap((entries) => {
    const slot = program.globals.findIndex(({ key }) => key === foldName(entries[0]!.name));
    if (slot < 0) return entries;
    const { type, initialValue } = program.globals[slot]!;
    const { value = initialValue, unclaimed } = claim(read, entries, type.name, initialValue);
    progress.globals[slot] = copyValue(value);
    return unclaimed;
  });
  const vars = groupBy(saved.vars, ({ map, id, name }) => `${map}#${id} ${foldName(name)}`).flatMap(
    (entries) => {
      const { map, id, name } = entries[0]!;
      const variables = varsOf(content, map, id);
      const slot = variables.findIndex(({ key }) => key === foldName(name));
      if (slot < 0) return entries;
      const { type } = variables[slot]!;
      // A var's initial value is known only once its event starts, so its type's default stands in for it.
      const { value, unclaimed } = claim(read, entries, type.name, definitionOf(vocabulary, type).blank);
      if (value !== undefined) (progress.vars[`${map}#${id}`] ??= variables.map(() => null))[slot] = value;
      return unclaimed;
    },
  );
  const { items, equipped, unclaimedItems } = restoreItems(content, saved);
  const { gone, extraHp, extraSpeed, look, tint = progress.tint } = saved;
  return {
    ...progress,
    ...(globals.length + vars.length + unclaimedItems.length > 0 && {
      unclaimed: { globals, vars, items: unclaimedItems },
    }),
    gone,
    items,
    equipped,
    extraHp,
    extraSpeed,
    look,
    tint,
    pictures: restorePictures(saved.pictures),
    ...(saved.explored && { explored: saved.explored }),
  };
}

/** The parts of a save that the game has no place for. */
export type Unclaimed = NonNullable<Progress['unclaimed']> & { readonly maps: readonly string[] };

/** The vars of a missing map are not listed one by one. */
export function findUnclaimed(content: Content, original: SavedProgress): Unclaimed {
  const saved = withCurrentNames(content, original);
  const { globals = [], vars = [], items = [] } = restoreProgress(content, saved).unclaimed ?? {};
  const { levels, brokenMaps } = content.data;
  const maps = new Set([saved.place, ...saved.vars, ...saved.gone].map(({ map }) => map));
  return {
    globals,
    items,
    vars: vars.filter(({ map }) => levels.has(map)),
    maps: [...maps].filter((map) => !levels.has(map) && !brokenMaps?.has(map)),
  };
}

/**
 * Starts a game from saved progress, with the saved map in its initial state. If that map no longer exists,
 * the hero is put at the start of the game. Throws a RecordError if it exists but has an error.
 */
export function loadProgress(content: Content, original: SavedProgress): Game {
  const { data } = content;
  const saved = withCurrentNames(content, structuredClone(original));
  const { place, checkpoint, hp, kills } = saved;
  const problem = data.brokenMaps?.get(place.map);
  if (problem)
    throw new RecordError(UI_TEXT.onBrokenMap, `${problem.file}:${problem.line}: ${problem.message}`);
  const gameStart = { ...data.levels.get(data.start)!.hero, map: data.start };
  const { map, cellX, cellY, facing } = data.levels.has(place.map) ? place : gameStart;
  const game = startFrom(
    data,
    { ...saved, playTicks: playTicksOf(saved) },
    { map, cellX, cellY, facing, hp, kills, progress: restoreProgress(content, saved) },
  );
  if (checkpoint.map === map && game.state.battle.survival === undefined)
    game.state.checkpoint = { ...checkpoint, kills };
  return game;
}
