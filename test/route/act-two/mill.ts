// The walkthrough of the Tidemill, and of the secrets that its hook opens in the first act.

import { enter, fight, go, heroOf, leaveFor, push, talk, use } from '../actions.ts';
import { hasControl, near, nearEnemy, onMap } from '../conditions.ts';
import { chest, goal, objectGoal, unless } from '../goals.ts';
import { canReach, catchRover, hookAt, hookToward } from '../hook.ts';
import { bodyNamed, carries, globalIs, objectFlag } from '../queries.ts';

const task = (name, ...actions) => objectGoal('mill', name, 'done', ...actions);
const prize = (name, ...preparation) => chest('mill', name, ...preparation, hookToward(name));
const unlock = (name) => task(name, hookToward(name), enter(name));
const pull = (name, ...preparation) => task(name, ...preparation, hookAt(name));
const battle = (name, ...preparation) => task(name, ...preparation, hookToward(name), go(name), fight(name));

/** Gets to the bank that an object is on, and beats whatever guards it. */
const clear = (name) =>
  function* (player) {
    yield* hookToward(name)(player);
    yield* fight(name, 72)(player);
  };

const crossRails = unless(
  canReach('sluice door'),
  unless(canReach('west jetty'), catchRover('east rover', 'east jetty')),
  unless((player) => !canReach('west jetty')(player), catchRover('west rover', 'west jetty')),
);

const isOn = (crate, plate) => (player) => {
  const [a, b] = [bodyNamed(player, crate), bodyNamed(player, plate)];
  return a.cellX === b.cellX && a.cellY === b.cellY;
};

/**
 * Hauls a crate onto a plate, from each of `marks` in turn. If it is in line with none of them, the player
 * goes to `outside`, which sends the crates home. `crossing` leads to a mark that no fixed post does.
 */
const haul = (crate, plate, marks, outside, ...crossing) =>
  function* (player) {
    for (let n = 0; n < marks.length && !isOn(crate, plate)(player); n++) {
      const { cellX, cellY } = bodyNamed(player, crate);
      const mark = marks.findLast((name) => {
        const spot = bodyNamed(player, name);
        return spot.cellX === cellX || spot.cellY === cellY;
      });
      if (mark === undefined) {
        yield* hookToward(outside)(player);
        return yield* go(outside)(player);
      }
      yield* unless(canReach(mark), ...crossing)(player);
      if (canReach(mark)(player)) yield* hookAt(crate, mark)(player);
    }
  };

/** Opens whatever shuts the hero in: a fight, or a shortcut's gate. */
function* openWay(player) {
  yield* fight('hall', Infinity)(player);
  for (const lever of ['north lever', 'south lever'])
    if (!objectFlag('mill', lever, 'done')(player) && canReach('pool waystone')(player))
      yield* hookAt(lever)(player);
}

const exitTo = (map) => [
  unless(canReach(`to ${map}`), openWay),
  hookToward(`to ${map}`),
  unless((player) => !canReach(`to ${map}`)(player), leaveFor(map)),
];

export const CONNECTIONS = {
  mill: { marsh: exitTo('marsh'), millpool: exitTo('millpool') },
};

export const MILL = [
  objectGoal(
    'mill',
    'loft puzzle',
    'solved',
    go('loft puzzle'),
    fight('loft puzzle'),
    push('sack 1', 'scale 1', 'entrance'),
    push('sack 2', 'scale 2', 'entrance'),
  ),
  prize('loft chest'),
  unlock('east lock'),
  battle('grinding fight'),
  prize('hook chest'),
  pull('leat lever'),
  prize('pile chest'),
  battle('hoist fight', clear('pile door')),
  task(
    'hoist',
    haul('crate 1', 'hoist plate 1', ['haul 1'], 'pile door'),
    haul('crate 3', 'hoist plate 3', ['haul 3a', 'haul 3b'], 'pile door'),
    haul('crate 2', 'hoist plate 2', ['haul 2a', 'haul 2b'], 'pile door'),
  ),
  pull('south lever', hookToward('waystone'), talk('waystone')),
  prize('islet chest'),
  pull('channel lever', crossRails),
  pull('basin lever', crossRails),
  battle('basin fight', crossRails),
  prize('basin chest', crossRails),
  task('north lock', hookToward('waystone'), talk('waystone'), clear('north lock'), enter('north lock')),
  battle('engine fight', clear('engine door')),
  task(
    'engine hoist',
    haul(
      'engine crate',
      'engine plate',
      ['engine jetty', 'engine haul'],
      'engine door',
      catchRover('engine rover', 'engine jetty'),
    ),
  ),
  pull('north lever', clear('west gate'), talk('pool waystone')),
];

/** The hero must be ashore before the goal is done, since the ways between these maps use no hook. */
const isletChest = (map, name) => {
  const isOpened = objectFlag(map, name, 'opened');
  const isOnIslet = near(map, 'islet', 3);
  return goal(
    name,
    map,
    (player) => isOpened(player) && !isOnIslet(player),
    unless(isOpened, hookToward(name), talk(name)),
    unless((player) => !isOpened(player), hookToward('shore post')),
  );
};

export const HOOK_SECRETS = [
  isletChest('fields', 'burr chest'),
  goal(
    'the crack',
    'fields',
    globalIs('grotto_open'),
    unless(carries('bomb'), talk('Wend')),
    go('bomb spot'),
    use('bomb', 'crack'),
  ),
  isletChest('grotto', 'locket chest'),
];

const inFlight = (name, cells) =>
  onMap('mill', (view) => {
    const [{ cellX, cellY }, hero] = [bodyNamed(view, name), heroOf(view)];
    return hero.tether && hero.leap?.step > 3 && Math.hypot(cellX - hero.cellX, cellY - hero.cellY) <= cells;
  });

export const MOMENTS = {
  wheelhouse: near('mill', 'entrance', 2),
  grinding: nearEnemy('mill', 'midge', 36),
  hook: inFlight('leat lever', 14),
  hoist: onMap('mill', (view, state) => hasControl(state) && bodyNamed(view, 'crate 3').leap?.step > 3),
  basin: nearEnemy('mill', 'hermit', 60),
  poolhead: near('mill', 'pool waystone', 4),
};
