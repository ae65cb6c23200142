// The format that save files and replay files share. Both are "records": JSON with a header that states the
// kind of file, its format version and its game.

import * as z from 'zod';
import type { Content } from '../content/content.ts';

/** Thrown when a save or replay cannot be used. The message is written for the player. */
export class RecordError extends Error {
  override readonly name = 'RecordError';
}

export type RecordKind = 'save' | 'replay';

/** `halfstep` is the kind of record, `format` is its format version, and `game` is the game's ID. */
const headerSchema = z.looseObject({ halfstep: z.string(), format: z.int().min(1), game: z.string() });

/** Returns the game's ID. A game with no `id` in game.json is identified by its title and first map. */
export function gameId({ catalogue: { settings }, data }: Content): string {
  return settings.id ?? `${settings.title}: ${settings.start ?? data.start}`;
}

export function damagedRecordError(kind: RecordKind, cause: string): RecordError {
  return new RecordError(`This ${kind} is damaged: ${cause}.`);
}

/** Parses a record's JSON. Throws a RecordError if the text is not JSON. */
export function parseRecord(kind: RecordKind, text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    if (text.trim() === '') throw damagedRecordError(kind, 'it is empty');
    throw text.includes('"halfstep"')
      ? damagedRecordError(kind, 'it is cut short, or is no longer JSON')
      : new RecordError(`This is not a Halfstep ${kind}.`);
  }
}

/**
 * Checks a record's kind, format version and game, and returns the whole record. Throws a RecordError on a
 * mismatch.
 */
export function checkRecordHeader(
  kind: RecordKind,
  maxFormat: number,
  content: Content,
  json: unknown,
): Record<string, unknown> {
  const { data } = headerSchema.safeParse(json);
  const isHalfstepFile = typeof json === 'object' && json !== null && 'halfstep' in json;
  if (data === undefined)
    throw isHalfstepFile
      ? damagedRecordError(kind, 'it does not say its format and game')
      : new RecordError(`This is not a Halfstep ${kind}.`);
  if (data.halfstep !== kind)
    throw new RecordError(`This is a Halfstep ${data.halfstep.slice(0, 20)}, not a ${kind}.`);
  if (data.format > maxFormat)
    throw new RecordError(
      `This ${kind} is from a newer version: its format is ${data.format}, and this version reads up to ${maxFormat}.`,
    );
  if (data.game !== gameId(content))
    throw new RecordError(
      `This ${kind} is from another game: "${data.game.slice(0, 80)}", not "${gameId(content)}".`,
    );
  return data;
}

/** Validates a record against a schema. Throws a RecordError that names the first invalid field. */
export function checkRecordBody<Schema extends z.ZodType>(
  kind: RecordKind,
  schema: Schema,
  json: unknown,
): z.output<Schema> {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw damagedRecordError(kind, `its "${result.error.issues[0]!.path.join('.')}" is missing or wrong`);
}
