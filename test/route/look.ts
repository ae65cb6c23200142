// What the route's player can tell about a game. It only reads.

import { isAsleep } from '../../src/combat/enemies/alertness.ts';
import { isHostile } from '../../src/combat/factions.ts';
import { bodyOf } from '../../src/content/maps/bodies.ts';
import { saveProgress } from '../../src/saves/progress.ts';

export const pathOf = (map) => `maps/${map}.tmx`;

function objectsOf({ content }, path) {
  return content.maps.get(path).contents.objects;
}

function sourceOf(player, name, path = player.game.state.map) {
  const found = objectsOf(player, path).find(({ object }) => object.name === name);
  if (found === undefined) throw new Error(`The route names "${name}", and ${path} has no such object.`);
  return found;
}

export function actorNamed(player, name) {
  const { id } = sourceOf(player, name).object;
  return player.game.state.battle.events.find((one) => one.id === id);
}

/** Where an object is now, or else where it was placed. */
export function bodyNamed(player, name) {
  const { map } = player.content.maps.get(player.game.state.map).contents;
  return actorNamed(player, name) ?? bodyOf(map, sourceOf(player, name));
}

export function classOf({ game }, actor) {
  const event = game.state.story.events.find(({ id }) => id === actor.id);
  return event && game.data.program.scripts[event.script].className;
}

export function enemies({ game: { battle } }) {
  return battle.state.events.filter((one) => isHostile(one) && !isAsleep(battle, one));
}

/** In pixels. */
export function gap(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y) / 1000;
}

export function nearest(hero, things) {
  return things.toSorted((a, b) => gap(hero, a) - gap(hero, b))[0];
}

// These make the conditions that say that a goal is done. They read only what a save would keep.

const progressOf = ({ content, game }) => saveProgress(content, game);

export const flag =
  (name, value = true) =>
  (player) =>
    progressOf(player).globals.find((one) => one.name === name).value === value;

export const noted = (map, name, variable) => (player) => {
  const { id } = sourceOf(player, name, pathOf(map)).object;
  return progressOf(player).vars.some(
    (one) => one.map === pathOf(map) && one.id === id && one.name === variable && one.value === true,
  );
};

export const carries =
  (item, count = 1) =>
  ({ game }) =>
    game.state.story.progress.items.some((one) => one.name === item && one.count >= count);

export const either =
  (...conditions) =>
  (player) =>
    conditions.some((holds) => holds(player));
