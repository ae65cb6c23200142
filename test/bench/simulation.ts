// The benchmarks that time the simulation in Node, without a browser.

import { getHeapStatistics } from 'node:v8';
import { chaseSide, gunnersSide, probesSide, stormSide } from './engine.ts';
import { createField } from './field.ts';
import { BULLETS, ENEMIES, fullOrShort } from './length.ts';
import { minimalLoopSide } from './minimal-loop.ts';
import { phaserSide } from './phaser.ts';
import { atLeast, atMost, printTable } from './print.ts';
import { median, timeSides } from './timing.ts';

const SIGHT = { sight: 6, vision: 'cone', onSight: 'none' };
/** The width of a field with ten times the default area. */
const WIDE_TILES = 405;

function printResults(results) {
  printTable(
    ['', 'median ms', '99th % ms', 'bullets', 'shots', 'hits', 'moving'],
    Object.entries(results).map(([name, { ms, p99, bullets, shots, hits, moving }]) => [
      name,
      ms.toFixed(3),
      p99.toFixed(3),
      bullets,
      shots,
      hits,
      moving,
    ]),
  );
  return Object.values(results);
}

export async function againstPhaser() {
  const field = createField();
  const sides = {
    'Phaser, tuned': await phaserSide(field, BULLETS, ENEMIES),
    'A minimal loop': minimalLoopSide(field, BULLETS, ENEMIES),
    Halfstep: stormSide(field, BULLETS, ENEMIES),
    'Halfstep, fired by scripts in fans': gunnersSide(field, BULLETS, ENEMIES),
    'Halfstep, fired by scripts singly': gunnersSide(field, BULLETS, ENEMIES, true),
    'Halfstep, no bullets, 500 scripts of four probes': probesSide(field, ENEMIES),
  };
  // The last side has no bullets, so its time is printed but is not compared with Phaser's.
  const [phaser, bare, storm, fans, singly] = printResults(
    timeSides(sides, ...fullOrShort([500, 200], [10, 0])),
  ).map(({ ms }) => ms);
  console.log(`The minimal loop is ${(phaser / bare).toFixed(1)} times as fast as Phaser.`);
  return [
    atLeast('20,000 bullets and 500 enemies, times as fast as Phaser', phaser / storm, 15),
    atLeast('The same fired by scripts, a `shoot` for each fan', phaser / fans, 15),
    atLeast('The same fired by scripts, a `shoot` for each bullet', phaser / singly, 15),
  ];
}

/** Compares homing bullets with plain ones, for the enemies' side and for the hero's. */
export function homing() {
  const field = createField();
  const sides = { 'the hero': true, '500 enemies': false };
  return Object.entries(sides).map(([target, isHostile]) => {
    const storm = (pellet) => stormSide(field, BULLETS, ENEMIES, {}, { pellet, isHostile });
    const pair = { Plain: storm({}), [`Homing on ${target}`]: storm({ homing: 50 }) };
    const [plain, steered] = printResults(timeSides(pair, ...fullOrShort([400, 200], [10, 0])));
    return atMost(
      `20,000 bullets homing on ${target}, times the cost of plain ones`,
      steered.ms / plain.ms,
      2,
    );
  });
}

/** Measures how much longer a tick takes with ten times the bullets, ten times the enemies, or both. */
export function tenfold() {
  const field = createField();
  const pairs = {
    '200,000 bullets': () => [stormSide(field, BULLETS, ENEMIES), stormSide(field, 10 * BULLETS, ENEMIES)],
    '5,000 enemies with vision': () => [
      stormSide(field, 0, ENEMIES, SIGHT),
      stormSide(field, 0, 10 * ENEMIES, SIGHT),
    ],
    'Both, on ten times the area': () => [
      stormSide(field, BULLETS, ENEMIES, SIGHT),
      stormSide(createField(WIDE_TILES), 10 * BULLETS, 10 * ENEMIES, SIGHT),
    ],
  };
  return Object.entries(pairs).map(([name, create]) => {
    const [smallSide, largeSide] = create();
    const [small, large] = printResults(
      timeSides({ [name]: largeSide, 'A tenth as many': smallSide }, ...fullOrShort([400, 200], [10, 0])),
    ).toReversed();
    return atMost(`${name}, times the cost of a tenth`, large.ms / small.ms, 12);
  });
}

/**
 * Measures how steady the tick is over 30 seconds of play, during which scattered enemies gather into a crowd.
 * The scene is played once to warm up the code, and then five times. The result is the median of the five ratios.
 */
export function chase() {
  const field = createField();
  const play = () => timeSides({ side: chaseSide(field, ENEMIES) }, fullOrShort(1800, 10), 0).side;
  const plays = Array.from({ length: fullOrShort(6, 2) }, play).slice(1);
  printResults(Object.fromEntries(plays.map((result, n) => [`500 enemies chasing, play ${n + 1}`, result])));
  return [
    atMost(
      '500 enemies chasing, 99th percentile over median',
      median(plays.map(({ ms, p99 }) => p99 / ms)),
      3,
    ),
  ];
}

/**
 * Returns the median growth of the heap in one tick, and the number of shots in the last tick.
 * Few ticks include a garbage collection, so the median ignores them.
 */
function bytesInTick(side) {
  timeSides({ side }, 10, fullOrShort(600, 0));
  const growth = Array.from({ length: fullOrShort(200, 10) }, () => {
    const before = getHeapStatistics().used_heap_size;
    side.tick();
    return getHeapStatistics().used_heap_size - before;
  });
  return [Math.round(median(growth)), side.counts().shots];
}

/** Checks that a tick allocates no more memory when it has four times as many bullets. */
export function allocation() {
  const field = createField();
  const [few, many] = [BULLETS, 4 * BULLETS];
  const factories = { replaced: stormSide, 'fired by scripts': (...scene) => gunnersSide(...scene, true) };
  return Object.entries(factories).map(([label, createSide]) => {
    const rows = [few, many].map((count) => [
      `${count} bullets, ${label}`,
      ...bytesInTick(createSide(field, count, ENEMIES)),
    ]);
    printTable(['', 'bytes a tick', 'shots'], rows);
    // The smallest object takes 16 bytes, so under one byte per shot means that shots allocate nothing.
    return atMost(
      `Bytes allocated for each further shot, ${label}`,
      (rows[1][1] - rows[0][1]) / (rows[1][2] - rows[0][2]),
      1,
    );
  });
}
