// The layer of a save that always loads. It names variables, items, maps and object IDs, and nothing of the
// program's own order, so it fits a game that has been edited since.

import * as z from 'zod';
import type { Content } from '../content/content.ts';
import { createProgress } from '../events/cast.ts';
import { milestoneOf } from '../events/milestone.ts';
import type { Milestone, Progress, SavedValue, SavedVariable } from '../events/state.ts';
import { startFrom } from '../game/enter.ts';
import type { Game } from '../game/game.ts';
import { FACINGS } from '../geometry/directions.ts';
import type { Variable } from '../script/program.ts';
import { foldName } from '../script/source.ts';
import type { Value } from '../script/values.ts';
import { fromSaved, toSaved } from './saved-values.ts';

const value: z.ZodType<SavedValue> = z.lazy(() =>
  z.union([
    z.int32(),
    z.boolean(),
    z.string(),
    z.array(value),
    z.object({ text: z.string(), values: z.array(value) }),
  ]),
);
const variable = { name: z.string(), type: z.string(), value };
const object = { map: z.string(), id: z.int32() };
const place = z.object({ map: z.string(), cellX: z.int32(), cellY: z.int32(), facing: z.enum(FACINGS) });

export const progressSchema = z.object({
  tick: z.int().min(0),
  seed: z.int(),
  random: z.int32(),
  place,
  checkpoint: place,
  /** 0 for all of it. */
  hp: z.int32().min(0),
  kills: z.int().min(0),
  globals: z.array(z.object(variable)),
  vars: z.array(z.object({ ...object, ...variable })),
  gone: z.array(z.object(object)),
  items: z.array(z.object({ name: z.string(), count: z.int32().min(1) })),
  equipped: z.string(),
  extraHp: z.int32(),
  extraSpeed: z.int32(),
  look: z.string(),
});

export type SavedProgress = z.infer<typeof progressSchema>;

function named(variables: readonly Variable[], values: readonly Value[]): SavedProgress['globals'] {
  // A var that is still null has been added since the hero last met its event.
  return variables.flatMap(({ key, type }, n) =>
    (values[n] ?? null) === null ? [] : [{ name: key, type, value: toSaved(type, values[n]!) }],
  );
}

function varsOf({ data }: Content, map: string, id: number): readonly Variable[] {
  return data.program.scripts[data.levels.get(map)?.scripted.get(id)?.script ?? -1]?.vars ?? [];
}

/** What has been set since takes the place of what could not be used. */
function withUnclaimed<Entry extends SavedVariable>(own: Entry[], unclaimed: readonly Entry[]): Entry[] {
  const keyOf = ({ map, id, name }: SavedVariable): string => JSON.stringify([map, id, name]);
  const keys = new Set(own.map(keyOf));
  return [...own, ...unclaimed.filter((one) => !keys.has(keyOf(one)))];
}

/** Where the game would go on from, if all that is under way were lost. */
function resumingPoint({ state, story }: Game): Milestone {
  const { checkpoint, phase } = state;
  const now = milestoneOf(story);
  if (checkpoint.progress) return { ...now, ...checkpoint, progress: checkpoint.progress, hp: 0 };
  if (phase === 'gameover') return { ...now, ...checkpoint, hp: 0 };
  const runs = [state.story.hero, ...state.story.events].flatMap((event) => event.runs);
  const holder =
    runs.find(({ hold }) => hold === 'holds') ??
    runs.find(({ speaks }) => speaks) ??
    runs.find(({ occasion, before }) => before && occasion.trigger === 'defeated');
  const point = holder?.before ?? now;
  return point.hp === 0 ? { ...point, ...checkpoint } : point;
}

export function saveProgress(content: Content, game: Game): SavedProgress {
  const { tick, seed, battle, checkpoint } = game.state;
  const point = resumingPoint(game);
  const { globals, vars, gone, items, equipped, extraHp, extraSpeed, look, unclaimed } = point.progress;
  const placeOf = ({ map, cellX, cellY, facing }: SavedProgress['place']): SavedProgress['place'] => ({
    map,
    cellX,
    cellY,
    facing,
  });
  const kept = Object.entries(vars).flatMap(([key, values]) => {
    const [map, id] = [key.slice(0, key.lastIndexOf('#')), Number(key.slice(key.lastIndexOf('#') + 1))];
    return named(varsOf(content, map, id), values).map((one) => ({ map, id, ...one }));
  });
  return {
    tick,
    seed,
    random: battle.random.value,
    place: placeOf(point),
    checkpoint: placeOf(checkpoint.map === point.map ? checkpoint : point),
    hp: point.hp,
    kills: point.kills,
    globals: withUnclaimed(named(content.data.program.globals, globals), unclaimed?.globals ?? []),
    vars: withUnclaimed(kept, unclaimed?.vars ?? []),
    gone,
    items: [...items, ...(unclaimed?.items ?? [])],
    equipped,
    extraHp,
    extraSpeed,
    look,
  };
}

/** What the game no longer has a place for is carried along, in case a later edit brings that back. */
function claimProgress(content: Content, saved: SavedProgress): Progress {
  const { program, items: known } = content.data;
  const progress = createProgress(program);
  const claim = (entry: SavedVariable, variables: readonly Variable[], bank: () => Value[]): boolean => {
    const slot = variables.findIndex(({ key, type }) => key === foldName(entry.name) && type === entry.type);
    const claimed =
      slot < 0
        ? undefined
        : fromSaved(content.catalogue.scripts.compilation.vocabulary, entry.type, entry.value);
    if (claimed !== undefined) bank()[slot] = claimed;
    return claimed !== undefined;
  };
  const globals = saved.globals.filter((entry) => !claim(entry, program.globals, () => progress.globals));
  const vars = saved.vars.filter((entry) => {
    const variables = varsOf(content, entry.map, entry.id);
    return !claim(
      entry,
      variables,
      () => (progress.vars[`${entry.map}#${entry.id}`] ??= variables.map(() => null)),
    );
  });
  const items = saved.items.filter(({ name }) => known.has(name));
  const unclaimed = { globals, vars, items: saved.items.filter(({ name }) => !known.has(name)) };
  const { gone, equipped, extraHp, extraSpeed, look } = saved;
  return {
    ...progress,
    ...(globals.length + vars.length + unclaimed.items.length > 0 && { unclaimed }),
    gone,
    items,
    equipped: items.some(({ name }) => name === equipped) ? equipped : '',
    extraHp,
    extraSpeed,
    look,
  };
}

/** Builds the saved map afresh. If the game no longer has it, the hero is at the start. */
export function loadProgress(content: Content, saved: SavedProgress): Game {
  const { data } = content;
  const { place: at, checkpoint, hp, kills } = saved;
  const first = { ...data.levels.get(data.start)!.hero, map: data.start };
  const { map, cellX, cellY, facing } = data.levels.has(at.map) ? at : first;
  const game = startFrom(data, saved, {
    map,
    cellX,
    cellY,
    facing,
    hp,
    kills,
    progress: claimProgress(content, structuredClone(saved)),
  });
  if (checkpoint.map === map && game.state.battle.survival === undefined)
    game.state.checkpoint = { ...checkpoint, kills };
  return game;
}
