// Finds changes to a copy of a list or a record that nothing reads afterwards. The author meant the original.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { diagnoserAt, type Scripts } from '../scripts/scripts.ts';

export function findLostChanges({ compilation }: Scripts): Diagnostic[] {
  return compilation.changedLocals
    .filter(({ variable }) => variable.useCount === variable.changeCount)
    .map((change) =>
      diagnoserAt(change)(
        'warning',
        `This change is lost: "${change.variable.name}" is a copy, and nothing reads it. Change the original, as in quests[n].stage = 1, or assign or return the copy.`,
      ),
    );
}
