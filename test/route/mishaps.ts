// Things that go wrong for the route's player, and a way to play a route through them.

import { applyHit } from '../../src/combat/damage.ts';
import { isHeroHeld } from '../../src/events/state.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { answerPrompt, createPlayer, playRoute, press } from './player.ts';
import { globalIs } from './queries.ts';
import { ROUTE } from './route.ts';

export const resumed = (content, text) => createPlayer(content, loadSave(content, readSave(content, text)));
const isFree = ({ game: { state } }) =>
  state.phase === 'playing' && !isHeroHeld(state.story) && state.battle.hero.hp > 0;
export const hasEnded = (player) => player.game.state.phase === 'clear' && globalIs('far_light_lit')(player);
export const entriesOfType = ({ log }, type) => log.filter((entry) => entry.type === type);

/**
 * Plays a route with interruptions. `dueMishap` names the mishap to apply now, if any, and each name is applied once.
 * `applyMishap` may return a new player to continue with.
 */
export function playThrough(player, route, dueMishap, applyMishap) {
  const mishaps = new Set();
  for (;;) {
    let name;
    playRoute(player, route, () => (name = dueMishap(player)) !== undefined && !mishaps.has(name));
    if (name === undefined || mishaps.has(name)) return { player, mishaps };
    mishaps.add(name);
    player.task = undefined;
    player = applyMishap(player) ?? player;
  }
}

/** Schedules one mishap for each goal on each map, `ticks` after work on that goal began there. */
export function partWay(ticks) {
  const began = new Map();
  return (player) => {
    const { map, tick } = player.game.state;
    const name = `${ROUTE.goals.indexOf(player.goal)} ${map}`;
    if (!began.has(name)) began.set(name, tick);
    return player.goal && isFree(player) && tick - began.get(name) >= ticks ? name : undefined;
  };
}

export function die({ game: { battle } }) {
  const { hero } = battle.state;
  hero.invincibleTicks = 0;
  applyHit(battle, { target: hero, source: 0, damage: hero.hp, angle: undefined, freezes: false });
}

/** Saves and loads without a snapshot, as after an update to the game: the map is rebuilt, and scripts start again. */
export const reload = ({ content, game }) =>
  resumed(content, writeSave(content, game, { progressOnly: true }));

export function playActions(player, ...actions) {
  const { map } = player.game.state;
  for (const action of actions) {
    for (const buttons of action(player)) {
      press(player, buttons);
      while (answerPrompt(player));
      if (player.game.state.map !== map) return;
    }
  }
}
