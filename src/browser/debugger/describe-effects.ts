// Describes an actor's jump or dash and its appearance, for the debugger's event panel.

import { LASTING, opacityOf } from '../../combat/appearance.ts';
import type { Entity } from '../../combat/entity.ts';

function timeLeft(ticks: number): string {
  return ticks === LASTING || ticks === 0 ? '' : `, ${ticks} more tick${ticks === 1 ? '' : 's'}`;
}

export function describeEffects({ leap, appearance, tether }: Entity): string[] {
  const { tint, flash, fade, carried } = appearance ?? {};
  return [
    leap && `in a ${leap.type}${leap.isCutShort ? ' that is cut short' : ''}${timeLeft(leap.ticksLeft)}`,
    tint && `tinted ${tint.colour} at ${tint.percent}%${timeLeft(tint.ticksLeft)}`,
    flash && `flashing ${flash.colour}${timeLeft(flash.ticksLeft)}`,
    fade &&
      `opacity ${opacityOf(appearance)}%${fade.ticksLeft > 0 ? ` toward ${fade.to}%` : ''}${timeLeft(fade.ticksLeft)}`,
    carried && `carrying ${carried}`,
    tether && `tethered to ${tether.target < 0 ? 'its bullet' : `#${tether.target}`}`,
  ].filter((line) => line !== undefined);
}
