// The format that save files and replay files share. Both are "records": JSON with a header that states the
// kind of file, its format version and its game.

import * as z from 'zod/mini';
import type { Content } from '../content/content.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import { UI_TEXT } from '../i18n/interface-text.ts';
import { createText, formatValue } from '../script/text.ts';
import type { Text, Value } from '../script/values.ts';

/** Thrown when a save or replay cannot be used. `reason` is for the player, and `message` is its English. */
export class RecordError extends Error {
  override readonly name = 'RecordError';
  readonly reason: Text;

  /** `source` is one of the engine's texts, and `values` fill its placeholders in order. */
  constructor(source: string, ...values: Value[]) {
    const reason = createText(source, values);
    super(formatValue(reason));
    this.reason = reason;
  }
}

export type RecordKind = 'save' | 'replay';

const REFUSALS = {
  save: {
    damaged: UI_TEXT.saveDamaged,
    unknown: UI_TEXT.notSave,
    otherKind: UI_TEXT.otherThanSave,
    newer: UI_TEXT.saveNewer,
    foreign: UI_TEXT.saveForeign,
  },
  replay: {
    damaged: UI_TEXT.replayDamaged,
    unknown: UI_TEXT.notReplay,
    otherKind: UI_TEXT.otherThanReplay,
    newer: UI_TEXT.replayNewer,
    foreign: UI_TEXT.replayForeign,
  },
};

/** Text that comes from the file is cut to this length in a message. */
export const MAX_QUOTED_LENGTH = 80;

/** `halfstep` is the kind of record, `format` is its format version, and `game` is the game's ID. */
const headerSchema = z.looseObject({
  halfstep: z.string(),
  format: z.int().check(z.minimum(1)),
  game: z.string(),
});

/** Returns the game's ID. A game with no `id` in game.json is identified by its title and first map. */
export function gameId({ catalogue: { settings }, data }: Content): string {
  return settings.id ?? `${settings.title}: ${settings.start ?? data.start}`;
}

/** Returns whether an ID is this game's. One that is made from the first map follows it when it is renamed. */
export function isOwnId(content: Content, id: string): boolean {
  const { id: givenId, title } = content.catalogue.settings;
  if (id === gameId(content)) return true;
  if (givenId !== undefined || !id.startsWith(`${title}: `)) return false;
  const findMap = createNameFinder(content, 'map');
  const [oldStart, start] = [id, gameId(content)].map((text) => findMap(text.slice(`${title}: `.length)));
  return oldStart !== undefined && oldStart === start;
}

/** `cause` is one of the engine's texts, and `values` fill its placeholders. */
export function damagedRecordError(kind: RecordKind, cause: string, ...values: Value[]): RecordError {
  return new RecordError(REFUSALS[kind].damaged, createText(cause, values));
}

/** Parses a record's JSON. Throws a RecordError if the text is not JSON. */
export function parseRecord(kind: RecordKind, text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    if (text.trim() === '') throw damagedRecordError(kind, UI_TEXT.isEmpty);
    throw text.includes('"halfstep"')
      ? damagedRecordError(kind, UI_TEXT.isCutShort)
      : new RecordError(REFUSALS[kind].unknown);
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
  const refusals = REFUSALS[kind];
  const { data } = headerSchema.safeParse(json);
  const isHalfstepFile = typeof json === 'object' && json !== null && 'halfstep' in json;
  if (data === undefined)
    throw isHalfstepFile ? damagedRecordError(kind, UI_TEXT.hasNoHeader) : new RecordError(refusals.unknown);
  if (data.halfstep !== kind)
    throw new RecordError(Object.hasOwn(REFUSALS, data.halfstep) ? refusals.otherKind : refusals.unknown);
  if (data.format > maxFormat) throw new RecordError(refusals.newer, data.format, maxFormat);
  if (!isOwnId(content, data.game))
    throw new RecordError(refusals.foreign, data.game.slice(0, MAX_QUOTED_LENGTH), gameId(content));
  return data;
}

/** Validates a record against a schema. Throws a RecordError that names the first invalid field. */
export function checkRecordBody<Schema extends z.ZodMiniType>(
  kind: RecordKind,
  schema: Schema,
  json: unknown,
): z.output<Schema> {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const field = result.error.issues[0]!.path.join('.');
  throw damagedRecordError(kind, UI_TEXT.hasWrongField, field.slice(0, MAX_QUOTED_LENGTH));
}
