// The route through the second act's two duels, which the late player fights.

import { bitOf } from '../../../src/game/buttons.ts';
import { go, heroOf, hold, leaveFor, talk } from '../actions.ts';
import { hasControl, near, onMap, saying } from '../conditions.ts';
import { goal, unless } from '../goals.ts';
import { closeIn, duelLate, offsetFrom, useFromBelow, useToward } from '../late-player.ts';
import { actorNamed, globalIs } from '../queries.ts';

export const CONNECTIONS = {
  millpool: { mill: [leaveFor('mill')] },
  lantern: { gallery: [leaveFor('gallery')] },
};

/** The mirror goes up when the great spark is seen this near, in pixels. */
const SPARK_PX = 56;
/** The hero keeps this far from a great bubble, since it is going to burst. */
const BURST_PX = 20;
/** How many cells below each boss the hero waits. */
const [LURE_CELLS, MERIDIAN_CELLS] = [11, 7];

/** Where each boss starts, and keeps coming back to. */
const LURE_HOME = { cellX: 21, cellY: 8 };
const MERIDIAN_HOME = { cellX: 22, cellY: 14 };

export const duelLure = duelLate('Old Lure', (lure, { bullets }, player) => {
  if (lure.look === 'lure_stranded') return closeIn(player, lure);
  if (lure.pose === 'dangle') return useFromBelow(player, lure, 'hook', LURE_CELLS);
  return {
    cost: offsetFrom({ ...lure, ...LURE_HOME }, 0, LURE_CELLS),
    zones: bullets
      .filter(({ spec }) => spec.name === 'great_bubble')
      .map(({ x, y, stepX, stepY }) => ({ x, y, dx: stepX / 1000, dy: stepY / 1000, radius: BURST_PX })),
  };
});

function* raiseMirror(player) {
  yield* useToward(player, 'mirror', [0, -1], 0);
  yield* hold(bitOf('item'), 40);
}

export const duelMeridian = duelLate('Meridian', (heron, { bullets }, player) => {
  if (heron.look === 'meridian_fallen') return closeIn(player, heron);
  if (heron.look === 'meridian_reeling') return useFromBelow(player, heron, 'hook', MERIDIAN_CELLS);
  const { x, y } = heroOf(player);
  const isNear = bullets.some(
    (shot) => shot.spec.name === 'great_spark' && Math.hypot(shot.x - x / 1000, shot.y - y / 1000) < SPARK_PX,
  );
  return {
    cost: offsetFrom({ ...heron, ...MERIDIAN_HOME }, 0, MERIDIAN_CELLS),
    act: isNear && raiseMirror(player),
    actTicks: 0,
  };
});

export const enterArena = unless(globalIs('duel'), go('gate'), () => hold(bitOf('up'), 24));
const rest = unless(globalIs('duel'), talk('waystone'));

export const LURE = [goal('Old Lure', 'millpool', globalIs('lure_beaten'), rest, enterArena, duelLure)];
export const MERIDIAN = [
  goal('Meridian', 'lantern', globalIs('far_light_lit'), rest, enterArena, duelMeridian),
];

const during = (map, name, condition) =>
  onMap(map, (view, state) => hasControl(state) && condition(actorNamed(view, name) ?? {}, state.battle));
const isBurning = (lasers, count) => lasers.length >= count && lasers[0].ticks > 120;

export const MOMENTS = {
  bubbles: during('millpool', 'Old Lure', (_, { bullets }) => bullets.count >= 18),
  pincers: during('millpool', 'Old Lure', (_, { lasers }) => isBurning(lasers, 2)),
  stranded: during('millpool', 'Old Lure', ({ look, hp, maxHp }) => look === 'lure_stranded' && hp < maxHp),
  confession: saying("It wasn't something"),
  lanternStair: near('lantern', 'waystone'),
  feathers: during('lantern', 'Meridian', (_, { bullets }) => bullets.count >= 28),
  beams: during('lantern', 'Meridian', (_, { lasers }) => isBurning(lasers, 4)),
  order: saying('THAT IS A BETTER'),
};
