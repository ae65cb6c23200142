// Schemas for the kinds of value that game.json holds. Each `error` completes the message "… but must be …".

import * as z from 'zod';
import { MAX_TICKS } from '../../combat/properties/limits.ts';

export const MAX_TAG = 65_535;
export const MAX_SECONDS = 3600;

export function integer(min: number, max: number): z.ZodInt {
  return z
    .int({ error: `a whole number from ${min} to ${max}` })
    .min(min)
    .max(max);
}

export function number(min: number, max: number): z.ZodNumber {
  return z
    .number({ error: `a number from ${min} to ${max}` })
    .min(min)
    .max(max);
}

export function ticks(min: number, defaultValue: number, help: string): z.ZodDefault<z.ZodInt> {
  return integer(min, MAX_TICKS).default(defaultValue).describe(`${help} In ticks of 1/60 s.`);
}

export function oneOf<const Name extends string>(names: readonly Name[]): z.ZodEnum<{ [Key in Name]: Key }> {
  return z.enum(names, { error: `one of ${names.map((name) => `"${name}"`).join(', ')}` });
}

export function pair(min: number, max: number): z.ZodTuple<[z.ZodInt, z.ZodInt], null> {
  return z.tuple([integer(min, max), integer(min, max)], {
    error: 'two numbers in brackets, across and then down',
  });
}

export function list<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item, { error: 'a list in square brackets' });
}

/** An object with fixed keys. */
export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: 'a group of settings in { curly brackets }' });
}

/** An object whose keys are names that the author chooses. */
export function table<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<z.ZodString, Entry> {
  return z.record(z.string(), entry, { error: 'a table of names in { curly brackets }' });
}

export const flag = z.boolean({ error: 'true or false' });
export const text = z.string({ error: 'text in "quotes"' });
export const path = z.string({ error: 'the path of a file in "quotes", such as "maps/village.tmx"' }).min(1);
