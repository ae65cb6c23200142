// `npm run art`: draws every sprite sheet, tileset and picture, and writes them into the repository. An
// optional argument names another folder to write to. palette.ts explains how pictures are written as text.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encodeIndexed } from './indexed-png.ts';
import { keepAtlas } from './keep/keep.ts';
import { drawMarkers } from './markers.ts';
import { bossesFiles } from './mothlight/bosses/files.ts';
import { castFiles } from './mothlight/cast/files.ts';
import { coastCastFiles } from './mothlight/coast-cast/files.ts';
import { coastFoesFiles } from './mothlight/coast-foes/files.ts';
import { countryFiles } from './mothlight/country/files.ts';
import { depthsFiles } from './mothlight/depths/files.ts';
import { millFiles } from './mothlight/mill/files.ts';
import { harbourFiles } from './mothlight/harbour/files.ts';
import { lighthouseFiles } from './mothlight/lighthouse/files.ts';
import { mountainFiles } from './mothlight/mountain/files.ts';
import { picturesFiles } from './mothlight/pictures/files.ts';
import { seaCliffsFiles } from './mothlight/sea-cliffs/files.ts';
import { townFiles } from './mothlight/town/files.ts';
import { encodePicture } from './png.ts';
import { propCollection } from './props/collection.ts';
import { rpgTileFiles } from './rpg-tiles/files.ts';
import { rpgFiles } from './rpg/files.ts';
import { drawHills, drawSky } from './side/backdrop.ts';
import { cliffsAtlas } from './side/cliffs.ts';
import { drawArcher } from './sprites/archer.ts';
import { drawBat } from './sprites/bat.ts';
import { drawGrass, drawPot } from './sprites/breakables.ts';
import { encodeArrow, encodeBolt, encodeOrb } from './sprites/bullets.ts';
import { drawEffects } from './sprites/effects.ts';
import { drawFolk } from './sprites/folk.ts';
import { drawGolem } from './sprites/golem.ts';
import { drawGuard } from './sprites/guard.ts';
import { drawHero } from './sprites/hero-moves.ts';
import { drawItems } from './sprites/items.ts';
import { drawKnight } from './sprites/knight.ts';
import { drawSlime } from './sprites/slime.ts';
import { drawThings } from './sprites/things.ts';
import { overworldAtlas } from './tiles/overworld.ts';
import { atlasXml, collectionXml, markersXml } from './tileset-xml.ts';
import { drawParchmentSkin } from './window-skin.ts';

const root = process.argv[2] ?? fileURLToPath(new URL('../..', import.meta.url));
const overworld = overworldAtlas();
const cliffs = cliffsAtlas();
const keep = keepAtlas();
const props = propCollection();

const sheets = {
  hero: drawHero(),
  guard: drawGuard(),
  archer: drawArcher(),
  slime: drawSlime(),
  bat: drawBat(),
  grass: drawGrass(),
  pot: drawPot(),
  knight: drawKnight(),
  golem: drawGolem(),
  folk: drawFolk(),
  things: drawThings(),
  items: drawItems(),
  effects: drawEffects(),
};
const markers = drawMarkers(sheets);

type Files = Record<string, Buffer | string>;

function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

const builtInSprites: Files = {
  ...Object.fromEntries(Object.entries(sheets).map(([name, sheet]) => [`${name}.png`, encodeIndexed(sheet)])),
  'arrow.png': encodeArrow(),
  'orb.png': encodeOrb(),
  'bolt.png': encodeBolt(),
};

const sideTileset: Files = {
  'cliffs.png': encodePicture(cliffs.picture),
  'cliffs.tsx': atlasXml('cliffs', cliffs),
  'sky.png': encodePicture(drawSky()),
  'hills.png': encodePicture(drawHills()),
};

const sharedTilesets: Files = {
  'overworld.png': encodePicture(overworld.picture),
  'overworld.tsx': atlasXml('overworld', overworld),
  ...sideTileset,
  'actors.png': encodePicture(markers),
  'actors.tsx': markersXml('actors', markers),
  'props.tsx': collectionXml('props', props),
  ...Object.fromEntries(props.map(({ name, picture }) => [`props/${name}.png`, encodePicture(picture)])),
};

const keepTileset: Files = { 'keep.png': encodePicture(keep.picture), 'keep.tsx': atlasXml('keep', keep) };

// Each game folder holds its own copy of the tilesets that it uses.
const files: Files = {
  ...inFolder('src/view/art', builtInSprites),
  ...inFolder('tilesets', sharedTilesets),
  ...inFolder('starter/tilesets', { ...sharedTilesets, ...keepTileset }),
  ...inFolder('docs/cookbook/tilesets', { ...keepTileset, ...sideTileset }),
  'docs/cookbook/34-coloured-text/skin.png': encodeIndexed(drawParchmentSkin()),
  ...bossesFiles(),
  ...castFiles(),
  ...coastCastFiles(),
  ...coastFoesFiles(),
  ...countryFiles(),
  ...depthsFiles(),
  ...millFiles(),
  ...harbourFiles(),
  ...lighthouseFiles(),
  ...mountainFiles(),
  ...picturesFiles(),
  ...seaCliffsFiles(),
  ...townFiles(),
  ...rpgFiles(),
  ...rpgTileFiles(),
};

for (const [name, content] of Object.entries(files)) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
