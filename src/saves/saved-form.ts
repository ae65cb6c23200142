// Writes variables in their saved form, which names every type and field, and so outlasts edits to the scripts.

import * as z from 'zod/mini';
import type { SavedValue, SavedVariable } from '../events/saved-variable.ts';
import { NOWHERE, spotX, spotY } from '../events/spots.ts';
import type { Variable } from '../script/program.ts';
import { SPOT, TEXT, type Type } from '../script/types.ts';
import { isList, isRecord, isText, type RecordValue, type Value } from '../script/values.ts';

/** A record in play keeps the saved fields that its type has no place for. They follow it when it is copied. */
export interface CarryingRecord extends RecordValue {
  readonly unclaimed?: readonly SavedVariable[];
}

const valueSchema: z.ZodMiniType<SavedValue> = z.lazy(() =>
  z.union([
    z.int32(),
    z.boolean(),
    z.string(),
    z.array(valueSchema),
    z.object({ text: z.string(), values: z.array(valueSchema) }),
    z.object({ fields: z.array(valueSchema), unclaimed: z.optional(z.array(variableSchema)) }),
  ]),
);

export const variableSchema = z.object({
  name: z.string(),
  type: z.string(),
  value: valueSchema,
  records: z.optional(z.record(z.string(), z.array(z.object({ name: z.string(), type: z.string() })))),
  at: z.optional(z.array(z.int32().check(z.minimum(0))).check(z.minLength(1))),
});

/** A spot is saved as its x and y, and a text as its source and the values that fill it in. */
export function toSavedValue(type: Type, value: Value): SavedValue {
  if (type === SPOT) return value === NOWHERE ? [] : [spotX(Number(value)), spotY(Number(value))];
  if (isText(value))
    return { text: value.source, values: value.values.map((part) => toSavedValue(TEXT, part)) };
  if (isList(value))
    return value.map((entry) => toSavedValue(type.kind === 'list' ? type.element : type, entry));
  if (!isRecord(value)) return value ?? '';
  const { fields, unclaimed }: CarryingRecord = value;
  return {
    fields: fields.map((field, n) =>
      toSavedValue(type.kind === 'record' ? type.fields[n]!.type : type, field),
    ),
    ...(unclaimed && { unclaimed }),
  };
}

function recordsIn(type: Type, found = new Map<string, { name: string; type: string }[]>()): typeof found {
  if (type.kind === 'list') return recordsIn(type.element, found);
  if (type.kind !== 'record' || found.has(type.name)) return found;
  found.set(
    type.name,
    type.fields.map((field) => ({ name: field.key, type: field.type.name })),
  );
  for (const field of type.fields) recordsIn(field.type, found);
  return found;
}

export function toSavedVariable({ key, type }: { key: string; type: Type }, value: Value): SavedVariable {
  const records = recordsIn(type);
  return {
    name: key,
    type: type.name,
    value: toSavedValue(type, value),
    ...(records.size > 0 && { records: Object.fromEntries(records) }),
  };
}

/** Pairs each variable's value with its name and type. */
export function toSavedVariables(variables: readonly Variable[], values: readonly Value[]): SavedVariable[] {
  // A variable that is still null was added to the script after the hero last met its event, so it is
  // skipped.
  return variables.flatMap((variable, slot) =>
    (values[slot] ?? null) === null ? [] : toSavedVariable(variable, values[slot]!),
  );
}
