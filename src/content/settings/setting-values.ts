// The kinds of value that game.json holds, each with the words that say what it must be.

import * as z from 'zod';
import { MAX_HP } from '../../combat/specs.ts';

export { MAX_HP };
export const MAX_TICKS = 216_000;
export const MAX_REACH_CELLS = 64;
export const MAX_RADIUS_PX = 512;
export const MAX_TAG = 65_535;
export const FASTEST_WALK_PX = 16;
export const MAX_KNOCKBACK_CELLS = 32;

export function whole(least: number, most: number): z.ZodInt {
  return z
    .int({ error: `a whole number from ${least} to ${most}` })
    .min(least)
    .max(most);
}

export function amount(least: number, most: number): z.ZodNumber {
  return z
    .number({ error: `a number from ${least} to ${most}` })
    .min(least)
    .max(most);
}

export function ticks(least: number, usual: number, help: string): z.ZodDefault<z.ZodInt> {
  return whole(least, MAX_TICKS).default(usual).describe(`${help} In ticks of 1/60 s.`);
}

export function oneOf<const Name extends string>(names: readonly Name[]): z.ZodEnum<{ [Key in Name]: Key }> {
  return z.enum(names, { error: `one of ${names.map((name) => `"${name}"`).join(', ')}` });
}

export function pair(least: number, most: number): z.ZodTuple<[z.ZodInt, z.ZodInt], null> {
  return z.tuple([whole(least, most), whole(least, most)], {
    error: 'two numbers in brackets, across and then down',
  });
}

export function list<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item, { error: 'a list in square brackets' });
}

export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: 'a group of settings in { curly brackets }' });
}

export function table<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<z.ZodString, Entry> {
  return z.record(z.string(), entry, { error: 'a table of names in { curly brackets }' });
}

export const flag = z.boolean({ error: 'true or false' });
export const text = z.string({ error: 'text in "quotes"' });
export const path = z.string({ error: 'the path of a file in "quotes", such as "maps/village.tmx"' }).min(1);

export const MAX_SECONDS = 3600;
export const MAX_SHOTS = 360;
