// Turns game.json's settings into the rules that the simulation reads, and checks what one table says of another.

import { MAX_PIERCE } from '../../combat/bullets/store.ts';
import type { BulletSpec, CombatRules } from '../../combat/specs.ts';
import { EVERY_WEAPON, type UpgradeSpec, type WeaponSpec } from '../../combat/survival/state.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { createShape } from '../../geometry/shapes.ts';
import { foldName, interned } from '../../script/source.ts';
import { MILLI } from '../../world/units.ts';
import { BUILT_IN_BULLETS, BUILT_IN_UPGRADES, BUILT_IN_WEAPONS } from '../built-in/weapons.ts';
import type { PlacedSettings } from './read-settings.ts';
import { bulletSchema, type BulletSettings, type Settings } from './schema.ts';

const DEFAULT_RANGE_PX = { bullet: 0, hitscan: 256, shockwave: 48 };
const DEFAULT_COOLDOWN_TICKS = 40;

type Refuse = (message: string, ...path: readonly string[]) => void;

export function toMilli(pixels: number): number {
  return Math.round(pixels * MILLI);
}

/** The built-in entries and then the game's own, each of which takes the place of one with its name. */
function overlaid<Entry>(builtIn: readonly [string, Entry][], own: Record<string, Entry>): [string, Entry][] {
  return [
    ...new Map([...builtIn, ...Object.entries(own)].map((entry) => [foldName(entry[0]), entry])).values(),
  ];
}

export function bulletsOf({ bullets }: Settings): [string, BulletSettings][] {
  return overlaid(
    [...BUILT_IN_BULLETS.keys()].map((name) => [name, bulletSchema.parse({})]),
    bullets,
  );
}

function bulletSpec([name, entry]: [string, BulletSettings], refuse: Refuse): BulletSpec {
  const { speed, shape, radius, hitWidth, hitHeight, edges, range, damage, pierce, life } = entry;
  const type = entry.type ?? BUILT_IN_BULLETS.get(foldName(name)) ?? 'bullet';
  if (type === 'shockwave' && toMilli(speed) === 0) {
    refuse(
      `"bullets.${name}.speed" is ${speed}, but a shockwave must grow: use a number from 0.001 to 1000.`,
      'bullets',
      name,
      'speed',
    );
  }
  return {
    name,
    key: interned(foldName(name)),
    type,
    speed: toMilli(speed),
    shape: createShape(
      shape,
      radius,
      hitWidth ?? Math.max(1, 2 * radius),
      hitHeight ?? Math.max(1, 2 * radius),
    ),
    edges,
    rangePx: range ?? DEFAULT_RANGE_PX[type],
    damage,
    pierce,
    lifeTicks: life,
  };
}

function lookUp(
  table: readonly { readonly name: string }[],
  kind: string,
  name: string,
  refuse: Refuse,
  ...path: string[]
): number {
  const names = table.map((entry) => entry.name);
  const index = names.map(foldName).indexOf(foldName(name));
  if (index < 0)
    refuse(`"${path.join('.')}": there is no ${kind} "${name}". ${suggest(name, names)}`, ...path);
  return Math.max(0, index);
}

function weaponsOf(settings: Settings, bullets: readonly BulletSpec[], refuse: Refuse): WeaponSpec[] {
  return overlaid([...BUILT_IN_WEAPONS], settings.weapons).map(
    ([name, { bullet, cooldown, count, spread }]) => {
      const usual = BUILT_IN_WEAPONS.get(foldName(name));
      return {
        name,
        bullet: lookUp(bullets, 'bullet', bullet ?? usual?.bullet ?? name, refuse, 'weapons', name, 'bullet'),
        cooldownTicks: cooldown ?? usual?.cooldown ?? DEFAULT_COOLDOWN_TICKS,
        count,
        spread,
      };
    },
  );
}

function upgradesOf(settings: Settings, weapons: readonly WeaponSpec[], refuse: Refuse): UpgradeSpec[] {
  return Object.entries(settings.upgrades ?? BUILT_IN_UPGRADES).map(
    ([name, { label, give, weapon, speed, ...figures }]) => {
      if (give !== undefined && weapon !== undefined) {
        refuse(
          `"upgrades.${name}" both gives a weapon and improves one. Make it two upgrades.`,
          'upgrades',
          name,
        );
      }
      const named = give ?? weapon;
      const key = give === undefined ? 'weapon' : 'give';
      return {
        ...figures,
        name,
        label: label ?? name,
        speed: toMilli(speed),
        gives: give !== undefined,
        weapon:
          named === undefined
            ? EVERY_WEAPON
            : lookUp(weapons, 'weapon', named, refuse, 'upgrades', name, key),
      };
    },
  );
}

/** A shot remembers whom it has pierced, and must have room for all that upgrades can add. */
function mostPierceOf(
  { bullets, weapons, survival }: Omit<CombatRules, 'mostPierce'>,
  builtIn: boolean,
  refuse: Refuse,
): number {
  const upgraded = weapons.map(({ name, bullet }, index) => {
    if (bullets[bullet]!.type === 'shockwave') return 0;
    const helping = survival.upgrades.filter(
      ({ weapon, pierce }) => pierce > 0 && (weapon === index || weapon === EVERY_WEAPON),
    );
    const total = helping.reduce((sum, { pierce, most }) => sum + pierce * most, bullets[bullet]!.pierce);
    if (total > MAX_PIERCE) {
      const path = builtIn ? ['bullets', bullets[bullet]!.name] : ['upgrades', helping.at(-1)!.name];
      const names = helping.map((upgrade) => `"${upgrade.name}"`).join(', ');
      refuse(
        `With the upgrades ${names}, the weapon "${name}" would have a pierce of ${total}, but it must be from 0 to ${MAX_PIERCE}.`,
        ...path,
        'pierce',
      );
    }
    return total;
  });
  return Math.max(...upgraded, ...bullets.map(({ pierce }) => pierce));
}

export function rulesOf({ settings, placeOf }: PlacedSettings, diagnostics: Diagnostic[]): CombatRules {
  const { melee, player, enemy, hits, side, survival } = settings;
  const refuse: Refuse = (message, ...path) => diagnostics.push(error(placeOf(...path), message));
  const bullets = bulletsOf(settings).map((entry) => bulletSpec(entry, refuse));
  const weapons = weaponsOf(settings, bullets, refuse);
  if (player.weapon !== undefined) lookUp(weapons, 'weapon', player.weapon, refuse, 'player', 'weapon');
  const rules = {
    melee: {
      mode: melee.mode,
      damage: melee.damage,
      targets: melee.targets,
      startTicks: melee.start,
      activeTicks: melee.active,
      recoveryTicks: melee.recovery,
      bufferTicks: melee.buffer,
      stopTags: melee.stopTags,
    },
    side: {
      gravity: toMilli(side.gravity),
      mostFallSpeed: toMilli(side.fall),
      jumpSpeed: toMilli(side.jump),
      shortJumpSpeed: toMilli(side.shortJump),
      graceTicks: side.grace,
      bufferTicks: side.buffer,
      fallDamage: side.fallDamage,
    },
    survival: {
      weapon: lookUp(weapons, 'weapon', survival.weapon, refuse, 'survival', 'weapon'),
      upgrades: upgradesOf(settings, weapons, refuse),
      choices: survival.choices,
      firstLevel: survival.firstLevel,
      levelStep: survival.levelStep,
      magnetPx: survival.magnet,
      mostEnemies: survival.mostEnemies,
    },
    bullets,
    weapons,
    pierceOrder: hits.order,
    invincibleTicks: player.invincible,
    stunTicks: enemy.stun,
    knockbackTicks: hits.knockbackTime,
    hitFreezeTicks: hits.freeze,
    killFreezeTicks: hits.killFreeze,
    noticeTicks: enemy.notice,
    giveUpTicks: enemy.giveUp,
  };
  const { upgrades, weapon: first } = rules.survival;
  for (const { name, gives, weapon, damage, pierce, count, haste, speed, hp } of settings.upgrades
    ? upgrades
    : []) {
    const obtainable =
      weapon === EVERY_WEAPON ||
      weapon === first ||
      upgrades.some((other) => other.gives && other.weapon === weapon);
    const warn = (cause: string): number =>
      diagnostics.push(warning(placeOf('upgrades', name), `"upgrades.${name}" ${cause}`));
    if (!gives && damage + pierce + count + haste + speed + hp === 0)
      warn('does nothing. Make it "give" a weapon, or add a figure such as "damage".');
    else if (!obtainable)
      warn('will never be offered, since nothing gives its weapon. Add an upgrade with "give".');
  }
  return { mostPierce: mostPierceOf(rules, settings.upgrades === undefined, refuse), ...rules };
}
