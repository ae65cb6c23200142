// What saves and replays have in common: a JSON file that says what it is, its format and its game.

import * as z from 'zod';
import type { Content } from '../content/content.ts';

/** A file that cannot be used. The message is the reason, for a player. */
export class RecordError extends Error {
  override readonly name = 'RecordError';
}

export type RecordKind = 'save' | 'replay';

const head = z.looseObject({ halfstep: z.string(), format: z.int().min(1), game: z.string() });

/** Without an `id`, a game goes by its title and first map. */
export function gameId({ catalogue: { settings }, data }: Content): string {
  return settings.id ?? `${settings.title}: ${settings.start ?? data.start}`;
}

export function damaged(kind: RecordKind, cause: string): RecordError {
  return new RecordError(`This ${kind} is damaged: ${cause}.`);
}

export function parseRecord(kind: RecordKind, text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    if (text.trim() === '') throw damaged(kind, 'it is empty');
    throw text.includes('"halfstep"')
      ? damaged(kind, 'it is cut short, or is no longer JSON')
      : new RecordError(`This is not a Halfstep ${kind}.`);
  }
}

/** Checks what a file says of itself, and gives it back. */
export function checkHead(
  kind: RecordKind,
  newest: number,
  content: Content,
  json: unknown,
): Record<string, unknown> {
  const { data } = head.safeParse(json);
  const marked = typeof json === 'object' && json !== null && 'halfstep' in json;
  if (data === undefined)
    throw marked
      ? damaged(kind, 'it does not say its format and game')
      : new RecordError(`This is not a Halfstep ${kind}.`);
  if (data.halfstep !== kind)
    throw new RecordError(`This is a Halfstep ${data.halfstep.slice(0, 20)}, not a ${kind}.`);
  if (data.format > newest)
    throw new RecordError(
      `This ${kind} is from a newer version: its format is ${data.format}, and this version reads up to ${newest}.`,
    );
  if (data.game !== gameId(content))
    throw new RecordError(
      `This ${kind} is from another game: "${data.game.slice(0, 80)}", not "${gameId(content)}".`,
    );
  return data;
}

export function checkBody<Schema extends z.ZodType>(
  kind: RecordKind,
  schema: Schema,
  json: unknown,
): z.output<Schema> {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw damaged(kind, `its "${result.error.issues[0]!.path.join('.')}" is missing or wrong`);
}
