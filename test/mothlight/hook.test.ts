import { describe, expect, it } from 'vitest';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { hookToward } from '../route/hook.ts';
import { createPlayer, press } from '../route/player.ts';
import { bodyNamed } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';
import { createSession } from '../support/scripts.ts';

const content = await loadMothlight();

const start = (at, map = 'mill') =>
  startAt(content, map, { ...ACT_TWO, at, items: { hook: 1 } }).play('wait*3');
const tileOf = ({ game }) => [game.state.battle.hero.cellX / 2, game.state.battle.hero.cellY / 2];
/** The two sides of the leat's first gap. */
const BANK = [77, 37];
const ISLAND = [82, 37];

describe('the hook', () => {
  it('pulls Ren to the near side of a post in little more than half a second', () => {
    const session = start('leat bank').play('right+item wait*35');
    expect([tileOf(session), session.now.held]).toEqual([ISLAND, false]);
  });

  it.each(['up', 'down'])('forgives half a tile of aim, %s', (direction) => {
    const session = start('leat bank').walk(direction, 0.5);
    expect(Math.abs(tileOf(session)[1] - BANK[1])).toBe(0.5);
    expect(tileOf(session.play('right+item wait*40'))).toEqual(ISLAND);
  });

  it('comes back from a miss by a whole tile', () => {
    const session = start('leat bank').walk('up', 1).play('right+item wait*30');
    const { tether, stunTicks } = session.game.state.battle.hero;
    expect([tileOf(session), tether, stunTicks]).toEqual([[77, 36], undefined, 0]);
  });

  it('keeps Ren safe for the whole flight', () => {
    const session = start('leat bank').play('right+item wait*14');
    const { hero } = session.game.state.battle;
    const margins = [];
    for (; hero.leap; session.play('wait')) margins.push(hero.invincibleTicks - hero.leap.ticksLeft);
    expect(new Set(margins).size).toBe(1);
    expect(margins[0]).toBeGreaterThan(0);
  });

  it('keeps a roll that is pressed in flight until Ren has landed', () => {
    const session = start('leat bank').play('right+item wait*20 roll wait*40');
    expect(session.entries('sound').map(({ name }) => name)).toContain('roll');
    expect(tileOf(session)).toEqual(ISLAND);
  });

  it('leaves Ren on one bank or the other when a save loses its snapshot', () => {
    const session = start('leat bank').play('right+item');
    const places = new Set();
    for (let n = 0; n < 12; n++) {
      const save = writeSave(content, session.play('wait*3').game, { progressOnly: true });
      const game = loadSave(content, readSave(content, save));
      places.add(tileOf(createSession(content, 'en', game).play('wait*2')).join());
    }
    expect([...places]).toEqual([BANK.join(), ISLAND.join()]);
  });

  it('fetches a coin', () => {
    expect(start('leat edge').play('up+item wait*30').now.items.coin).toBe(1);
  });

  it('stuns a small enemy', () => {
    const session = start('meadow', 'fields');
    const { hero, events } = session.game.state.battle;
    const slime = events.find(({ id }) => id === 31);
    Object.assign(hero, { cellX: slime.cellX, fromX: slime.cellX, x: slime.x });
    session.play('down+item wait*20');
    expect(slime.hp).toBe(1);
    expect(slime.stunTicks).toBeGreaterThan(30);
  });

  it.each([
    ['grotto', 'door', 'locket chest'],
    ['fields', 'camp herb', 'burr chest'],
  ])('reaches the islet in the %s, and comes back', (map, at, chest) => {
    const player = createPlayer(content, start(at, map).game);
    const tilesFrom = (name) => {
      for (const buttons of hookToward(name)(player)) press(player, buttons);
      const [{ hero }, body] = [player.game.state.battle, bodyNamed(player, name)];
      return Math.max(Math.abs(hero.cellX - body.cellX), Math.abs(hero.cellY - body.cellY)) / 2;
    };
    expect([tilesFrom(chest), tilesFrom('shore post')]).toEqual([1, 1]);
  });
});
