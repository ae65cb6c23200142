// The bullets, weapons and upgrades that every game has unless its game.json replaces them.

import type * as z from 'zod/mini';
import type { BulletSpec } from '../../combat/specs.ts';
import { upgradeSchema, type Settings } from '../settings/schema.ts';

export const BUILT_IN_BULLETS: ReadonlyMap<string, BulletSpec['type']> = new Map([
  ['arrow', 'bullet'],
  ['orb', 'bullet'],
  ['bolt', 'bullet'],
  ['ray', 'hitscan'],
  ['ring', 'shockwave'],
]);

/** `cooldown` is in ticks, and `spread` is the angle between shots in tenths of a degree. */
export const BUILT_IN_WEAPONS: ReadonlyMap<string, Settings['weapons'][string]> = new Map([
  ['bolt', { bullet: 'bolt', cooldown: 40, count: 1, spread: 150 }],
  ['beam', { bullet: 'ray', cooldown: 60, count: 1, spread: 150 }],
  ['nova', { bullet: 'ring', cooldown: 100, count: 1, spread: 150 }],
]);

/** These use game.json's keys. `most` is how many times an upgrade can be taken. */
const UPGRADES: Record<string, z.input<typeof upgradeSchema>> = {
  nova: { label: 'Nova', text: 'A ring that strikes all round you', give: 'nova' },
  beam: { label: 'Beam', text: 'Strikes the nearest enemy at once', give: 'beam' },
  pierce: {
    label: 'Keen bolt',
    text: 'Bolts pass through one more enemy',
    weapon: 'bolt',
    pierce: 1,
    most: 4,
  },
  volley: { label: 'Volley', text: 'One more bolt in each shot', weapon: 'bolt', count: 1, most: 3 },
  power: { label: 'Power', text: 'Every weapon does 1 more damage', damage: 1, most: 3 },
  haste: { label: 'Haste', text: 'Every weapon fires a quarter faster', haste: 25, most: 4 },
  boots: { label: 'Boots', text: 'Walk faster', speed: 0.15, most: 3 },
  heart: { label: 'Heart', text: 'One more heart', hp: 2, most: 5 },
};

export const BUILT_IN_UPGRADES = Object.fromEntries(
  Object.entries(UPGRADES).map(([name, entry]) => [name, upgradeSchema.parse(entry)]),
);
