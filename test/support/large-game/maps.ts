// The maps of a generated game, as Tiled would save them.

import { type Random, randomBetween } from '../../../src/world/random.ts';
import { pickIndex, type ScriptNames } from './scripts.ts';

const [GROUND, FLOWERS, ROOF, WALL] = [1, 5, 9, 13];
/** The tile on which the hero starts. The exits are two tiles to each side, and the portal is two tiles above. */
const [START_X, START_Y] = [4, 3];
/** Walls and events are in separate rows below this one, so they block neither each other nor the way through. */
const FIRST_BUSY_ROW = 6;

const numbered = (index: number) => String(index).padStart(3, '0');
const mapName = (index: number) => `map-${numbered(index)}.tmx`;
export const mapPath = (index: number) => `maps/${mapName(index)}`;
export const picturePath = (index: number) => `pictures/picture-${numbered(index)}.png`;

export const TILESET = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="tiles.png" width="64" height="64"/>
 <tile id="${WALL - 1}">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
`;

interface MapPlan {
  index: number;
  maps: number;
  mapTiles: number;
  events: number;
  names: ScriptNames;
  music: string | undefined;
}

function tileLayers(random: Random, size: number) {
  const oneIn = (count: number) => pickIndex(random, count) === 0;
  const isWall = (x: number, y: number) =>
    x % (size - 1) === 0 ||
    y % (size - 1) === 0 ||
    (y >= FIRST_BUSY_ROW && y % 4 === 2 && x % 6 > 2 && !oneIn(3));
  const layers = {
    ground: () => GROUND + pickIndex(random, 4),
    walls: (x: number, y: number) => (isWall(x, y) ? WALL : oneIn(10) ? FLOWERS + pickIndex(random, 4) : 0),
    above: (_x: number, y: number) => (y >= FIRST_BUSY_ROW && oneIn(30) ? ROOF + pickIndex(random, 4) : 0),
  };
  return Object.entries(layers).map(([name, tileAt], n) => {
    const rows = Array.from({ length: size }, (_row, y) =>
      Array.from({ length: size }, (_tile, x) => tileAt(x, y)).join(','),
    );
    return ` <layer id="${n + 1}" name="${name}" width="${size}" height="${size}">
  <data encoding="csv">
${rows.join(',\n')}
</data>
 </layer>`;
  });
}

function ownScript(random: Random, names: ScriptNames, label: string) {
  return `var visits = 0
look sign
on talk
  visits += 1
  if visits > ${randomBetween(random, 1, 5)}
    reward_${pickIndex(random, names.rewards)} visits
  else
    say "${label} asks {price_${pickIndex(random, names.prices)}(visits)} coins."
  end
end`;
}

type MapObject = [name: string, type: string, tileX: number, tileY: number, property?: string];

function scriptedEvents(random: Random, { index, mapTiles, events, names }: MapPlan): MapObject[] {
  const places = [];
  for (let y = FIRST_BUSY_ROW + 2; y < mapTiles - 1; y += 4)
    for (let x = 3; x < mapTiles - 2; x += 3) places.push([x, y]);
  if (events - 1 > places.length)
    throw new Error(`A map of ${mapTiles} tiles has no room for ${events} events.`);
  return Array.from({ length: events - 1 }, (_, n) => {
    const [[x, y]] = places.splice(pickIndex(random, places.length), 1);
    if (n % 2 === 0) {
      const gift = `<property name="gift" type="int" value="${randomBetween(random, 1, 9)}"/>`;
      return [`villager ${n}`, `villager_${pickIndex(random, names.classes)}`, x, y, gift];
    }
    const script = ownScript(random, names, `Sign ${n} of map ${index}`).replaceAll('>', '&gt;');
    return [`sign ${n}`, 'event', x, y, `<property name="script">${script}</property>`];
  });
}

function objectElement([name, type, tileX, tileY, property]: MapObject, n: number) {
  const properties = property ? `\n   <properties>\n    ${property}\n   </properties>` : '';
  return `  <object id="${n + 1}" name="${name}" type="${type}" x="${16 * tileX + 8}" y="${16 * tileY + 8}">${properties}
   <point/>
  </object>`;
}

export function mapText(random: Random, plan: MapPlan) {
  const { index, maps, mapTiles, music } = plan;
  const exit = (name: string, step: number): MapObject[] => {
    const property = `<property name="map" type="file" value="${mapName(index + step)}"/>`;
    return index + step >= 0 && index + step < maps
      ? [[name, 'exit', START_X + 2 * step, START_Y, property]]
      : [];
  };
  const objects: MapObject[] = [
    ['start', 'player', START_X, START_Y],
    ['portal', 'portal', START_X, START_Y - 2],
    ...scriptedEvents(random, plan),
    ...exit('next', 1),
    ...exit('previous', -1),
  ];
  const [ground, walls, above] = tileLayers(random, mapTiles);
  const musicProperty = music ? `\n  <property name="music" type="file" value="../${music}"/>` : '';
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${mapTiles}" height="${mapTiles}" tilewidth="16" tileheight="16" infinite="0" nextlayerid="6" nextobjectid="${objects.length + 1}">
 <properties>${musicProperty}
  <property name="title" value="Map ${index}"/>
 </properties>
 <tileset firstgid="1" source="../tilesets/tiles.tsx"/>
${ground}
 <imagelayer id="4" name="picture" offsetx="128" offsety="16">
  <image source="../${picturePath(index)}"/>
 </imagelayer>
${walls}
 <objectgroup id="5" name="objects">
${objects.map(objectElement).join('\n')}
 </objectgroup>
${above}
</map>
`;
}
