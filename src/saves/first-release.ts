// Saves of simulation 2 have some things only in their snapshots, which no later simulation can resume. This
// takes those things out of such a snapshot.

import * as z from 'zod';
import type { Content } from '../content/content.ts';
import type { Game } from '../game/game.ts';
import { tintSchema, type SavedProgress } from './progress.ts';
import { loadProgress } from './restore-progress.ts';

const snapshotSchema = z.object({
  simulation: z.literal(2),
  state: z.object({
    phase: z.string(),
    map: z.string(),
    checkpoint: z.object({ progress: z.unknown().optional() }),
    battle: z.object({ hero: z.object({ lightPx: z.int().min(0), hp: z.int() }) }),
    story: z.object({
      tint: tintSchema,
      hold: z.string(),
      message: z.unknown().optional(),
      scenery: z.object({ music: z.string().optional(), darkness: z.int().min(0).max(100) }),
    }),
  }),
});

/** Loads a save's progress together with its snapshot's tint, music and lighting, if it is of simulation 2. */
export function loadWithOldSnapshot(content: Content, progress: SavedProgress, snapshot: unknown): Game {
  const old = snapshotSchema.safeParse(snapshot).data?.state;
  const game = loadProgress(content, { ...progress, tint: progress.tint ?? old?.story.tint });
  if (old === undefined) return game;
  const { phase, checkpoint, story, battle } = old;
  // In these cases the progress is from an earlier moment than the snapshot, and play goes on from there.
  const goesBack =
    story.hold !== 'none' ||
    story.message ||
    checkpoint.progress ||
    battle.hero.hp === 0 ||
    phase === 'gameover';
  if (goesBack || old.map !== game.state.map) return game;
  const { music, darkness } = story.scenery;
  const { scenery } = game.state.story;
  if (music !== undefined && (music === '' || content.catalogue.sounds.has(music))) scenery.music = music;
  scenery.darkness = darkness;
  game.state.battle.hero.lightPx = battle.hero.lightPx;
  return game;
}
