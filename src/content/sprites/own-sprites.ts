// A game's own sprites: from a plain grid, a walking sheet or an Aseprite export.

import { MOTIONS } from '../../combat/entity.ts';
import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { FACINGS } from '../../geometry/directions.ts';
import type { Point, ReadFile, TiledImage } from '../../tiled/model.ts';
import { isAbsolute, resolvePath } from '../../tiled/paths.ts';
import { openFile, openImage } from '../../tiled/read/files.ts';
import { SETTINGS_FILE } from '../settings/read-settings.ts';
import type { SpriteSettings } from '../settings/schema.ts';
import type { Sprite } from './art.ts';
import { asepriteSprite, readAseprite } from './aseprite.ts';
import { gridSprite } from './grid-sprite.ts';
import { walkingSheet } from './walking-sheets.ts';

export interface SpriteEntry {
  readonly name: string;
  readonly settings: SpriteSettings;
  readonly placeOf: (...key: readonly string[]) => Place;
  readonly diagnostics: Diagnostic[];
}

function tell(kind: typeof error, entry: SpriteEntry, cause: string, ...key: string[]): undefined {
  entry.diagnostics.push(kind(entry.placeOf(...key), `Sprite "${entry.name}": ${cause}`));
}

function feetOf({ feet }: SpriteSettings, width: number, height: number): Point {
  const [x, y] = feet ?? [width >> 1, height];
  return { x, y };
}

function warnOfIdleKeys(entry: SpriteEntry): void {
  const { aseprite, sheet, frame, rows, clips, character, patterns } = entry.settings;
  const exported = aseprite !== undefined && 'the Aseprite file says it';
  const reasons = {
    sheet: sheet && exported,
    rows: rows && exported,
    clips: Object.keys(clips).length > 0 && exported,
    frame: frame && (exported || (sheet && 'the kind of "sheet" says it')),
    character: character && sheet !== 'rpgmaker' && 'it is for "sheet": "rpgmaker"',
    patterns: patterns && !sheet?.startsWith('wolf') && 'it is for a WOLF "sheet"',
  };
  for (const [key, reason] of Object.entries(reasons))
    if (reason) tell(warning, entry, `"${key}" is ignored, since ${reason}.`, key);
}

function fromGrid(entry: SpriteEntry, image: TiledImage): Sprite | undefined {
  const { settings } = entry;
  const { sheet, clips, scale, flat } = settings;
  const walk = sheet && walkingSheet(settings, image.path);
  const size = `${image.path} is ${image.width}×${image.height} px`;
  if (walk && (image.width % walk.across !== 0 || image.height % walk.down !== 0)) {
    const cause = `${size}, which does not divide into the ${walk.across}×${walk.down} frames of this kind of sheet. Choose another, or give a "frame" size in its place.`;
    return tell(error, entry, cause, 'sheet');
  }
  const [frameWidth, frameHeight] = walk
    ? [image.width / walk.across, image.height / walk.down]
    : (settings.frame ?? [image.width, image.height]);
  if (image.width % frameWidth !== 0 || image.height % frameHeight !== 0) {
    const cause = `frames of ${frameWidth}×${frameHeight} px do not fill ${image.path}, which is ${image.width}×${image.height}. Give a frame's width first, then its height.`;
    tell(warning, entry, cause, 'frame');
  }
  // RPG Maker itself takes a sheet for one person only if its name starts with a dollar sign.
  const isWide = frameWidth >= 2 * frameHeight && !/(^|\/)!?\$[^/]*$/.test(image.path);
  if (sheet === 'rpgmaker' && settings.character === undefined && isWide) {
    const cause = `${size}, like a sheet of eight people. Choose one with "character", or if it is one wide figure, start its name with "$".`;
    tell(warning, entry, cause, 'sheet');
  }
  const columns = Math.floor(image.width / frameWidth) - (walk?.column ?? 0);
  const rowCount = Math.floor(image.height / frameHeight) - (walk?.row ?? 0);
  const rows = settings.rows ?? (rowCount >= FACINGS.length ? FACINGS : []);
  if (columns === 0 || rowCount === 0)
    return tell(error, entry, `${size}, which is smaller than one frame.`, 'frame');
  if (rows.length > rowCount)
    tell(error, entry, `${size}, which is ${rowCount} rows, not ${rows.length}.`, 'rows');
  for (const motion of MOTIONS) {
    const beyond = clips[motion]?.frames.find((frame) => frame >= columns);
    const cause = `the ${motion} clip has frame ${beyond}, but ${size}: use frames 0 to ${columns - 1}.`;
    if (beyond !== undefined) tell(error, entry, cause, 'clips', motion);
  }
  const everyColumn = { frames: Array.from({ length: columns }, (_, n) => n), ticks: 8 };
  return gridSprite({
    picture: image,
    frameWidth,
    frameHeight,
    feet: feetOf(settings, frameWidth, frameHeight),
    scale,
    flat,
    origin: { x: (walk?.column ?? 0) * frameWidth, y: (walk?.row ?? 0) * frameHeight },
    rows,
    clips: {
      ...clips,
      idle: clips.idle ?? walk?.idle,
      run: clips.run ?? walk?.run ?? clips.idle ?? everyColumn,
    },
  });
}

/** None if it cannot be made, which has been reported. */
export async function loadSprite(read: ReadFile, entry: SpriteEntry): Promise<Sprite | undefined> {
  const { name, settings, placeOf, diagnostics } = entry;
  const { image, aseprite, scale, flat } = settings;
  const what = `the image of sprite "${name}"`;
  const own = image === undefined ? undefined : resolvePath(SETTINGS_FILE, image);
  warnOfIdleKeys(entry);
  if (aseprite === undefined) {
    if (own === undefined) return tell(error, entry, 'it needs an "image", or an "aseprite" JSON file.');
    if (/\.json$/i.test(own))
      return tell(error, entry, 'a JSON file goes under "aseprite", not "image".', 'image');
    const picture = await openImage(read, own, placeOf('image'), what, diagnostics);
    return picture && fromGrid(entry, picture);
  }
  if (/\.(ase|aseprite|png|gif|webp|jpe?g|bmp)$/i.test(aseprite)) {
    const cause = 'name the JSON file that File > Export Sprite Sheet writes, and not the drawing itself.';
    return tell(error, entry, cause, 'aseprite');
  }
  const path = resolvePath(SETTINGS_FILE, aseprite);
  const file = await openFile(read, path, placeOf('aseprite'), `the JSON of sprite "${name}"`, diagnostics);
  const sheet = file && readAseprite(file, diagnostics);
  if (!file || !sheet) return undefined;
  // Older versions wrote the full path that the sheet had on its artist's machine.
  const named = (sheet.image ?? file.path.replace(/^.*\/|\.json$/gi, '') + '.png').replaceAll('\\', '/');
  const beside = resolvePath(file.path, isAbsolute(named) ? named.split('/').at(-1)! : named);
  const from = own === undefined ? sheet.placeOf('meta', 'image') : placeOf('image');
  const picture = await openImage(read, own ?? beside, from, what, diagnostics);
  const cut = picture && asepriteSprite(sheet, picture, diagnostics);
  return cut && { ...cut, scale, flat, feet: feetOf(settings, cut.frameWidth, cut.frameHeight) };
}
