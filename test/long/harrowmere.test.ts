// The chapter that `halfstep new --template rpg` makes: its recording, its caves, its bridge and its boss.

import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { formatDiagnostic } from '../../src/diagnostics/diagnostic.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps, report } from '../../src/game/report.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { surveyCaves } from '../route-rpg/caves.ts';
import { swing } from '../route-rpg/fighting.ts';
import { MOMENTS } from '../route-rpg/moments.ts';
import { HERO_NAME } from '../route-rpg/player.ts';
import { loadChapter, RECORDING, watchRecording } from '../route-rpg/recording.ts';
import { directionTo, heroOf } from '../route/actions.ts';
import { cellsOn, flatCells, flatField, UNREACHABLE } from '../route/paths.ts';
import { createPlayer, press } from '../route/player.ts';
import { actorNamed, bodyNamed } from '../route/queries.ts';
import { buttonsFor } from '../route/steer.ts';
import { reloadProgress } from '../support/round-trip.ts';
import { assembleRpg } from '../support/rpg-template.ts';

const TICKS_PER_MINUTE = 3600;

function play(content, game, input) {
  playSteps(game, parseInputText(input, content.data.ownButtons), []);
  return { content, game };
}

/** Whether the hero could walk to one of these cells. */
function canReach(view, cells, open = flatCells(view)) {
  const { cellX, cellY } = heroOf(view);
  return flatField(view, cells, { open })(cellX, cellY) !== UNREACHABLE;
}

test('a new game from the template has no warning', async () => {
  const { diagnostics } = await loadGame(diskFiles(await assembleRpg()));
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
});

describe('the recording', () => {
  const saves = {};
  const clips = new Set();
  let content;
  let end;
  beforeAll(async () => {
    ({ content } = await loadChapter());
    const waiting = new Map(Object.entries(MOMENTS));
    let view;
    for (view of watchRecording(content)) {
      clips.add(heroOf(view).motion);
      for (const [name, isNow] of waiting)
        if (isNow(view) && waiting.delete(name)) saves[name] = writeSave(content, view.game);
    }
    end = report(view.game, view.log);
  });
  const resume = (name) => loadSave(content, readSave(content, saves[name]));
  const logged = (type, field) => [
    ...new Set(end.log.filter((entry) => entry.type === type).map((entry) => entry[field])),
  ];

  test('clears the chapter in about ten minutes, with no error or defeat', () => {
    expect(end).toMatchObject({ state: 'clear', hash: JSON.parse(readFileSync(RECORDING, 'utf8')).hash });
    expect(end.tick / TICKS_PER_MINUTE).toBeGreaterThan(8.5);
    expect(end.tick / TICKS_PER_MINUTE).toBeLessThan(12);
    expect(logged('error', 'message')).toEqual([]);
    expect(logged('defeated', 'target')).not.toContain(0);
  });

  test('comes to every scene, which takes it under the bridge and over it', () => {
    expect(Object.keys(saves).toSorted()).toEqual(Object.keys(MOMENTS).toSorted());
  });

  test('uses every system of the kit', () => {
    expect([...clips]).toEqual(
      expect.arrayContaining(['backslash', 'thrust', 'spin', 'roll', 'guard', 'cast']),
    );
    expect(logged('sound', 'name')).toEqual(expect.arrayContaining(['parry', 'critical', 'level_up']));
    expect(logged('shot', 'bullet')).toEqual(
      expect.arrayContaining(['fire', 'ice', 'wren_arrow', 'drake_flame', 'drake_orb', 'drake_beam']),
    );
    expect(logged('chose', 'text')).toEqual(
      expect.arrayContaining([HERO_NAME, 'Stay the night', 'Steel sword', 'Potion', 'Quests']),
    );
    expect(end.tables).toMatchObject({
      quest: { bell: { done: true }, wasps: { done: true }, locket: { done: true } },
      slot: { weapon: { worn: 'flame_sword' }, armour: { worn: 'leather_coat' } },
    });
    expect(end.player.stats.level).toBeGreaterThanOrEqual(7);
  });

  test.for([
    ['under-bridge', 'stairs'],
    ['ruins', 'waystone'],
  ])('from "%s", the only way to the %s is by the bridge', ([moment, goal]) => {
    const view = { content, game: resume(moment) };
    const { columns } = view.game.battle.world.terrain;
    // The hero starts south of the bridge, or west of it.
    if (moment === 'under-bridge') heroOf(view).cellY += 8;
    const isAtBridge = (x, y) => x >= 52 && x <= 74 && y >= 36 && y <= 43;
    const closed = flatCells(view).map((open, n) =>
      isAtBridge(n % columns, Math.floor(n / columns)) ? 0 : open,
    );
    const cells = cellsOn(bodyNamed(view, goal), 1);
    expect({ open: canReach(view, cells), closed: canReach(view, cells, closed) }).toEqual({
      open: true,
      closed: false,
    });
  });

  test('the rock stays broken, even after the author edits the game', () => {
    const hasRock = (game) => report(game, []).events.some(({ name }) => name === 'rock');
    const back = play(content, reloadProgress(content, resume('cave')), 'wait down*120 wait*30').game;
    expect(back.state.map).toBe('maps/gorge.tmx');
    expect({ before: hasRock(resume('rock')), after: hasRock(back) }).toEqual({ before: true, after: false });
  });

  test('a cave keeps its shape after the author edits the game, so the hero stays where they were', () => {
    const before = play(content, resume('cave-fight'), 'wait');
    const after = play(content, reloadProgress(content, before.game), 'wait');
    const shapeOf = ({ game }) => game.battle.world.terrain.flags.join('');
    expect(shapeOf(after)).toBe(shapeOf(before));
    expect(heroOf(after)).toMatchObject({ cellX: heroOf(before).cellX, cellY: heroOf(before).cellY });
  });

  test('the drake defeats a hero who only stands beside him and swings', () => {
    // A wisp may have dropped the ring that halves his damage, so the hero takes off any charm.
    const takeOff = 'menu wait right wait confirm wait left wait up wait confirm wait menu wait';
    const player = createPlayer(content, play(content, resume('whirl'), takeOff).game);
    expect(report(player.game, []).player.stats.resists).toBe('');
    const [hero, drake] = [heroOf(player), actorNamed(player, 'Drake')];
    while (hero.hp > 0 && drake.hp > 0) {
      const toward = directionTo(hero, drake, 2);
      const way = [Math.sign(drake.cellX + 1 - hero.cellX), Math.sign(drake.cellY + 1 - hero.cellY)];
      for (const buttons of toward ? swing(player, toward) : [buttonsFor(way)]) press(player, buttons);
    }
    expect(hero.hp).toBe(0);
    expect(drake.hp).toBeGreaterThan(0);
    expect(drake.hp).toBeLessThan(drake.maxHp * 0.9);
  });
});

test.for(['cave', 'deeps'])('whatever the seed, %s.tmx is new, and all of it can be reached', async (map) => {
  expect(await surveyCaves(map, 8)).toEqual({ cutOff: [], shapes: 8 });
});
