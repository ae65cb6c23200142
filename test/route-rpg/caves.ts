// Digs the chapter's random caves with many seeds, and looks for parts that the hero cannot reach.

import { newGame } from '../../src/content/start-options.ts';
import { tick } from '../../src/game/tick.ts';
import { cellsOn, flatField, UNREACHABLE } from '../route/paths.ts';
import { bodyNamed } from '../route/queries.ts';
import { loadChapter } from './recording.ts';

/** Returns where an actor or the way down is cut off, and how many different shapes the cave took. */
export async function surveyCaves(map, seeds) {
  const { content } = await loadChapter({ startOptions: { map: `maps/${map}.tmx` } });
  const shapes = new Set();
  const cutOff = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const view = { content, game: newGame(content, seed, 'playing') };
    for (let n = 0; n < 2; n++) tick(view.game, 0);
    const { hero, events } = view.game.state.battle;
    const steps = flatField(view, [[hero.cellX, hero.cellY]], { whole: true });
    for (const body of [...events, bodyNamed(view, 'from below')])
      if (cellsOn(body, 1).every(([x, y]) => steps(x, y) === UNREACHABLE))
        cutOff.push(`seed ${seed}: cell ${body.cellX}, ${body.cellY}`);
    shapes.add(view.game.battle.world.terrain.flags.join(''));
  }
  return { cutOff, shapes: shapes.size };
}
