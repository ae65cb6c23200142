// Loads the sprites that game.json declares, from a plain grid, an RPG Maker or WOLF sheet, or an Aseprite
// export.

import { MOTIONS } from '../../combat/entity.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { nearestName } from '../../diagnostics/suggestions.ts';
import { FACINGS } from '../../geometry/directions.ts';
import { foldName } from '../../script/source.ts';
import type { Point, ReadFile, TiledImage } from '../../tiled/model.ts';
import { isAbsolute, resolvePath } from '../../tiled/paths.ts';
import { openFile, openImage } from '../../tiled/read/files.ts';
import type { SpriteSettings } from '../settings/asset-schemas.ts';
import { SETTINGS_FILE } from '../settings/read-settings.ts';
import { characterSheetLayout } from './character-sheets.ts';
import { buildGridSprite } from './grid-sprite.ts';
import { reportProblem, type SpriteEntry } from './sprite-entry.ts';
import type { Sprite } from './sprite.ts';

function feetOf({ feet }: SpriteSettings, width: number, height: number): Point {
  const [x, y] = feet ?? [width >> 1, height];
  return { x, y };
}

/** Warns about keys that have no effect on this kind of sprite. */
function warnOfIgnoredKeys(entry: SpriteEntry): void {
  const { aseprite, sheet, frame, rows, clips, character, patterns, tagClips } = entry.settings;
  const asepriteReason = aseprite !== undefined && 'the Aseprite file says it';
  const reasons = {
    sheet: sheet && asepriteReason,
    rows: rows && asepriteReason,
    clips: Object.keys(clips).length > 0 && asepriteReason,
    frame: frame && (asepriteReason || (sheet && 'the kind of "sheet" says it')),
    character: character && sheet !== 'rpgmaker' && 'it is for "sheet": "rpgmaker"',
    patterns: patterns && !sheet?.startsWith('wolf') && 'it is for a WOLF "sheet"',
    tagClips: tagClips && aseprite === undefined && 'it is for an "aseprite" file',
  };
  for (const [key, reason] of Object.entries(reasons))
    if (reason) reportProblem(warning, entry, `"${key}" is ignored, since ${reason}.`, key);
}

/** A clip whose name is nearly a motion's is probably a typo, unless a script shows it. */
function withTypoWarnings(entry: SpriteEntry, clips: Sprite['namedClips']): Sprite['namedClips'] {
  return new Map(
    [...clips].map(([key, clip]) => {
      const written = Object.keys(entry.settings.clips).find((name) => foldName(name) === key)!;
      const motion = key === 'walk' ? 'run' : nearestName(key, MOTIONS);
      const diagnostics: Diagnostic[] = [];
      if (motion)
        reportProblem(
          warning,
          { ...entry, diagnostics },
          `no script shows the clip "${written}". Did you mean "${motion}"?`,
          'clips',
          written,
        );
      return [key, { ...clip, unusedWarnings: diagnostics }];
    }),
  );
}

function spriteFromGrid(entry: SpriteEntry, image: TiledImage): Sprite | undefined {
  const { settings } = entry;
  const { sheet, scale, flat } = settings;
  const clips = Object.fromEntries(
    Object.entries(settings.clips).map(([name, clip]) => [foldName(name), clip]),
  );
  const layout = sheet && characterSheetLayout(settings, image.path);
  const sizeText = `${image.path} is ${image.width}×${image.height} px`;
  if (layout && (image.width % layout.framesAcross !== 0 || image.height % layout.framesDown !== 0)) {
    const message = `${sizeText}, which does not divide into the ${layout.framesAcross}×${layout.framesDown} frames of this kind of sheet. Choose another, or give a "frame" size in its place.`;
    return reportProblem(error, entry, message, 'sheet');
  }
  const [frameWidth, frameHeight] = layout
    ? [image.width / layout.framesAcross, image.height / layout.framesDown]
    : (settings.frame ?? [image.width, image.height]);
  if (image.width % frameWidth !== 0 || image.height % frameHeight !== 0) {
    const message = `frames of ${frameWidth}×${frameHeight} px do not fill ${image.path}, which is ${image.width}×${image.height}. Give a frame's width first, then its height.`;
    reportProblem(warning, entry, message, 'frame');
  }
  // RPG Maker itself treats a sheet as a single character only if its file name starts with a dollar sign.
  const isWide = frameWidth >= 2 * frameHeight && !/(^|\/)!?\$[^/]*$/.test(image.path);
  if (sheet === 'rpgmaker' && settings.character === undefined && isWide) {
    const message = `${sizeText}, like a sheet of eight people. Choose one with "character", or if it is one wide figure, start its name with "$".`;
    reportProblem(warning, entry, message, 'sheet');
  }
  const columns = Math.floor(image.width / frameWidth) - (layout?.column ?? 0);
  const rowCount = Math.floor(image.height / frameHeight) - (layout?.row ?? 0);
  const rows = settings.rows ?? (rowCount >= FACINGS.length ? FACINGS : []);
  if (columns === 0 || rowCount === 0)
    return reportProblem(error, entry, `${sizeText}, which is smaller than one frame.`, 'frame');
  if (rows.length > rowCount)
    reportProblem(error, entry, `${sizeText}, which is ${rowCount} rows, not ${rows.length}.`, 'rows');
  for (const [motion, { frames }] of Object.entries(settings.clips)) {
    const outOfRange = frames.find((frame) => frame >= columns);
    const message = `the ${motion} clip has frame ${outOfRange}, but ${sizeText}: use frames 0 to ${columns - 1}.`;
    if (outOfRange !== undefined) reportProblem(error, entry, message, 'clips', motion);
  }
  const everyColumn = { frames: Array.from({ length: columns }, (_, column) => column), ticks: 8 };
  const sprite = buildGridSprite({
    picture: image,
    frameWidth,
    frameHeight,
    feet: feetOf(settings, frameWidth, frameHeight),
    scale,
    flat,
    origin: { x: (layout?.column ?? 0) * frameWidth, y: (layout?.row ?? 0) * frameHeight },
    rows,
    clips: {
      ...clips,
      idle: clips['idle'] ?? layout?.idle,
      run: clips['run'] ?? layout?.run ?? clips['idle'] ?? everyColumn,
    },
  });
  return { ...sprite, namedClips: withTypoWarnings(entry, sprite.namedClips) };
}

/** Returns undefined if the sprite cannot be loaded, after reporting why. */
export async function loadSprite(read: ReadFile, entry: SpriteEntry): Promise<Sprite | undefined> {
  const { name, settings, placeOf, diagnostics } = entry;
  const { image, aseprite, scale, flat } = settings;
  const description = `the image of sprite "${name}"`;
  const imagePath = image === undefined ? undefined : resolvePath(SETTINGS_FILE, image);
  warnOfIgnoredKeys(entry);
  if (aseprite === undefined) {
    if (imagePath === undefined)
      return reportProblem(error, entry, 'it needs an "image", or an "aseprite" JSON file.');
    if (/\.json$/i.test(imagePath))
      return reportProblem(error, entry, 'a JSON file goes under "aseprite", not "image".', 'image');
    const picture = await openImage(read, imagePath, placeOf('image'), description, diagnostics);
    return picture && spriteFromGrid(entry, picture);
  }
  if (/\.(ase|aseprite|png|gif|webp|jpe?g|bmp)$/i.test(aseprite)) {
    const message = 'name the JSON file that File > Export Sprite Sheet writes, and not the drawing itself.';
    return reportProblem(error, entry, message, 'aseprite');
  }
  // Only a game with such a sheet downloads the code that reads it.
  const [{ readAseprite }, { buildAsepriteSprite }] = await Promise.all([
    import('./aseprite-file.ts'),
    import('./aseprite.ts'),
  ]);
  const path = resolvePath(SETTINGS_FILE, aseprite);
  const file = await openFile(read, path, placeOf('aseprite'), `the JSON of sprite "${name}"`, diagnostics);
  const sheet = file && readAseprite(file, diagnostics);
  if (!file || !sheet) return undefined;
  // Older versions of Aseprite wrote the image's absolute path on the artist's machine, so only its file name
  // is used.
  const exportedName = (sheet.image ?? file.path.replace(/^.*\/|\.json$/gi, '') + '.png').replaceAll(
    '\\',
    '/',
  );
  const exportedPath = resolvePath(
    file.path,
    isAbsolute(exportedName) ? exportedName.split('/').at(-1)! : exportedName,
  );
  const referencedAt = imagePath === undefined ? sheet.placeOf('meta', 'image') : placeOf('image');
  const picture = await openImage(read, imagePath ?? exportedPath, referencedAt, description, diagnostics);
  if (!picture) return undefined;
  const { pivot, ...sprite } = buildAsepriteSprite(entry, sheet, picture);
  return { ...sprite, scale, flat, feet: pivot ?? feetOf(settings, sprite.frameWidth, sprite.frameHeight) };
}
