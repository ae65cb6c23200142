// The hand mirror, the sparks that it turns, and the secrets that it opens in the first act's places.

import { beforeAll, describe, expect, test } from 'vitest';
import { PLAYER_FACTION } from '../../src/combat/factions.ts';
import { MIRROR_SECRETS } from '../route/act-two/tower.ts';
import { createPlayer, playRoute } from '../route/player.ts';
import { loadMothlight } from '../route/recording.ts';
import { routeOf } from '../route/route.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';
import { bulletsOf } from '../support/rooms.ts';

let content;
beforeAll(async () => (content = await loadMothlight()));

const start = (map, at, item = 'mirror') =>
  startAt(content, map, { ...ACT_TWO, at, items: { [item]: 1 } }).play('wait*2');
const isLit = (session, name) => session.event(name).variables.lit;
const ticksRaised = (session, input, ticks) =>
  Array.from({ length: ticks }, () => session.play(input).game.state.battle.hero.look).filter(
    (look) => look === 'ren_mirror',
  ).length;

describe('the mirror', () => {
  test('roots Ren, who can still turn', () => {
    const session = start('tower', 'hall mark');
    const { x, y } = session.now.player;
    session.play('item*3 item+left*20');
    expect(session.now.player).toMatchObject({ x, y, facing: 'left', look: 'ren_mirror' });
    expect(session.play('wait*4').now.player.look).toBe('');
  });

  test('must be lowered after two seconds', () => {
    expect(ticksRaised(start('tower', 'hall mark'), 'item', 160)).toBe(120);
  });

  test('gives way to a roll', () => {
    const session = start('tower', 'hall mark');
    const { x } = session.now.player;
    expect(session.play('item*20 item+left+roll*3 wait*24').now.player.x).toBe(x - 40);
  });

  test("sends a shot from any side the way that Ren faces, as Ren's own", () => {
    const session = start('tower', 'from gallery');
    const glares = () => bulletsOf(session.game.state.battle).filter(({ stepY }) => stepY === -3000);
    session.play('item*3');
    for (let n = 0; n < 110 && glares().length === 0; n++) session.play('item+up');
    expect(glares()).toMatchObject([{ stepX: 0, faction: PLAYER_FACTION }]);
    expect(session.now.player.hp).toBe(10);
  });
});

describe('a crystal', () => {
  test.each([
    ['down', true],
    ['up', false],
  ])('after a spark is sent %s, is lit: %s', (facing, lit) => {
    const session = start('tower', 'hall mark').play(`wait*60 item*3 item+${facing}*110 wait*90`);
    expect(isLit(session, 'hall crystal')).toBe(lit);
  });

  test('ignores arrows and the sword', () => {
    const session = start('tower', 'hall mark', 'bow').play('down item wait*40 down*70 attack wait*30');
    expect(session.entries('blocked').length).toBe(2);
    expect(isLit(session, 'hall crystal')).toBe(false);
  });
});

describe('the secrets', () => {
  test('the fort gives the glass charm', () => {
    const session = start('fort', 'waystone');
    playRoute(createPlayer(content, session.game), routeOf(MIRROR_SECRETS));
    expect(session.now.items).toMatchObject({ glass_charm: 1 });
  });

  test("the Undercroft's needs its swivel turned", () => {
    const send = 'item*3 item+up*110 wait*110';
    const session = start('undercroft', 'cistern mark').play(send);
    expect(isLit(session, 'cistern crystal')).toBe(false);
    session.walk('up', 5).play('attack wait*30').walk('down', 5).play(send);
    expect(isLit(session, 'cistern crystal')).toBe(true);
  });

  test('their sparks do nothing to a hero who has no mirror', () => {
    const session = start('fort', 'fort mark', 'bow').play('wait*300');
    expect([session.now.player.hp, isLit(session, 'fort crystal')]).toEqual([10, false]);
  });
});
