// The measures that need no browser.

import { getHeapStatistics } from 'node:v8';
import { bareSide } from './bare.ts';
import { chaseSide, gunnersSide, probesSide, stormSide } from './engine.ts';
import { createField } from './field.ts';
import { phaserSide } from './phaser.ts';
import { atLeast, atMost, printTable } from './print.ts';
import { median, percentile, race } from './timing.ts';

const [BULLETS, ENEMIES] = [20_000, 500];
const SIGHT = { sight: 6, vision: 'cone', onSight: 'none' };
/** Ten times the area of the usual field. */
const WIDE_TILES = 405;

function printRace(results) {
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
    'A bare loop': bareSide(field, BULLETS, ENEMIES),
    Halfstep: stormSide(field, BULLETS, ENEMIES),
    'Halfstep, fired by scripts in fans': gunnersSide(field, BULLETS, ENEMIES),
    'Halfstep, fired by scripts singly': gunnersSide(field, BULLETS, ENEMIES, true),
    'Halfstep, 500 scripts of four probes': probesSide(field, ENEMIES),
  };
  const [phaser, bare, storm, fans, singly, probes] = printRace(race(sides, 500, 200)).map(({ ms }) => ms);
  console.log(`The bare loop is ${(phaser / bare).toFixed(1)} times as fast as Phaser.`);
  return [
    atLeast('20,000 bullets and 500 enemies, times as fast as Phaser', phaser / storm, 15),
    atLeast('The same fired by scripts, a `shoot` for each fan', phaser / fans, 15),
    atLeast('The same fired by scripts, a `shoot` for each bullet', phaser / singly, 15),
    atLeast("500 scripts of four probes, times as fast as Phaser's tick", phaser / probes, 50),
  ];
}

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
  return Object.entries(pairs).map(([name, make]) => {
    const [tenth, whole] = make();
    const [small, large] = printRace(
      race({ [name]: whole, 'A tenth as many': tenth }, 400, 200),
    ).toReversed();
    return atMost(`${name}, times the cost of a tenth`, large.ms / small.ms, 12);
  });
}

/**
 * Half a minute of play, from a spread of enemies to a crowd. It is played once to warm the code up, and then five times.
 * Every play is the same, so a tick's median over them is its own cost, without the machine's interruptions.
 */
export function chase() {
  const field = createField();
  const play = () => race({ side: chaseSide(field, ENEMIES) }, 1800, 0).side;
  const plays = Array.from({ length: 6 }, play).slice(1);
  const own = plays[0].times.map((_, n) => median(plays.map(({ times }) => times[n])));
  const steady = { ...plays[0], ms: median(own), p99: percentile(own, 0.99) };
  const named = plays.map((one, n) => [`500 enemies chasing, play ${n + 1}`, one]);
  printRace({ ...Object.fromEntries(named), 'Each tick at its median': steady });
  return [
    atMost(
      '500 enemies chasing, 99th percentile over median, in one play',
      median(plays.map(({ ms, p99 }) => p99 / ms)),
      3,
    ),
    atMost('The same with each tick at its median of five plays', steady.p99 / steady.ms, 3),
  ];
}

/** The heap's growth over a tick. A tick with a collection in it is among the few that the median passes over. */
function bytesInTick(side) {
  race({ side }, 10, 600);
  const grown = Array.from({ length: 200 }, () => {
    const before = getHeapStatistics().used_heap_size;
    side.tick();
    return getHeapStatistics().used_heap_size - before;
  });
  return [Math.round(median(grown)), side.counts().shots];
}

export function allocation() {
  const field = createField();
  const [few, many] = [BULLETS, 4 * BULLETS];
  const makers = { replaced: stormSide, 'fired by scripts': (...scene) => gunnersSide(...scene, true) };
  return Object.entries(makers).map(([how, make]) => {
    const rows = [few, many].map((count) => [
      `${count} bullets, ${how}`,
      ...bytesInTick(make(field, count, ENEMIES)),
    ]);
    printTable(['', 'bytes a tick', 'shots'], rows);
    // The smallest object takes 16 bytes, so less than one for each shot is none.
    return atMost(
      `Bytes allocated for each further shot, ${how}`,
      (rows[1][1] - rows[0][1]) / (rows[1][2] - rows[0][2]),
      1,
    );
  });
}
