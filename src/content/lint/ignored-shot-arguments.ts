// Warns of a bullet's keys, and of arguments of `shoot`, that mean nothing to the type of shot.

import type { BulletKind } from '../../combat/properties/bullet.ts';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { SHOT_COMMANDS } from '../../events/commands/shots.ts';
import type { Content } from '../content.ts';
import { diagnoserAt } from '../scripts/scripts.ts';
import { bulletsOf } from '../settings/rules.ts';
import { bulletSchema, type BulletSettings } from '../settings/schema.ts';

const IGNORED: Partial<Record<BulletKind, { readonly names: readonly string[]; readonly reason: string }>> = {
  hitscan: { names: ['speed'], reason: 'which covers its whole range at once' },
  shockwave: { names: ['angle', 'count', 'spread'], reason: 'which is one ring in every direction' },
  laser: { names: ['speed', 'at'], reason: 'which reaches from its shooter to a wall at once' },
};

const MOVING_POINTS: readonly BulletKind[] = ['bullet', 'hitscan'];

/** The types that use each key. Every type uses a key that is not listed. `image` is left out, since `show_picture` can use any bullet's. */
const TYPES_BY_KEY: Partial<Record<keyof BulletSettings, readonly BulletKind[]>> = {
  speed: ['bullet', 'shockwave'],
  range: ['hitscan', 'shockwave', 'laser'],
  shape: MOVING_POINTS,
  radius: MOVING_POINTS,
  hitWidth: MOVING_POINTS,
  hitHeight: MOVING_POINTS,
  edges: [...MOVING_POINTS, 'laser'],
  pierce: MOVING_POINTS,
  life: ['bullet', 'laser'],
  turn: ['bullet', 'laser'],
  homing: ['bullet', 'laser'],
  accelerate: ['bullet'],
  finalSpeed: ['bullet'],
  gravity: ['bullet'],
  bounce: ['bullet'],
  split: MOVING_POINTS,
  width: ['laser'],
  warn: ['laser'],
  interval: ['laser'],
};

/** Returns why a key has no effect although its type uses it, or undefined. */
function findIdleKey({ accelerate, finalSpeed, speed }: BulletSettings, key: string): string | undefined {
  if (key === 'finalSpeed' && accelerate === 0) return 'without "accelerate"';
  if (key === 'accelerate' && finalSpeed !== undefined && (finalSpeed - speed) * accelerate < 0)
    return `since "finalSpeed" is ${accelerate > 0 ? 'below' : 'above'} "speed"`;
  return undefined;
}

function findIgnoredKeys({ catalogue: { settings, placeOf }, data }: Content): Diagnostic[] {
  const defaults = bulletSchema.parse({});
  const keys = Object.keys(TYPES_BY_KEY) as (keyof BulletSettings)[];
  return bulletsOf(settings).flatMap(([name, entry], kind) => {
    const { type } = data.rules.bullets[kind]!;
    return keys.flatMap((key) => {
      if (entry[key] === defaults[key]) return [];
      const types = TYPES_BY_KEY[key]!;
      const reason = types.includes(type)
        ? findIdleKey(entry, key)
        : `on a ${type}. It is for a ${types.join(' or a ')}`;
      const place = placeOf('bullets', name, key);
      return reason === undefined
        ? []
        : [warning(place, `"bullets.${name}.${key}" has no effect ${reason}.`)];
    });
  });
}

function findIgnoredArguments({ catalogue, data }: Content): Diagnostic[] {
  const { parameters } = SHOT_COMMANDS.find(({ name }) => name === 'shoot')!;
  return catalogue.scripts.compilation.uses.flatMap((use) => {
    const bullet = use.command === 'shoot' && data.rules.bullets.find(({ key }) => key === use.args[0]);
    const ignored = bullet && IGNORED[bullet.type];
    if (!ignored) return [];
    const warn = (message: string): Diagnostic[] => [
      diagnoserAt(use)('warning', `"${bullet.name}" is a ${bullet.type}, ${message}`),
    ];
    return parameters.flatMap(({ name, defaultValue }, index) => {
      const value = use.args[index];
      if (ignored.names.includes(name) && value !== defaultValue)
        return warn(`${ignored.reason}, so "${name}" has no effect. Remove it.`);
      return name === 'speed' && value === 0 ? warn('which must grow, so a "speed" of 0 has no effect.') : [];
    });
  });
}

export function findIgnoredShotArguments(content: Content): Diagnostic[] {
  return [...findIgnoredKeys(content), ...findIgnoredArguments(content)];
}
