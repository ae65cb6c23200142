// Fits a save's progress to the game as it is, which may have been edited since. Whatever does not fit is kept
// as `unclaimed` and saved again, in case a later edit has a place for it.

import type { Content } from '../content/content.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import { createProgress } from '../events/lifecycle.ts';
import { stanceOf } from '../events/resume-point.ts';
import type { Progress } from '../events/state.ts';
import { startFrom } from '../game/enter.ts';
import type { Game } from '../game/game.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { foldName } from '../script/source.ts';
import { definitionOf } from '../script/type-definitions.ts';
import { MAX_INT } from '../script/values.ts';
import { byVariable, claim, createClaimer, groupBy } from './claim.ts';
import { varsKey } from './event-vars.ts';
import { playTicksOf, type SavedProgress } from './progress.ts';
import { RecordError } from './record-format.ts';
import { restoreCells } from './saved-cells.ts';
import { restoreCompanion } from './saved-party.ts';
import { restorePictures } from './saved-pictures.ts';
import { restorePlugins } from './saved-plugins.ts';
import { restoreTiles } from './saved-tiles.ts';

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

function restoreProgress(content: Content, saved: SavedProgress, claimer = createClaimer(content)): Progress {
  const { program } = content.data;
  const progress = createProgress(program);
  const slots = new Map(program.globals.map(({ key }, slot) => [key, slot]));
  const globals = byVariable(saved.globals).flatMap((entries) => {
    const slot = slots.get(foldName(entries[0]!.name)) ?? -1;
    if (slot < 0) return entries;
    const { type, initialValue } = program.globals[slot]!;
    const { value, unclaimed } = claim(claimer, entries, type, initialValue);
    if (value !== undefined) progress.globals[slot] = value;
    return unclaimed;
  });
  const maps = new Set(saved.vars.map(({ map }) => map));
  const declared = new Map([...maps].map((map) => [map, content.mapStore.varsOf(map)]));
  const vars = byVariable(saved.vars, ({ map, id }) => varsKey(map, id)).flatMap((entries) => {
    const { map, id, name } = entries[0]!;
    const variables = declared.get(map)!.get(id) ?? [];
    const slot = variables.findIndex(({ key }) => key === foldName(name));
    if (slot < 0) return entries;
    const { type, initialValue } = variables[slot]!;
    // A computed initial value is known only once its event starts, so its type's default stands in for it.
    const initial = initialValue ?? definitionOf(claimer.vocabulary, type).blank;
    const { value, unclaimed } = claim(claimer, entries, type, initial);
    if (value !== undefined) (progress.vars[varsKey(map, id)] ??= variables.map(() => null))[slot] = value;
    return unclaimed.map((entry) => ({ map, id, ...entry }));
  });
  const cells = restoreCells(claimer, program, progress, saved.cells ?? []);
  const { items, equipped, unclaimedItems } = restoreItems(content, saved);
  const companions = saved.party?.map((entry) => restoreCompanion(content, claimer, entry)) ?? [];
  const party = companions.filter((companion) => companion !== undefined);
  const unclaimedParty = saved.party?.filter((_, n) => companions[n] === undefined) ?? [];
  const { plugins, unclaimed: ofPlugins } = restorePlugins(content.data, saved.plugins ?? []);
  const unclaimed = {
    globals,
    vars,
    cells,
    items: unclaimedItems,
    party: unclaimedParty,
    ...(ofPlugins.length > 0 && { plugins: ofPlugins }),
  };
  const { gone, extraHp, extraSpeed, modifiers, hasSword, look, tint = progress.tint } = saved;
  return {
    ...progress,
    ...(Object.values(unclaimed).some(({ length }) => length > 0) && { unclaimed }),
    ...(plugins && { plugins }),
    gone,
    items,
    equipped,
    extraHp,
    extraSpeed,
    modifiers,
    party: party.length > 0 ? party : undefined,
    hasSword,
    look,
    tint,
    lastingTiles: saved.tiles && restoreTiles(content, saved.tiles),
    pictures: restorePictures(saved.pictures),
    ...(saved.explored && { explored: saved.explored }),
  };
}

/** The parts of a save that the game has no place for. */
export type Unclaimed = Required<NonNullable<Progress['unclaimed']>> & {
  readonly maps: readonly string[];
  /** The fields of records, each as in `quest.reward`. */
  readonly fields: readonly string[];
};

/** The vars of a missing map are not listed one by one. */
export function findUnclaimed(content: Content, original: SavedProgress): Unclaimed {
  const saved = withCurrentNames(content, original);
  const claimer = createClaimer(content);
  const {
    globals = [],
    vars = [],
    cells = [],
    items = [],
    party = [],
    plugins = [],
  } = restoreProgress(content, saved, claimer).unclaimed ?? {};
  const { levels, brokenMaps } = content.data;
  const maps = new Set([saved.place, ...saved.vars, ...saved.gone].map(({ map }) => map));
  return {
    globals,
    cells,
    fields: [...claimer.unclaimedFields],
    items,
    party,
    plugins,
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
  const start = data.levels.has(place.map) ? place : gameStart;
  const { map } = start;
  const game = startFrom(
    data,
    { ...saved, playTicks: playTicksOf(saved) },
    {
      map,
      ...stanceOf(start),
      hp,
      appearance: saved.appearance,
      kills,
      progress: restoreProgress(content, saved),
    },
  );
  if (checkpoint.map === map && game.state.battle.survival === undefined)
    game.state.checkpoint = { ...checkpoint, kills };
  return game;
}
