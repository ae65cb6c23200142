// Schemas for the kinds of value that game.json holds. Each `error` completes the message "… but must be …".

import * as z from 'zod/mini';
import { MAX_TICKS } from '../../combat/properties/limits.ts';

export { MAX_TAG } from '../../world/terrain.ts';
export const MAX_SECONDS = 3600;

function described<Schema extends z.ZodMiniType>(schema: Schema, help?: string): Schema {
  return help ? schema.check(z.describe(help)) : schema;
}

/** A key that must be given. `help` is what an editor shows for it. */
export function requiredKey<Value extends z.ZodMiniType>(value: Value, help: string): Value {
  return described(value, help);
}

export function optionalKey<Value extends z.ZodMiniType>(
  value: Value,
  help?: string,
): z.ZodMiniOptional<Value> {
  return described(z.optional(value), help);
}

export function withDefault<Value extends z.ZodMiniType>(
  value: Value,
  defaultValue: z.util.NoUndefined<z.output<Value>>,
  help?: string,
): z.ZodMiniDefault<Value> {
  return described(z._default(value, defaultValue), help);
}

export function integer(min: number, max: number): z.ZodMiniNumberFormat {
  return z.int({ error: `a whole number from ${min} to ${max}` }).check(z.minimum(min), z.maximum(max));
}

export function number(min: number, max: number): z.ZodMiniNumber<number> {
  return z.number({ error: `a number from ${min} to ${max}` }).check(z.minimum(min), z.maximum(max));
}

export function ticks(
  min: number,
  defaultValue: number,
  help: string,
): z.ZodMiniDefault<z.ZodMiniNumberFormat> {
  return withDefault(integer(min, MAX_TICKS), defaultValue, `${help} In ticks of 1/60 s.`);
}

export function oneOf<const Name extends string>(
  names: readonly Name[],
): z.ZodMiniEnum<{ [Key in Name]: Key }> {
  return z.enum(names, { error: `one of ${names.map((name) => `"${name}"`).join(', ')}` });
}

export function pair(
  min: number,
  max: number,
): z.ZodMiniTuple<[z.ZodMiniNumberFormat, z.ZodMiniNumberFormat], null> {
  return z.tuple([integer(min, max), integer(min, max)], {
    error: 'two numbers in brackets, across and then down',
  });
}

export function list<Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> {
  return z.array(item, { error: 'a list in square brackets' });
}

/** An object with fixed keys. */
export function group<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: 'a group of settings in { curly brackets }' });
}

/** A group that may be left out. It is then read as `{}`, so that each of its keys gets its own default. */
export function section<Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniPrefault<z.ZodMiniObject<Shape, z.core.$strict>> {
  const schema = group(shape);
  return z.prefault(schema, {} as z.input<typeof schema>);
}

/** An object whose keys are names that the author chooses. */
export function table<Entry extends z.ZodMiniType>(
  entry: Entry,
): z.ZodMiniRecord<z.ZodMiniString<string>, Entry> {
  return z.record(z.string(), entry, { error: 'a table of names in { curly brackets }' });
}

export const flag = z.boolean({ error: 'true or false' });
export const text = z.string({ error: 'text in "quotes"' });
export const path = z
  .string({ error: 'the path of a file in "quotes", such as "maps/village.tmx"' })
  .check(z.minLength(1));
