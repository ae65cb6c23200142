// Saves of simulation 2 have some things only in their snapshots, which no later simulation can resume. This
// takes those things out of such a snapshot.

import * as z from 'zod/mini';
import type { Content } from '../content/content.ts';
import { createTileWriter } from '../events/tiles/changes.ts';
import type { TileStrip } from '../events/tiles/state.ts';
import { placeActor } from '../events/walking.ts';
import { resumeGame } from '../game/enter.ts';
import type { Game } from '../game/game.ts';
import { tileAt } from '../tiled/gids.ts';
import { onMap } from '../world/terrain.ts';
import { tintSchema, type SavedProgress } from './progress.ts';
import { loadProgress } from './restore-progress.ts';

const scenerySchema = z.object({
  tiles: z.array(
    z.object({ layer: z.string(), x: z.int32(), y: z.int32(), gid: z.int().check(z.minimum(0)) }),
  ),
  layers: z.array(z.object({ layer: z.string(), shown: z.boolean() })),
  darkness: z.int().check(z.minimum(0), z.maximum(100)),
  music: z.optional(z.string()),
});

const snapshotSchema = z.object({
  simulation: z.literal(2),
  state: z.object({
    phase: z.string(),
    map: z.string(),
    checkpoint: z.object({ progress: z.optional(z.unknown()) }),
    battle: z.object({ hero: z.object({ lightPx: z.int32().check(z.minimum(0)), hp: z.int() }) }),
    story: z.object({
      tint: tintSchema,
      hold: z.string(),
      message: z.optional(z.unknown()),
      scenery: scenerySchema,
    }),
  }),
});

/** Whether the progress is from an earlier moment than the snapshot: before a scene, a defeat or a survival map. */
function goesBack({ phase, checkpoint, story, battle }: z.infer<typeof snapshotSchema>['state']): boolean {
  const isInScene = story.hold !== 'none' || story.message !== undefined;
  return isInScene || checkpoint.progress !== undefined || battle.hero.hp === 0 || phase === 'gameover';
}

/** Applies what scripts had done to the map, as far as the map still has those layers, tiles and sounds. */
function withScenery(
  content: Content,
  { state, story: { level } }: Game,
  { tiles, layers, darkness, music }: z.infer<typeof scenerySchema>,
): Game {
  const { map } = content.maps.get(state.map)!.contents;
  const changes: { tiles: TileStrip[] } = { tiles: [] };
  for (const { layer, x, y, gid } of tiles)
    if (
      level.ground.layers.get(layer) &&
      onMap(level.terrain, 2 * x, 2 * y) &&
      (gid === 0 || tileAt(map, gid))
    )
      createTileWriter(changes, changes.tiles, layer)(x, y, gid);
  state.story.scenery = {
    ...state.story.scenery,
    ...changes,
    layers: layers.filter(({ layer }) => level.ground.layers.has(layer)),
    darkness,
    music: music === '' || content.catalogue.sounds.has(music ?? '') ? music : undefined,
  };
  return resumeGame(content.data, state);
}

/**
 * Loads a save's progress. If its snapshot is of simulation 2, the tint, the hero's light and the map's scenery
 * are taken from there.
 */
export function loadWithOldSnapshot(content: Content, progress: SavedProgress, snapshot: unknown): Game {
  const old = snapshotSchema.safeParse(snapshot).data?.state;
  const fresh = loadProgress(content, { ...progress, tint: progress.tint ?? old?.story.tint });
  if (old === undefined || goesBack(old) || old.map !== fresh.state.map) return fresh;
  const game = withScenery(content, fresh, old.story.scenery);
  const { hero, events } = game.state.battle;
  const { tiles, layers } = game.state.story.scenery;
  hero.lightPx = old.battle.hero.lightPx;
  if (tiles.length + layers.length === 0) return game;
  // The hero may have stood on ground that a script had opened, and an enemy may start on some that it had closed.
  placeActor(game.story, hero, { ...hero, cellX: progress.place.cellX, cellY: progress.place.cellY });
  for (const event of events) if (event.role === 'enemy') placeActor(game.story, event, event);
  return game;
}
