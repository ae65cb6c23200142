// What 500 parallel threads of four probes each cost in a tick. Run it with: npx tsx test/bench/threads.ts

import { tick } from '../../src/game/tick.ts';
import { field, gameOf } from '../support/rooms.ts';

const WATCHMAN = `
  on parallel
    for reach from 1 to 4
      let spot = ahead(reach)
      if blocked(spot) or touches(player, spot)
        break
      end
    end
  end`;

function medianMs(script) {
  const events = Array.from({ length: 500 }, (_, n) => [
    `E${n}`,
    { at: [4 + 4 * (n % 25), 4 + 8 * Math.floor(n / 25)], script },
  ]);
  const { game } = gameOf(field(56, 88), { events: Object.fromEntries(events) });
  const times = Array.from({ length: 3000 }, () => {
    const start = performance.now();
    tick(game, 0);
    return performance.now() - start;
  });
  return times.slice(1000).toSorted((a, b) => a - b)[1000];
}

console.log(
  `A tick takes ${medianMs(WATCHMAN).toFixed(2)} ms, and ${medianMs('').toFixed(2)} ms without the scripts.`,
);
