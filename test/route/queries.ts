// Read-only queries that the route's player makes about a game.

import { isAsleep } from '../../src/combat/enemies/alertness.ts';
import { isHostile } from '../../src/combat/factions.ts';
import { objectBody } from '../../src/content/maps/object-bodies.ts';
import { saveProgress } from '../../src/saves/progress.ts';

export const mapPath = (map) => `maps/${map}.tmx`;

function objectsOf({ content }, path) {
  return content.maps.get(path).contents.objects;
}

/** Finds a named object in a map's Tiled data, and throws if there is none. */
function findObject(player, name, path = player.game.state.map) {
  const found = objectsOf(player, path).find(({ object }) => object.name === name);
  if (found === undefined) throw new Error(`The route names "${name}", and ${path} has no such object.`);
  return found;
}

export function actorNamed(player, name) {
  const { id } = findObject(player, name).object;
  return player.game.state.battle.events.find((actor) => actor.id === id);
}

/** Returns an object's actor if it has one, or else the body that the object has in the map. */
export function bodyNamed(player, name) {
  const { map } = player.content.maps.get(player.game.state.map).contents;
  return actorNamed(player, name) ?? objectBody(map, findObject(player, name));
}

/** Returns the class of the script that an actor runs, or undefined if it has none. */
export function classOf({ game }, actor) {
  const event = game.state.story.events.find(({ id }) => id === actor.id);
  return event && game.data.program.scripts[event.script].className;
}

export function awakeEnemies({ game: { battle } }) {
  return battle.state.events.filter((entity) => isHostile(entity) && !isAsleep(battle, entity));
}

/** Returns the distance between two positions, in pixels. */
export function distancePx(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y) / 1000;
}

export function nearest(hero, things) {
  return things.toSorted((a, b) => distancePx(hero, a) - distancePx(hero, b))[0];
}

// The functions below build conditions that say whether a goal is done. They read only what a save keeps.

const progressOf = ({ content, game }) => saveProgress(content, game);

/** The condition that a global has this value. */
export const globalIs =
  (name, value = true) =>
  (player) =>
    progressOf(player).globals.find((saved) => saved.name === name).value === value;

/** The condition that a variable of an object is true. */
export const objectFlag = (map, name, variable) => (player) => {
  const { id } = findObject(player, name, mapPath(map)).object;
  return progressOf(player).vars.some(
    (saved) =>
      saved.map === mapPath(map) && saved.id === id && saved.name === variable && saved.value === true,
  );
};

export const carries =
  (item, count = 1) =>
  ({ game }) =>
    game.state.story.progress.items.some((held) => held.name === item && held.count >= count);

export const anyOf =
  (...conditions) =>
  (player) =>
    conditions.some((condition) => condition(player));
