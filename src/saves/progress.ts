// Writes the progress part of a save. It refers to variables, items, maps and objects by name or ID, never by
// their index in the compiled program, so it still loads after the game has been edited.

import * as z from 'zod/mini';
import type { Content } from '../content/content.ts';
import { currentResumePoint, stanceOf } from '../events/resume-point.ts';
import type { PlainData, SavedCell, SavedVar, SavedVariable } from '../events/saved-variable.ts';
import type { Progress, ResumePoint } from '../events/state.ts';
import type { Game } from '../game/game.ts';
import { FACINGS } from '../geometry/directions.ts';
import type { EventVariable } from '../script/program.ts';
import { foldName } from '../script/source.ts';
import { groupVarsByMap, isInitialValue, varsKey } from './event-vars.ts';
import { appearanceSchema } from './saved-appearance.ts';
import { saveCells } from './saved-cells.ts';
import { toSavedVariable, toSavedVariables, variableSchema } from './saved-form.ts';
import { companionSchema, modifiersSchema, saveCompanion, type SavedCompanion } from './saved-party.ts';
import { picturesSchema, savePictures } from './saved-pictures.ts';
import { savePlugins } from './saved-plugins.ts';
import { saveTiles, tilesSchema } from './saved-tiles.ts';

const objectFields = { map: z.string(), id: z.int32() };
const positionSchema = z.object({
  map: z.string(),
  cellX: z.int32(),
  cellY: z.int32(),
  facing: z.enum(FACINGS),
  elevation: z.optional(z.int().check(z.minimum(0))),
});

export const tintSchema = z.object({
  colour: z.string().check(z.regex(/^#[\da-f]{6}$/)),
  amount: z.int().check(z.minimum(0), z.maximum(1000)),
});

export const progressSchema = z.object({
  tick: z.int().check(z.minimum(0)),
  /** The play time. It is left out if it equals `tick`. */
  playTicks: z.optional(z.int().check(z.minimum(0))),
  seed: z.int(),
  /** The state of the random number generator. */
  random: z.int32(),
  /** Where the hero resumes. */
  place: positionSchema,
  checkpoint: positionSchema,
  /** The hero's hit points. 0 means full health. */
  hp: z.int32().check(z.minimum(0)),
  appearance: z.optional(appearanceSchema),
  kills: z.int().check(z.minimum(0)),
  globals: z.array<z.ZodMiniType<SavedVariable>>(variableSchema),
  /** The variables of individual events, but for those that still have a constant initial value. */
  vars: z.array<z.ZodMiniType<SavedVar>>(z.extend(variableSchema, objectFields)),
  /** The cells of saved tables that differ from their files. */
  cells: z.optional(
    z.array<z.ZodMiniType<SavedCell>>(z.extend(variableSchema, { table: z.string(), row: z.string() })),
  ),
  /** Events that have been removed for good. */
  gone: z.array(z.object(objectFields)),
  /** `equipped` marks an item that was on the item button when the game stopped having it. */
  items: z.array(
    z.object({ name: z.string(), count: z.int32().check(z.minimum(1)), equipped: z.optional(z.boolean()) }),
  ),
  /** The name of the item on the item button, or ''. */
  equipped: z.string(),
  /** What scripts have added to the hero's maximum hit points and speed. */
  extraHp: z.int32(),
  extraSpeed: z.int32(),
  /** The hero's modifiers. The hero's stats are among the globals, named as in `player.attack`. */
  modifiers: z.optional(modifiersSchema),
  party: z.optional(z.array(companionSchema)),
  /** Whether the attack button swings, if a script has said so. */
  hasSword: z.optional(z.boolean()),
  /** The sprite that a script has given the hero, or ''. */
  look: z.string(),
  tint: z.optional(tintSchema),
  /** The tiles that scripts have painted for good. */
  tiles: z.optional(tilesSchema),
  /** The state of the plugins, key by key. */
  plugins: z.optional(
    z.array(
      z.object({
        plugin: z.string(),
        key: z.string(),
        value: z.custom<PlainData>((value) => value !== undefined),
      }),
    ),
  ),
  /** The pictures that were shown with `keep`. */
  pictures: z.optional(picturesSchema),
  /** The tiles that a minimap shows, by map and row, as pairs of a first column and the one after the last. */
  explored: z.optional(z.record(z.string(), z.record(z.string(), z.array(z.int32())))),
});

export type SavedProgress = z.infer<typeof progressSchema>;

export function playTicksOf({ playTicks, tick }: SavedProgress): number {
  return playTicks ?? tick;
}

/** Returns the variables that the script of a map's object declares. */
export function varsOf(content: Content, map: string, id: number): readonly EventVariable[] {
  return content.mapStore.varsOf(map).get(id) ?? [];
}

/** Leaves out each var that its declaration gives back when its event next starts. */
function saveVars(content: Content, { vars, unclaimed }: Progress): SavedVar[] {
  // The first entry of a name is the one in use, so it must be there if an older one follows.
  const carried = new Set(
    unclaimed?.vars.map(({ map, id, name }) => `${varsKey(map, id)} ${foldName(name)}`),
  );
  const saved: SavedVar[] = [];
  for (const [map, events] of groupVarsByMap(vars)) {
    const declared = content.mapStore.varsOf(map);
    for (const [id, values] of events)
      declared.get(id)?.forEach((variable, slot) => {
        // A var is null if its event has not started since the progress was loaded.
        const value = values[slot] ?? null;
        if (value === null) return;
        const isCarried = carried.size > 0 && carried.has(`${varsKey(map, id)} ${variable.key}`);
        if (isCarried || !isInitialValue(variable, value))
          saved.push({ map, id, ...toSavedVariable(variable, value) });
      });
  }
  return saved;
}

/**
 * Returns the point from which the game resumes when running scripts cannot be saved. If a cutscene, a
 * message or a `defeated` handler is in progress, that is the moment before it began.
 */
function resumePoint({ state, story }: Game): ResumePoint {
  const { checkpoint, phase } = state;
  const now = currentResumePoint(story);
  const atCheckpoint = { ...checkpoint, elevation: checkpoint.elevation };
  // Only the entry to a survival map stores progress, and a save made there resumes from that entry.
  // An `hp` of 0 makes the hero resume at full health.
  if (checkpoint.progress) return { ...now, ...atCheckpoint, progress: checkpoint.progress, hp: 0 };
  if (phase === 'gameover') return { ...now, ...atCheckpoint, hp: 0 };
  const runs = [state.story.hero, ...state.story.events].flatMap((event) => event.runs);
  // `hold === 'holds'` means that a run has taken control from the player, and `speaks` that its message is on
  // the screen. `occasion` is the trigger firing that started it, and `before` is the resume point from then.
  const interrupted =
    runs.find(({ hold }) => hold === 'holds') ??
    runs.find(({ speaks }) => speaks) ??
    runs.find(({ occasion, before }) => before && occasion.trigger === 'defeated');
  const point = interrupted?.before ?? now;
  // A hero who was already defeated at that point resumes at the checkpoint.
  return point.hp === 0 ? { ...point, ...atCheckpoint } : point;
}

/** Extracts the progress from a running game. */
export function saveProgress(content: Content, game: Game): SavedProgress {
  const { tick, playTicks, seed, battle, checkpoint } = game.state;
  const point = resumePoint(game);
  const { globals, gone, items, equipped, extraHp, extraSpeed, look, tint, unclaimed } = point.progress;
  const positionOf = (place: SavedProgress['place']): SavedProgress['place'] => ({
    map: place.map,
    ...stanceOf(place),
  });
  const cells = [...saveCells(content.data.program, point.progress), ...(unclaimed?.cells ?? [])];
  const party = [
    ...(point.progress.party ?? []).map((companion) => saveCompanion(content, companion)),
    ...((unclaimed?.party ?? []) as SavedCompanion[]),
  ];
  const plugins = savePlugins(point.progress);
  return {
    tick,
    ...(playTicks !== tick && { playTicks }),
    seed,
    random: battle.random.value,
    place: positionOf(point),
    checkpoint: positionOf(checkpoint.map === point.map ? checkpoint : point),
    hp: point.hp,
    ...(point.appearance && { appearance: point.appearance }),
    kills: point.kills,
    globals: [...toSavedVariables(content.data.program.globals, globals), ...(unclaimed?.globals ?? [])],
    vars: [...saveVars(content, point.progress), ...(unclaimed?.vars ?? [])],
    ...(cells.length > 0 && { cells }),
    gone,
    items: [...items, ...(unclaimed?.items ?? [])],
    equipped,
    extraHp,
    extraSpeed,
    ...(point.progress.modifiers && { modifiers: point.progress.modifiers }),
    ...(party.length > 0 && { party }),
    ...(point.progress.hasSword !== undefined && { hasSword: point.progress.hasSword }),
    look,
    ...(point.progress.lastingTiles && { tiles: saveTiles(content, point.progress.lastingTiles) }),
    ...(plugins.length > 0 && { plugins }),
    ...(tint.amount > 0 && { tint }),
    ...(point.progress.pictures.length > 0 && { pictures: savePictures(point.progress.pictures) }),
    ...(point.progress.explored && { explored: point.progress.explored }),
  };
}
