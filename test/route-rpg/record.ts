// `npm run record:rpg`: plays the RPG template's chapter, and writes its buttons as a replay.

import { writeFileSync } from 'node:fs';
import { newGame } from '../../src/content/start-options.ts';
import { formatDiagnostic } from '../../src/diagnostics/diagnostic.ts';
import { reportPlayer } from '../../src/game/report.ts';
import { writeReplay } from '../../src/saves/replay-file.ts';
import { createPlayer } from '../route/player.ts';
import { playChapter } from './player.ts';
import { loadChapter, RECORDING } from './recording.ts';

const { content, diagnostics } = await loadChapter();
if (content === undefined) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
const player = createPlayer(content, newGame(content, 1, 'title'));

function printProgress(what) {
  const time = new Date((player.game.state.tick * 1000) / 60).toISOString().slice(14, 19);
  const { hp, maxHp, stats } = reportPlayer(player.game);
  console.log(`${time}  level ${Number(stats.level)}, ${hp}/${maxHp} HP  ${what}`);
}

let lastPrintedGoal;
playChapter(player, ({ goal }) => {
  if (goal !== lastPrintedGoal) printProgress(`${goal.map}: ${goal.name}`);
  lastPrintedGoal = goal;
  return false;
});
writeFileSync(RECORDING, writeReplay(content, player.timeline));
printProgress(player.game.state.phase);
