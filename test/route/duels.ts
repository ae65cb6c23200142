// How the late player fights the first act's bosses.

import { closeIn, duelLate, useFromBelow } from './late-player.ts';

/** The Warden's stamp reaches 48 px from his middle. */
const STAMP_PX = 50;

export const duelWarden = duelLate('Warden', (warden, _, player) => ({
  ...closeIn(player, warden),
  zones: warden.pose === 'attack' ? [{ x: warden.x, y: warden.y, radius: STAMP_PX }] : [],
}));

export const duelVesper = duelLate('Vesper', (vesper, _, player) =>
  vesper.look === 'vesper_down' ? closeIn(player, vesper) : useFromBelow(player, vesper, 'bow', 11),
);
