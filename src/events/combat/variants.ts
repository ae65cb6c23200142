// The specs of the variants on a map. The state lists the variants, and their specs are rebuilt from that list.

import { addSpec } from '../../combat/battle.ts';
import type { EntitySpec } from '../../combat/specs.ts';
import { ScriptError } from '../../script/values.ts';
import type { Story, StoryData } from '../story.ts';
import type { Variant } from './variant.ts';

const MAX_VARIANTS = 500;
/** What building a variant takes from the thread's instruction budget. */
const VARIANT_COST = 5000;

/** Returns the `Entity.kind` of a map's first variant. Later ones count down from it, as the classes do. */
export function firstVariantKind({ spawnTemplates }: Pick<StoryData, 'spawnTemplates'>): number {
  return Math.min(0, ...[...spawnTemplates.values()].map(({ id }) => id)) - 1;
}

function buildVariant({ data, battle, variantKinds }: Story, variant: Variant): EntitySpec {
  const spec = data.buildVariant(variant, firstVariantKind(data) - variantKinds.size);
  variantKinds.set(JSON.stringify(variant), spec.id);
  addSpec(battle, spec);
  return spec;
}

export function rebuildVariants(story: Story): void {
  for (const variant of story.state.scenery.variants ?? []) buildVariant(story, variant);
}

/** Returns a variant's spec, which is built on its first use on this map. */
export function specOfVariant(story: Story, variant: Variant): EntitySpec {
  const kind = story.variantKinds.get(JSON.stringify(variant));
  if (kind !== undefined) return story.battle.eventSpecs.get(kind)!;
  if (story.variantKinds.size >= MAX_VARIANTS && 'className' in variant)
    throw new ScriptError(
      `"spawn" has been given ${MAX_VARIANTS} different sets of the engine's properties on this map, which is the limit. "hp", "speed", "facing" and stats do not count.`,
    );
  story.budget -= VARIANT_COST;
  const spec = buildVariant(story, variant);
  (story.state.scenery.variants ??= []).push(variant);
  return spec;
}
