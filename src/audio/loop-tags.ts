// Reads loop points from a sound file's comments, where RPG Maker, WOLF RPG Editor and SDL_mixer look for them.

import { readComments } from './vorbis-comments.ts';

/** On reaching `loopTo`, or else its end, music jumps back to `loopFrom`. Both are in seconds. */
export interface LoopPoints {
  readonly loopFrom: number;
  readonly loopTo?: number;
}

/**
 * Matches "LOOPSTART=4000", "Loop_End=1:02.5" and the like. A tag may also be inside another comment, since
 * some editors offer only a field for free text.
 */
const LOOP_TAG = /(?<=^|[\s=,;])loop[ _-]?(start|begin|length|end) ?= ?(\d[\d:.]*)(?=$|[\s\0,;])/gi;

/** A whole number counts samples. Anything else is a time, such as "4.5" or "1:02.5". */
function toSeconds(value: string, sampleRate: number): number {
  if (/^\d+$/.test(value)) return Number(value) / sampleRate;
  return value.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

/** A file with no loop tags loops from start to end. */
export function readLoopPoints(bytes: Uint8Array): LoopPoints {
  const { comments = [], sampleRate = 0 } = readComments(bytes) ?? {};
  const tags = new Map<string, number>();
  for (const [, name, value] of comments.flatMap((comment) => [...comment.matchAll(LOOP_TAG)])) {
    const [key, seconds] = [name!.toLowerCase(), toSeconds(value!, sampleRate)];
    if (Number.isFinite(seconds) && !tags.has(key)) tags.set(key, seconds);
  }
  const loopFrom = tags.get('start') ?? tags.get('begin') ?? 0;
  const length = tags.get('length') ?? 0;
  const loopTo = length > 0 ? loopFrom + length : (tags.get('end') ?? 0);
  return loopTo > loopFrom ? { loopFrom, loopTo } : { loopFrom };
}
