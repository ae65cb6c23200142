// `npm run record`: plays the route, and writes its buttons as the replay of the whole game.

import { writeFileSync } from 'node:fs';
import { newGame } from '../../src/content/start-options.ts';
import { writeReplay } from '../../src/saves/replay-file.ts';
import { createPlayer, playRoute } from './player.ts';
import { globalIs } from './queries.ts';
import { loadMothlight, RECORDING } from './recording.ts';
import { ROUTE } from './route.ts';

const content = await loadMothlight();
const player = createPlayer(content, newGame(content, 1, 'title'));
const elapsedTime = () => new Date((player.game.state.tick * 1000) / 60).toISOString().slice(14, 19);
let lastPrintedGoal;
playRoute(player, ROUTE, ({ goal }) => {
  if (goal !== lastPrintedGoal) console.log(`${elapsedTime()} ${goal.map}: ${goal.name}`);
  lastPrintedGoal = goal;
  return false;
});
if (!globalIs('far_light_lit')(player))
  throw new Error(`The game ended early, during "${player.goal.name}".`);
writeFileSync(RECORDING, writeReplay(content, player.timeline));
console.log(`${elapsedTime()} ${player.game.state.phase}`);
