// The form in which a save holds the hero's tint, flash, opacity and load.

import * as z from 'zod/mini';
import { LASTING, OPAQUE_PERCENT, type Appearance } from '../combat/appearance.ts';

const colour = z.string().check(z.regex(/^#[\da-f]{6}$/));
const percent = z.int().check(z.minimum(0), z.maximum(OPAQUE_PERCENT));
const ticks = z.int32().check(z.minimum(0));

export const appearanceSchema: z.ZodMiniType<Appearance> = z.object({
  tint: z.optional(z.object({ colour, percent, ticksLeft: z.int32().check(z.minimum(LASTING)) })),
  flash: z.optional(z.object({ colour, ticks, ticksLeft: ticks })),
  fade: z.optional(z.object({ from: percent, to: percent, ticks, ticksLeft: ticks })),
  carried: z.optional(z.string()),
});
