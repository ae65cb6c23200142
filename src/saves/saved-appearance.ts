// The form in which a save holds the hero's tint, flash, opacity and load.

import * as z from 'zod';
import { LASTING, OPAQUE_PERCENT, type Appearance } from '../combat/appearance.ts';

const colour = z.string().regex(/^#[\da-f]{6}$/);
const percent = z.int().min(0).max(OPAQUE_PERCENT);
const ticks = z.int32().min(0);

export const appearanceSchema: z.ZodType<Appearance> = z.object({
  tint: z.object({ colour, percent, ticksLeft: z.int32().min(LASTING) }).optional(),
  flash: z.object({ colour, ticks, ticksLeft: ticks }).optional(),
  fade: z.object({ from: percent, to: percent, ticks, ticksLeft: ticks }).optional(),
  carried: z.string().optional(),
});
