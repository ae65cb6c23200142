import { describe, expect, it } from 'vitest';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { MILL } from '../route/act-two/mill.ts';
import { go } from '../route/actions.ts';
import { canReach, hookAt, hookToward } from '../route/hook.ts';
import { openCells } from '../route/paths.ts';
import { createPlayer, playRoute, press } from '../route/player.ts';
import { awakeEnemies, bodyNamed, classOf } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { routeOf } from '../route/route.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';
import { createSession } from '../support/scripts.ts';

const content = await loadMothlight();

const start = (at, items = { hook: 1 }) => startAt(content, 'mill', { ...ACT_TWO, at, items }).play('wait*3');
const playerAt = (at, items) => createPlayer(content, start(at, items).game);
const cellOf = ({ cellX, cellY }) => [cellX, cellY];
const reachable = (player, names) => names.filter((name) => canReach(name)(player));

function act(player, ...actions) {
  for (const action of actions) for (const buttons of action(player)) press(player, buttons);
  for (let n = 0; n < 5; n++) press(player, 0);
  return player;
}

function reloaded({ game }) {
  const save = readSave(content, writeSave(content, game, { progressOnly: true }));
  return act(createPlayer(content, loadSave(content, save)));
}

/** Plays the route's goals of these names, and returns those that are still not done. */
function undoneAfter(player, ...names) {
  const goals = MILL.filter(({ name }) => names.includes(name));
  playRoute(player, routeOf(goals));
  return goals.filter(({ done }) => !done(player)).map(({ name }) => name);
}

describe('the Tidemill', () => {
  it.each([
    ['Wheelhouse', 'entrance'],
    ['Leat', 'leat door'],
    ['Piles', 'pile landing'],
    ['Wheel hall', 'hall'],
    ['Rail room', 'east jetty'],
    ['Sluice room', 'channel lever'],
    ['Turret race', 'race door'],
    ['Tide engine', 'engine door'],
  ])('has a way back from beside every post of the %s', (name, door) => {
    const player = playerAt('entrance');
    const { hero, events } = player.game.state.battle;
    const room = bodyNamed(player, name);
    const isInside = ({ cellX, cellY }) =>
      cellX >= room.cellX &&
      cellX < room.cellX + room.widthCells &&
      cellY >= room.cellY &&
      cellY < room.cellY + room.heightCells;
    const [open, { columns }] = [openCells(player), player.game.battle.world.terrain];
    const landings = events
      .filter((one) => isInside(one) && ['hook_post', 'rover'].includes(classOf(player, one)))
      .flatMap(({ cellX, cellY }) =>
        [-2, 2].flatMap((by) => [
          [cellX + by, cellY],
          [cellX, cellY + by],
        ]),
      )
      .filter(([x, y]) => open[y * columns + x]);
    const stranded = landings.filter(([cellX, cellY]) => {
      Object.assign(hero, { cellX, cellY });
      return !canReach(door)(player);
    });
    expect(landings.length).toBeGreaterThan(3);
    expect(stranded).toEqual([]);
  });

  it('has a key for each lock, and keeps each lock behind the one before', () => {
    const player = playerAt('entrance');
    const keys = content.maps
      .get('maps/mill.tmx')
      .contents.objects.map(({ object }) => object.name)
      .filter((name) => /^(loft|basin) chest$| lock$/.test(name));
    expect(keys).toHaveLength(4);
    expect(reachable(player, keys)).toEqual(['east lock', 'loft chest']);
  });

  it('shows a chest at the entrance that needs the hook', () => {
    expect([{}, { hook: 1 }].map((items) => reachable(playerAt('entrance', items), ['islet chest']))).toEqual(
      [[], ['islet chest']],
    );
  });

  it('cannot be crossed without the moving posts', () => {
    expect(reachable(playerAt('east jetty'), ['west jetty', 'sluice door', 'hall'])).toEqual(['hall']);
    expect(reachable(playerAt('engine door'), ['engine jetty', 'engine haul'])).toEqual(['engine jetty']);
  });

  it('lets the hook pull a lever that an arrow cannot, and moves the goal on', () => {
    const player = act(
      playerAt('leat bank', { hook: 1, bow: 1 }),
      hookToward('leat ledge'),
      go('leat ledge'),
    );
    const session = createSession(content, 'en', player.game).play('swap wait left+item wait*60');
    expect([session.now.equipped, session.event('leat lever').variables.done]).toEqual(['bow', false]);
    act(player, hookAt('leat lever'));
    expect(session.play('wait*31').now.globals.goal).toBe(
      'Clear the hoist room: north, and west over the piles.',
    );
    expect(reachable(reloaded(player), ['pile landing'])).toEqual(['pile landing']);
  });

  it('keeps a hero on the drained bed when a save loses its snapshot', () => {
    const player = act(playerAt('sluice door'), hookAt('channel lever'), go('channel bed'));
    expect(cellOf(reloaded(player).game.state.battle.hero)).toEqual(cellOf(bodyNamed(player, 'channel bed')));
  });

  it('sends a crate home when the hero leaves, and can still be finished', () => {
    const player = playerAt('hoist');
    expect(undoneAfter(player, 'hoist fight')).toEqual([]);
    const home = cellOf(bodyNamed(player, 'crate 3'));
    act(player, hookAt('crate 3', 'haul 3a'));
    expect(cellOf(bodyNamed(player, 'crate 3'))).toEqual([home[0] + 12, home[1]]);
    act(player, go('pile door'));
    expect(cellOf(bodyNamed(player, 'crate 3'))).toEqual(home);
    expect(undoneAfter(player, 'hoist')).toEqual([]);
  });

  it('starts a fight again from its first wave after a load', () => {
    const player = playerAt('grinding fight', {});
    playRoute(
      player,
      routeOf(MILL.filter(({ name }) => name === 'grinding fight')),
      ({ game }) => game.state.battle.kills > 3,
    );
    const again = reloaded(player);
    createSession(content, 'en', again.game).play('wait*45');
    expect(awakeEnemies(again).map((enemy) => classOf(again, enemy))).toEqual(['toad', 'toad', 'slime']);
  });
});
