import { beforeAll, describe, expect, it } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { formatDiagnostic } from '../../src/diagnostics/diagnostic.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { fight, go } from '../route/actions.ts';
import { createPlayer, press } from '../route/player.ts';
import { directionTo, heroOf } from '../route/presses.ts';
import { awakeEnemies, nearest } from '../route/queries.ts';
import { ROOT } from '../route/recording.ts';
import { buttonsFor, poseOf } from '../route/steer.ts';
import { layer, objects, point, properties, tile, TILES, tileset, tmx } from '../support/maps.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';
import { scriptedPoint } from '../support/scripts.ts';

const FOES = ['toad', 'midge', 'gull', 'limpet', 'lurker', 'hermit', 'prism'];
const TOOLS = { bow: 1, hook: 1, mirror: 1 };
const FULL_HP = 40;

/** The goal's text says what the den lets out. Only maps that can be reached are loaded, hence the transfer. */
const DEN = `on start
${FOES.map((foe) => `if contains(goal, "${foe}")\nrepeat ${foe === 'midge' ? 5 : 1}\nspawn ${foe}\nend\nend`).join('\n')}
if goal == "act one"
spawn slime
spawn knight, hp: 2, speed: 1
end
if goal == "never"
transfer "ledge.tmx"
end
end`;

const WALLED = ['2'.repeat(24), ...Array(12).fill(`2${'1'.repeat(22)}2`), '2'.repeat(24)];
const room = (things, values) =>
  tmx(24, 14, [
    properties(values),
    tileset([tile(1, { solid: true })]),
    layer('ground', WALLED),
    objects(things),
  ]);

const FILES = {
  'maps/tiles.png': TILES,
  'maps/yard.tmx': room([
    point(1, 'player', 136, 112, { facing: 'right' }),
    scriptedPoint(2, 'event', 200, 112, DEN, { through: true }, 'den'),
    point(3, '', 344, 112, {}, 'far side'),
  ]),
  'maps/ledge.tmx': room([point(1, 'player', 136, 208), point(2, 'gull', 200, 168, { fly: true })], {
    view: 'side',
  }),
};

let content;

beforeAll(async () => {
  const disk = diskFiles(ROOT);
  const read = async (path) => (FILES[path] ? { path, bytes: Buffer.from(FILES[path]) } : disk.read(path));
  const loaded = await loadGame({ ...disk, read }, { map: 'maps/yard.tmx' });
  content = loaded.content;
  if (!content) throw new Error(loaded.diagnostics.map(formatDiagnostic).join('\n'));
});

function meet(goal, { map = 'yard', items = TOOLS } = {}) {
  const globals = { ...ACT_TWO.globals, goal };
  const session = startAt(content, map, { globals, items, hearts: FULL_HP / 2 }).play('wait*2');
  return Object.assign(createPlayer(content, session.game), { session });
}

/** Plays an action until it ends or the time is up, and returns how the fight stands. */
function play(player, action, seconds) {
  const task = action(player);
  for (let n = 0; n < seconds * 60; n++) {
    const { done, value } = task.next();
    if (done) break;
    press(player, value);
  }
  return { left: awakeEnemies(player).length, harm: FULL_HP - heroOf(player).hp };
}

/** Runs at the nearest enemy, and presses the attack button as fast as it can. */
function* mash(player) {
  const hero = heroOf(player);
  for (let enemy; (enemy = nearest(hero, awakeEnemies(player)));) {
    const direction = directionTo(hero, enemy, 2);
    const toward = [Math.sign(enemy.cellX - hero.cellX), Math.sign(enemy.cellY - hero.cellY)];
    yield direction ? buttonsFor(direction) | bitOf('attack') : buttonsFor(toward);
    yield direction ? 0 : buttonsFor(toward);
  }
}

function* stand() {
  for (;;) yield 0;
}

describe('the enemies of the coast', () => {
  it.each(FOES)('%s falls to its answer, which costs no health', (foe) => {
    expect(play(meet(foe), fight('den'), 30)).toEqual({ left: 0, harm: 0 });
  });

  it.each(FOES.filter((foe) => foe !== 'limpet'))('%s outlasts and hurts a hero who only swings', (foe) => {
    const { left, harm } = play(meet(foe), mash, 15);
    expect(left).toBe(foe === 'midge' ? 5 : 1);
    expect(harm).toBeGreaterThan(1);
  });

  it.each([
    ['rolls', 'up+roll wait*40', 'open'],
    ['walks', 'up*26 wait*15', 'attack'],
  ])('a toad is dazed only by a roll: the hero %s', (_, dodge, pose) => {
    const player = meet('toad');
    player.session.play(`wait*28 ${dodge}`);
    expect([awakeEnemies(player).map(poseOf), heroOf(player).hp]).toEqual([[pose], FULL_HP]);
  });

  it('a bomb reaches a lurker underground', () => {
    const player = meet('lurker', { items: { bomb: 1 } });
    player.session.play('item wait*100');
    expect(player.session.entries('hit').map(({ damage }) => damage)).toContain(4);
    expect(awakeEnemies(player)).toEqual([]);
  });

  it('a limpet hurts a hero who does not step back', () => {
    expect(play(meet('limpet'), mash, 15).harm).toBeGreaterThan(0);
  });

  it('a limpet shrugs off two blows, a spin and an arrow', () => {
    const player = meet('limpet', { items: { bow: 1 } });
    player.session.play('item wait*30 right*20 attack wait*14 attack*60 wait*30');
    expect(awakeEnemies(player).map(({ hp }) => hp)).toEqual([4]);
  });

  it.each(FOES)('%s is not beaten by Tansy, who gives a hint', (foe) => {
    const player = meet(foe);
    player.session.play('right*4');
    expect(play(player, stand, 12).left).toBe(foe === 'midge' ? 5 : 1);
    expect(player.session.now.globals.chat_line).not.toBe('');
  });

  it.each(FOES)('%s warns for at least 24 ticks before it hurts', (foe) => {
    const player = meet(foe);
    player.session.play(foe === 'limpet' ? 'right*26' : '');
    let warned = 0;
    while (heroOf(player).hp === FULL_HP && player.game.state.tick < 900) {
      press(player, 0);
      if (awakeEnemies(player).some((enemy) => poseOf(enemy) === 'warn')) warned++;
    }
    expect(heroOf(player).hp).toBeLessThan(FULL_HP);
    expect(warned).toBeGreaterThanOrEqual(24);
  });

  it('a gull comes down to the hero in side view, where an arrow fells it', () => {
    const player = meet('', { map: 'ledge', items: { bow: 1 } });
    expect(awakeEnemies(player).map(({ look }) => look)).toEqual(['gull_side']);
    player.session.play('item*400');
    expect(awakeEnemies(player)).toEqual([]);
  });

  it('a gull swoops on a hero who stands still in side view', () => {
    expect(play(meet('', { map: 'ledge' }), stand, 5).harm).toBeGreaterThan(0);
  });
});

describe("the route's player", () => {
  it('beats all seven at once', () => {
    expect(play(meet(FOES.join()), fight('den'), 90).left).toBe(0);
  });

  it('walks past enemies that it has no answer to', () => {
    const player = meet('hermit, prism', { items: {} });
    play(player, fight('den'), 1);
    expect(play(player, go('far side'), 15).left).toBe(2);
    expect(heroOf(player).x / 1000).toBe(344);
  });
});

it('takes numbers from the table, unless an enemy has its own', () => {
  const numbers = awakeEnemies(meet('act one')).map(({ hp, speed }) => [hp, speed / 1000]);
  expect(numbers).toEqual([
    [2, 0.45],
    [2, 1],
  ]);
});
