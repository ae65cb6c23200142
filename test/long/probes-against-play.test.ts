// Each probe is asked first, on a plain grid and on a scene. Then the scene is played, and must do what they said.

import { expect, test } from 'vitest';
import * as probes from '../../src/probes/index.ts';
import { scene } from '../../src/testing/index.ts';
import { BRIDGE } from '../support/heights.ts';
import {
  FACINGS,
  forEachSeed,
  randomPicture,
  randomShape,
  sceneAndGrid,
  shapeProperties,
} from '../support/random-rooms.ts';
import { hitTargets, logEntries, openField } from '../support/rooms.ts';
import { loggedTexts } from '../support/scripts.ts';

const HEROES = ['>', '<', '^', 'v'];

/** Events on letters, with shuffled IDs, and scenery and pots at any cell, where they may share an enemy's. */
function randomCrowd({ between, pick }, sizeCells) {
  const ids = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const id = () => ids.splice(between(0, ids.length - 1), 1)[0];
  const anywhere = (kind) => ({
    id: id(),
    kind,
    x: between(0, sizeCells - 1),
    y: between(0, sizeCells - 1),
    width: between(1, 3),
    height: between(1, 3),
  });
  return {
    a: { id: id(), kind: 'enemy' },
    b: { id: id(), kind: 'enemy' },
    c: { id: id(), kind: 'enemy' },
    d: { id: id(), kind: 'enemy' },
    S: { id: id(), kind: pick(['scenery', 'breakable']), solid: between(0, 4) === 0 },
    P: anywhere('breakable'),
    Q: anywhere('scenery'),
    R: anywhere('scenery'),
  };
}

const struckBy = (room) => room.log.filter(({ type }) => type === 'hit' || type === 'masked');

test('scanMelee finds what a swing strikes, in the same order', () => {
  const seen = { hit: 0, masked: 0, miss: 0, several: 0 };
  forEachSeed(200, (dice) => {
    const { between, pick } = dice;
    const picture = randomPicture(dice, 4, 4, '.....#~12', [pick(HEROES), ...'abcdS'.split('')]);
    const melee = {
      reach: between(1, 7),
      mode: pick(['fair', 'wolf']),
      targets: between(1, 3),
      stopTags: pick([[], [1]]),
    };
    const around = between(0, 7) === 0;
    const scripts = around ? `on swing\n  swing around: true, targets: ${melee.targets}\nend` : undefined;
    const { room, grid } = sceneAndGrid(picture, randomCrowd(dice, 8), { game: { melee }, scripts });
    const scan = probes.scanMelee(grid, 'player', { ...melee, around });
    expect(around ? room.scanMelee({ around, targets: melee.targets }) : room.scanMelee()).toEqual(scan);
    const struck = struckBy(room.play('attack wait*12'));
    expect(struck.map(({ type, target }) => [target, type === 'masked'])).toEqual(
      scan.hits.map(({ id, masked }) => [id, masked]),
    );
    for (const { type } of struck) seen[type] += 1;
    seen.miss += Number(scan.id === -1);
    seen.several += Number(struck.length > 1);
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test("a scene's scanMelee finds what `strike` does, among enemies in the middle of a step", () => {
  let hits = 0;
  forEachSeed(25, (dice) => {
    const picture = randomPicture(dice, 5, 5, '.......#', [dice.pick(HEROES), ...'abc'.split('')]);
    const walker = { kind: 'enemy', more: { move: 'wander' } };
    const { room } = sceneAndGrid(
      picture,
      { a: walker, b: walker, c: walker },
      {
        game: { melee: { mode: dice.pick(['fair', 'wolf']) } },
        scripts: 'common jab(who: actor): actor\n  return strike(reach: 6, who: who)\nend',
      },
    );
    for (let round = 0; round < 10; round++) {
      const who = dice.pick(['player', 'player', 'a']);
      const { id } = room.play(`wait*${dice.between(1, 9)}`).scanMelee(who, { reach: 6 });
      expect(room.call('jab', who)).toBe(id);
      hits += Number(id > 0);
      room.move('player', { facing: dice.pick(FACINGS) });
    }
  });
  expect(hits).toBeGreaterThan(20);
});

test('canSee and scanSight say which enemies notice the hero', () => {
  const counts = [0, 0];
  forEachSeed(200, (dice) => {
    const picture = randomPicture(dice, 5, 5, '........#~', ['>', ...'abcS'.split('')]);
    const watchers = ['a', 'b', 'c'].map((name) => ({
      name,
      facing: dice.pick(FACINGS),
      sight: { reach: 2 * dice.between(1, 4), vision: dice.pick(['lanes', 'cone', 'circle']) },
    }));
    const events = watchers.map(({ name, facing, sight: { reach, vision } }) => [
      name,
      { kind: 'enemy', facing, more: { sight: reach / 2, vision } },
    ]);
    const { room, grid } = sceneAndGrid(picture, {
      ...Object.fromEntries(events),
      S: { kind: 'scenery', solid: dice.between(0, 4) === 0 },
    });
    const hero = probes.findActor(grid, 'player');
    const isUnderHero = ([x, y]) => (x - hero.x) >> 1 === 0 && (y - hero.y) >> 1 === 0;
    const answers = watchers.map(({ name, sight }) => [
      probes.canSee(grid, name, hero, sight),
      probes.scanSight(grid, name, sight).cells.some(isUnderHero),
      room.canSee(name),
      room.scanSight(name).cells.some(isUnderHero),
    ]);
    room.play('wait');
    expect(answers).toEqual(watchers.map(({ name }) => Array(4).fill(room.event(name).alert)));
    for (const [sees] of answers) counts[Number(sees)] += 1;
  });
  expect(Math.min(...counts)).toBeGreaterThan(80);
});

test('the probes of a cell, lines of sight and angles agree with a playing script', () => {
  const script = `on start
    for y from -1 to 8
      for x from -1 to 8
        log "{event_at(cell(x, y))} {length(events_at(cell(x, y)))} {wall(cell(x, y))} {blocked(cell(x, y))} {tag(cell(x, y))}"
      end
    end
    for id from 1 to 9
      log "{line_of_sight(id, player)}"
    end
    log "{angle(dx, dy)} {distance(dx, dy)} {cos(dx)} {sin(dy)}"
  end`;
  forEachSeed(12, (dice) => {
    const picture = randomPicture(dice, 4, 4, '....#~12', ['>', ...'abcdS'.split('')]);
    const [dx, dy] = [dice.between(-5000, 5000), dice.between(-5000, 5000)];
    const scripts = `global dx = ${dx}\nglobal dy = ${dy}\n${script}`;
    const { room, grid } = sceneAndGrid(picture, randomCrowd(dice, 8), { scripts });
    const answersOf = (probed) => [
      ...Array.from({ length: 100 }, (_, n) => {
        const at = [probed, (n % 10) - 1, Math.floor(n / 10) - 1] as const;
        const { wall, blocked, tag } = probes.cellAt(...at);
        return `${probes.eventAt(...at)} ${probes.eventsAt(...at).length} ${wall} ${blocked} ${tag}`;
      }),
      ...Array.from({ length: 9 }, (_, n) =>
        String(probes.findActor(probed, n + 1) !== undefined && probes.hasLineOfSight(probed, 0, n + 1)),
      ),
      `${probes.angle(dx, dy)} ${probes.distance(dx, dy)} ${probes.cos(dx)} ${probes.sin(dy)}`,
    ];
    const answers = [answersOf(grid), answersOf(room.grid)];
    expect(answers).toEqual(Array(2).fill(loggedTexts(room.play('wait'))));
  });
});

test('flyBullet gives the path of a real bullet, tick by tick, and what it hits', () => {
  const seen = { wall: 0, hit: 0, pierced: 0, flying: 0, bounced: 0 };
  forEachSeed(250, (dice) => {
    const { between, pick } = dice;
    const picture = randomPicture(dice, 7, 7, '..........#~', ['>', ...'abcdS'.split('')]);
    const crowd = randomCrowd(dice, 14);
    for (const name of 'abP') crowd[name].shape = randomShape(dice, 12);
    const steering = pick([
      {},
      {},
      { turn: between(-90, 90) },
      { homing: 60 },
      { gravity: 0.25 },
      { accelerate: 0.5, finalSpeed: 9 },
    ]);
    const keys = {
      speed: between(1, 120) / 4,
      life: between(5, 60),
      pierce: between(0, 2),
      bounce: pick([0, 0, 3]),
      ...steering,
    };
    const [shape, order, angle, from] = [
      randomShape(dice, 5),
      pick(['nearest', 'id']),
      between(0, 3599),
      pick(['player', 'player', 'a']),
    ];
    const game = {
      bullets: { dart: { ...keys, ...shapeProperties(shape) } },
      hits: { freeze: 0, order },
      player: { invincible: 0 },
    };
    const { room, grid } = sceneAndGrid(picture, crowd, { game });
    const { x, y } = from === 'a' ? room.event('a') : room.player;
    const flight = probes.flyBullet(grid, { x, y, angle, from, shape, order, ...keys }, 40);
    expect(room.flyBullet('dart', angle, 40, from)).toEqual(flight);
    // A hit throws the hero back, so a bullet that flies on from there meets another room.
    if (flight.hits.includes(0) && keys.pierce > 0) return;

    room.shoot('dart', angle, from === 'a' ? from : undefined);
    const path = [];
    while (room.tick < 40 && room.play('wait').bullets.length > 0)
      path.push([room.bullets[0].x, room.bullets[0].y]);
    const hasEnded = room.bullets.length === 0;
    expect([flight.path.slice(0, hasEnded ? -1 : undefined), flight.hits]).toEqual([path, hitTargets(room)]);
    const impacts = logEntries(room, 'impact');
    const isAtWall = hasEnded && impacts.at(-1)?.tick === room.tick;
    expect(flight).toMatchObject(isAtWall ? { x: impacts.at(-1).x, y: impacts.at(-1).y } : {});
    expect(flight.stopped).toBe(isAtWall || flight.hits.length > keys.pierce);
    seen.wall += Number(isAtWall);
    seen.hit += Number(flight.hits.length > 0);
    seen.pierced += Number(flight.hits.length > 1);
    seen.flying += Number(!flight.stopped);
    seen.bounced += Number(impacts.length > 1);
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

/** Plays until an enemy has stood still for a while, and returns the top-left cells that it stepped to. */
function cellsWalked(room, name) {
  const cellOf = () => {
    const { x, y } = probes.findActor(room.grid, name);
    return [x, y];
  };
  const cells = [cellOf()];
  for (let still = 0; still < 30; still++) {
    room.play('wait');
    if (String(cellOf()) === String(cells.at(-1))) continue;
    cells.push(cellOf());
    still = 0;
  }
  return cells.slice(1);
}

const CHASER = { kind: 'enemy', more: { move: 'chase', speed: 4 } };

test('findPath gives the steps of an enemy that chases the hero, round props and other enemies', () => {
  const counts = [0, 0];
  forEachSeed(120, (dice) => {
    const picture = randomPicture(dice, 9, 7, '.....#~', ['>', ...'abPQ'.split('')]);
    const events = { a: CHASER, b: { kind: 'enemy' }, P: { kind: 'scenery' }, Q: { kind: 'breakable' } };
    const { room, grid } = sceneAndGrid(picture, events);
    const path = probes.findPath(grid, 'a', 'player');
    expect(room.findPath('a')).toEqual(path);
    expect(cellsWalked(room, 'a')).toEqual(path.cells);
    counts[Number(path.arrived)] += 1;
  });
  expect(Math.min(...counts)).toBeGreaterThan(15);
});

test('findPath follows a chase over ramps', () => {
  forEachSeed(15, ({ between }) => {
    const picture = BRIDGE[0].replace('.', '>');
    const a = { ...CHASER, x: between(14, 22), y: 12 * between(0, 1) };
    const { room, grid } = sceneAndGrid(picture, { a }, { levels: [BRIDGE[1]] });
    const to = { x: between(6, 10), y: between(4, 8), elevation: between(0, 1) };
    room.move('player', to);
    probes.moveEvent(grid, 'player', to);
    const path = probes.findPath(grid, 'a', 'player');
    expect([path.arrived, room.findPath('a')]).toEqual([true, path]);
    expect(cellsWalked(room, 'a')).toEqual(path.cells);
  });
});

test('shapesHit says when an enemy touches the hero, and sweepHits when a bullet hits', () => {
  const counts = [0, 0, 0, 0];
  forEachSeed(200, (dice) => {
    const { between } = dice;
    const [hero, enemy, dart] = [randomShape(dice, 12), randomShape(dice, 20), randomShape(dice, 6)];
    const [at, angle] = [[between(5, 11), between(5, 11)] as const, between(0, 3599)];
    const room = scene(openField(9, 9, 4, 4), {
      ...shapeProperties(hero),
      events: { e: { at, hp: 9, ...shapeProperties(enemy) } },
      game: { bullets: { dart: { speed: 30, ...shapeProperties(dart) } } },
    });
    const place = (shape, { x, y }) => ({ ...shape, x, y });
    const target = place(enemy, room.event('e'));
    const move = [probes.cos(angle), probes.sin(angle)].map((part) => Math.trunc((part * 30) / 1000));
    const isShot = probes.sweepHits(place(dart, room.player), [move[0], move[1]], target);
    const touches = probes.shapesHit(target, place(hero, room.player));
    expect(hitTargets(room.shoot('dart', angle).play('wait'))).toEqual([
      ...(isShot ? [1] : []),
      ...(touches ? [0] : []),
    ]);
    counts[Number(isShot)] += 1;
    counts[2 + Number(touches)] += 1;
  });
  expect(Math.min(...counts)).toBeGreaterThan(25);
});

test('a game that is probed in every tick has the same hashes as one that is not', () => {
  forEachSeed(3, (dice) => {
    const picture = randomPicture(dice, 8, 8, '.......#', ['>', ...'abPS'.split('')]);
    const events = {
      a: { ...CHASER, solid: true },
      b: { kind: 'enemy', more: { sight: 8, vision: 'circle', bullet: 'orb' } },
      P: { kind: 'scenery', more: { script: 'on parallel\n  move_to player\n  wait 5\nend' } },
      S: { kind: 'scenery', solid: true },
    };
    const [plain, probed] = [0, 1].map(() => sceneAndGrid(picture, events, { hp: 999 }).room);
    for (let tick = 0; tick < 20; tick++) {
      const input = `${dice.pick([...FACINGS, 'attack'])}*5`;
      for (const who of ['player', 'a', 'P']) {
        probed.findPath(who, 'b');
        probed.scanMelee(who, { around: true });
        probed.draw(probed.flyBullet('orb', dice.between(0, 3599), 30, who));
      }
      expect(probed.play(input).hash).toBe(plain.play(input).hash);
    }
    expect(probed.log).toEqual(plain.log);
  });
});
