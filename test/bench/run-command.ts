// Times the benchmark scene as a game folder that the built `halfstep run` plays, against the same scene in Phaser.
// All times are processor times, because the two cannot take turns short enough to share the machine's other load.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layer, objects, point, TILES, tileset, tmx } from '../support/maps.ts';
import { createField } from './field.ts';
import { BULLETS, ENEMIES, fullOrShort } from './length.ts';
import { phaserSide } from './phaser.ts';
import { atLeast, printTable } from './print.ts';
import { gameSettings, gunnerProperties, gunnerScript, MAX_HP, patrolProperties } from './scene.ts';
import { runCommand } from './sizes/command.ts';
import { tempFolder } from './sizes/games.ts';
import { median } from './timing.ts';

const [SHORT_RUN_TICKS, LONG_RUN_TICKS] = fullOrShort([600, 3600], [10, 600]);
const PHASER_TURN_TICKS = fullOrShort(50, 5);
const TURNS = fullOrShort(5, 1);

function writeGame(folder, field) {
  const { tiles, middle, walls, openX, openY } = field;
  const rows = Array.from({ length: tiles }, (_, y) => [...walls.subarray(y * tiles, (y + 1) * tiles)]);
  // The script finds its share from its ID, so the gunners' IDs start at 1.
  const gunners = Array.from({ length: ENEMIES }, (_, n) =>
    point(n + 1, 'gunner', openX[n], openY[n], { ...patrolProperties(n), ...gunnerProperties(n) }),
  );
  const hero = point(ENEMIES + 1, 'player', middle * 16 + 8, middle * 16 + 8, {
    hp: MAX_HP,
    facing: 'right',
  });
  const files = {
    'game.json': JSON.stringify({ id: 'field', start: 'field.tmx', ...gameSettings(field) }),
    'field.tmx': tmx(tiles, tiles, [
      tileset(),
      layer('walls', rows, { solid: true }),
      objects([...gunners, hero]),
    ]),
    'field.event': gunnerScript(BULLETS, ENEMIES, true),
    'tiles.png': TILES,
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
}

/** Returns the time of the whole process. Throws unless the scene was still busy in its last tick. */
async function timeRun(folder, cache, ticks) {
  const { processorMs, stdout } = await runCommand(
    ['run', folder, '--log', 'none', '--input', `wait*${ticks}`],
    {
      cache,
    },
  );
  const [summary] = stdout.split('\n');
  const bullets = Number(/: playing on .*, (\d+) bullets in flight/.exec(summary)?.[1]);
  // The bullets that ended in the last tick have not been replaced yet.
  if (!(bullets > 0.8 * BULLETS)) throw new Error(`The scene did not keep its bullets. ${summary}`);
  return processorMs;
}

/** Returns the mean time of a tick, because a command's time also includes its slow ticks. */
function timeTicks(side, ticks) {
  const start = process.cpuUsage();
  for (let n = 0; n < ticks; n++) side.tick();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / ticks;
}

export async function runAgainstPhaser() {
  const [field, folder, cache] = [createField(), tempFolder(), tempFolder()];
  writeGame(folder, field);
  const phaser = await phaserSide(field, BULLETS, ENEMIES);
  // These fill the command's cache, and warm up Phaser's code.
  await timeRun(folder, cache, SHORT_RUN_TICKS);
  timeTicks(phaser, 4 * PHASER_TURN_TICKS);

  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const shortMs = await timeRun(folder, cache, SHORT_RUN_TICKS);
    const beforeMs = timeTicks(phaser, PHASER_TURN_TICKS);
    const longMs = await timeRun(folder, cache, LONG_RUN_TICKS);
    const phaserMs = (beforeMs + timeTicks(phaser, PHASER_TURN_TICKS)) / 2;
    turns.push({ phaserMs, shortMs, longMs });
  }
  const row = (label, tickMsOf) => {
    const ratios = turns.map((turn) => turn.phaserMs / tickMsOf(turn));
    return [label, median(turns.map(tickMsOf)), median(ratios), Math.min(...ratios), Math.max(...ratios)];
  };
  const wholeRun = row(
    `run for ${LONG_RUN_TICKS} ticks, with start-up`,
    ({ longMs }) => longMs / LONG_RUN_TICKS,
  );
  const rows = [
    row('Phaser, tuned', ({ phaserMs }) => phaserMs),
    row(`run for ${SHORT_RUN_TICKS} ticks, with start-up`, ({ shortMs }) => shortMs / SHORT_RUN_TICKS),
    wholeRun,
    row(
      'The difference between those runs',
      ({ shortMs, longMs }) => (longMs - shortMs) / (LONG_RUN_TICKS - SHORT_RUN_TICKS),
    ),
  ];
  printTable(
    ['', 'processor ms a tick', 'times as fast', 'lowest', 'highest'],
    rows.map(([label, ...figures]) => [label, ...figures.map((figure) => figure.toFixed(2))]),
  );
  return [atLeast('A `shoot` for each bullet through `run`, times as fast as Phaser', wholeRun[2], 20)];
}
