// Makes a grid from a picture, with the legend that `scene` has.

import { HERO_ID } from '../world/actor.ts';
import { addAsciiLevels } from './ascii-levels.ts';
import { createIdSource, parseAsciiMap } from './ascii-map.ts';
import { checkChoice, checkList, checkObject, checkString } from './checks.ts';
import { createGridState, fillGrid } from './create-grid.ts';
import { createActor } from './entities.ts';
import type { Grid, GridEvent } from './types.ts';

/** The options of `gridFromAscii`. */
export interface AsciiGridOptions {
  /** What differs from the defaults for each letter's event. An entry with `x` and `y` need not be in the picture. */
  readonly events?: Readonly<Record<string, Partial<GridEvent>>>;
  /** A picture of each height level above the ground: `-` is no floor, `.` floor, `#` a wall, `~` low and `+` a ramp. */
  readonly levels?: readonly string[];
  /** The default is `top`. Only `side` has slopes and ladders, and only `top` has levels. */
  readonly view?: 'top' | 'side';
}

const CALLER = 'gridFromAscii';

/**
 * Makes a grid from a picture with one character to a tile, which is 2×2 cells. `#` is a wall, `~` low ground, a
 * digit a tag, a lower-case letter an enemy, a capital scenery, and `>`, `<`, `^` or `v` the hero.
 */
export function gridFromAscii(picture: string, options: AsciiGridOptions = {}): Grid {
  checkObject(`${CALLER}: options`, options, ['events', 'levels', 'view']);
  const { events = {}, levels = [], view = 'top' } = options;
  const isSideView = checkChoice(`${CALLER}: view`, view, ['top', 'side']) === 'side';
  const { terrain, heroes, letters } = parseAsciiMap(
    CALLER,
    checkString(`${CALLER}: picture`, picture),
    isSideView,
  );
  if (terrain.rows === 0) throw new Error(`${CALLER}: the picture is empty.`);
  if (heroes.length > 1)
    throw new Error(`${CALLER}: it can have one hero at most, and has ${heroes.length}.`);
  const pictures = Array.from(checkList(`${CALLER}: levels`, levels), (level, n) =>
    checkString(`${CALLER}: levels[${n}]`, level),
  );
  if (isSideView && pictures.length > 0) throw new Error(`${CALLER}: side view has no height levels.`);

  const labelOf = (name: string): string => `${CALLER}: events.${name}`;
  const given = new Map(Object.entries(checkObject(`${CALLER}: events`, events)));
  const nextId = createIdSource([...given].map(([name, event]) => checkObject(labelOf(name), event).id));
  const describe = (name: string, x?: number, y?: number): [string, GridEvent] => {
    const event = given.get(name);
    const [left, top] = [event?.x ?? x, event?.y ?? y];
    if (left === undefined || top === undefined)
      throw new Error(`${CALLER}: "${name}" is not in the picture. Draw it, or give it "x" and "y".`);
    const kind = event?.kind ?? (/^[a-z]/.test(name) ? 'enemy' : 'scenery');
    const facing = event?.facing ?? (isSideView && kind === 'enemy' ? 'right' : 'down');
    return [labelOf(name), { name, ...event, id: event?.id ?? nextId(), kind, facing, x: left, y: top }];
  };
  const hero =
    heroes[0] && createActor(HERO_ID, 'hero', { ...heroes[0], widthCells: 2, heightCells: 2, elevation: 0 });
  if (hero && isSideView && hero.facing !== 'left') hero.facing = 'right';
  return fillGrid(createGridState(addAsciiLevels(CALLER, terrain, pictures), isSideView, hero), [
    ...letters.map(({ name, cellX, cellY }) => describe(name, cellX, cellY)),
    ...[...given.keys()]
      .filter((key) => !letters.some(({ name }) => name === key))
      .map((key) => describe(key)),
  ]);
}
