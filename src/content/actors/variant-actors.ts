// Finds how a variant looks, for the view.

import type { Variant } from '../../events/combat/variant.ts';
import type { Content } from '../content.ts';
import type { PlacedActor } from './place-actors.ts';
import { buildVariantActor } from './spawn-templates.ts';

export function placeVariant({ catalogue, maps }: Content, variant: Variant, kind: number): PlacedActor {
  if ('map' in variant) return maps.get(variant.map)!.events.find(({ spec }) => spec.id === variant.id)!;
  return { ...buildVariantActor(catalogue, variant, kind), source: undefined };
}
