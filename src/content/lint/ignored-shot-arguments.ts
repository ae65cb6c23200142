// Warns of arguments of `shoot` that mean nothing to the type of shot that it fires.

import type { BulletKind } from '../../combat/properties/bullet.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { COMBAT_COMMANDS } from '../../events/commands/combat.ts';
import type { Content } from '../content.ts';
import { diagnoserAt } from '../scripts/scripts.ts';

const IGNORED: Partial<Record<BulletKind, { readonly names: readonly string[]; readonly reason: string }>> = {
  hitscan: { names: ['speed'], reason: 'which covers its whole range at once' },
  shockwave: { names: ['angle', 'count', 'spread'], reason: 'which is one ring in every direction' },
};

export function findIgnoredShotArguments({ catalogue, data }: Content): Diagnostic[] {
  const { parameters } = COMBAT_COMMANDS.find(({ name }) => name === 'shoot')!;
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
