// The duels with Old Lure and Meridian start cleanly, start again cleanly, and cannot be cut short.

import { beforeAll, describe, expect, test } from 'vitest';
import { applyHit } from '../../src/combat/damage.ts';
import { isHeroHeld } from '../../src/events/state.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { LURE, MERIDIAN } from '../route/act-two/bosses.ts';
import { createPlayer, playRoute } from '../route/player.ts';
import { actorNamed, globalIs } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { routeOf } from '../route/route.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';

const START = { ...ACT_TWO, items: { bow: 1, hook: 1, mirror: 1 } };

let content;
beforeAll(async () => (content = await loadMothlight()));

const isFighting = (player) => globalIs('duel')(player) && !isHeroHeld(player.game.state.story);
const speakers = ({ log }) => log.flatMap(({ type, speaker }) => (type === 'say' && speaker) || []);

describe.each([
  { name: 'Old Lure', map: 'millpool', goals: LURE, fullHp: 66, firstFloor: 44 },
  { name: 'Meridian', map: 'lantern', goals: MERIDIAN, fullHp: 72, firstFloor: 48 },
])('$name', ({ name, map, goals, fullHp, firstFloor }) => {
  const playUntil = (player, stop) => playRoute(player, routeOf(goals), stop);
  const begin = () => playUntil(createPlayer(content, startAt(content, map, START).game), isFighting);

  test('opens the gate after a defeat, and does not make its speech twice', () => {
    const player = begin();
    expect(speakers(player)).toContain(name);
    const { battle } = player.game;
    applyHit(battle, { target: battle.state.hero, source: 0, damage: 999, angle: undefined, freezes: false });
    playUntil(player, () => !globalIs('duel')(player));
    player.log.length = 0;
    playUntil(player, isFighting);
    expect({ speakers: speakers(player), hp: actorNamed(player, name).hp }).toEqual({
      speakers: [],
      hp: fullHp,
    });
  });

  test('ends a phase at its floor exactly, and is whole again after a load', () => {
    const player = playUntil(begin(), (view) => actorNamed(view, name).hp < fullHp);
    // The rest of the combo does 3.
    const boss = Object.assign(actorNamed(player, name), { hp: firstFloor + 2 });
    playUntil(player, () => boss.hp <= firstFloor);
    expect(boss.hp).toBe(firstFloor);
    const save = readSave(content, writeSave(content, player.game, { progressOnly: true }));
    const loaded = playUntil(createPlayer(content, loadSave(content, save)), isFighting);
    expect(actorNamed(loaded, name).hp).toBe(fullHp);
  });
});

test('Old Lure only talks once he is beaten', () => {
  const globals = { ...ACT_TWO.globals, lure_beaten: true };
  const session = startAt(content, 'millpool', { ...START, globals }).play('up*200 confirm wait');
  expect(session.texts()).toEqual([expect.stringContaining('I look better without it')]);
});
