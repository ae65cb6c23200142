// Finds how a variant looks, for the view.

import type { Variant } from '../../events/state.ts';
import type { Content } from '../content.ts';
import type { PlacedActor } from './place-actors.ts';
import { buildVariantActor } from './spawn-templates.ts';

export function placeVariant({ catalogue }: Content, variant: Variant, kind: number): PlacedActor {
  return { ...buildVariantActor(catalogue, variant, kind), source: undefined };
}
