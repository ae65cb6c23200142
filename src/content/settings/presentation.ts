// What game.json asks the page to show: the title screen, the counters of the HUD, and the goal.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { foldName } from '../../script/source.ts';
import { UNKNOWN } from '../../script/types.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Sprite } from '../sprites/sprite.ts';
import { checkPauseMenu } from './pause-menu.ts';

/** A value that the HUD always shows, such as the number of coins. */
export interface Counter {
  /** What is counted: an item's case-folded name, or a global's index. */
  readonly of: string | number;
  /** A sprite's case-folded name, or '' for no icon. */
  readonly icon: string;
  readonly label: string;
  /** Whether the counter is hidden while its value is 0 or empty. */
  readonly hideZero: boolean;
}

export interface Presentation {
  readonly titlePicture: Sprite | undefined;
  /** A key of the catalogue's sounds. */
  readonly titleMusic: string | undefined;
  readonly counters: readonly Counter[];
  /** The index of the text global that holds the player's goal. */
  readonly goal: number | undefined;
}

type KeyPath = readonly (string | number)[];

/** The types of global that a counter can show. */
const COUNTED_TYPES = ['int', 'decimal', 'text'];

/** `isPartial` means that only part of the game is loaded, so a global may be declared in a file that has not been read. */
export function buildPresentation(
  catalogue: Catalogue,
  isPartial: boolean,
  diagnostics: Diagnostic[],
): Presentation {
  const { settings, placeOf, sprites, sounds, items, scripts } = catalogue;
  const { globals } = scripts.program;
  const reportError = (path: KeyPath, message: string): undefined =>
    void diagnostics.push(error(placeOf(...path), `"${path.join('.')}"${message}`));
  const checkedName = (
    kind: string,
    known: readonly string[],
    name: string | undefined,
    ...path: KeyPath
  ): string | undefined => {
    if (name === undefined) return undefined;
    if (known.some((candidate) => foldName(candidate) === foldName(name))) return foldName(name);
    const advice =
      name.includes('.') && (kind === 'sprite' || kind === 'sound')
        ? `Give the file a name under "${kind}s", and write that name here.`
        : suggest(name, known) || 'Declare it in a script file.';
    return reportError(path, `: there is no ${kind} "${name}". ${advice}`);
  };
  const spriteName = (name: string | undefined, ...path: KeyPath): string | undefined =>
    checkedName('sprite', [...sprites.keys()], name, ...path);
  const globalIndex = (
    name: string | undefined,
    types: readonly string[],
    ...path: KeyPath
  ): number | undefined => {
    if (name === undefined) return undefined;
    const index = globals.findIndex(({ key }) => key === foldName(name));
    if (index < 0) {
      if (!isPartial)
        checkedName(
          'global',
          globals.map((candidate) => candidate.name),
          name,
          ...path,
        );
      return undefined;
    }
    const { type } = globals[index]!;
    // A global whose type could not be inferred has already been reported in its script.
    return types.includes(type.name) || type === UNKNOWN
      ? index
      : reportError(
          path,
          `: the global "${name}" is of type ${type.name}, but must be ${types.join(' or ')}.`,
        );
  };

  const counters = settings.hud.flatMap((entry, index): Counter[] => {
    if ((entry.item === undefined) === (entry.global === undefined))
      return reportError(['hud', index], ' needs either an "item" or a "global".') ?? [];
    const item = checkedName('item', [...items.keys()], entry.item, 'hud', index, 'item');
    const counted = item ?? globalIndex(entry.global, COUNTED_TYPES, 'hud', index, 'global');
    const icon = spriteName(entry.icon, 'hud', index, 'icon') ?? items.get(item ?? '')?.sprite ?? '';
    return counted === undefined
      ? []
      : [{ of: counted, icon, label: entry.label ?? '', hideZero: entry.hideZero }];
  });
  diagnostics.push(...checkPauseMenu(catalogue, isPartial));
  const { picture, music } = settings.titleScreen;
  // A sound whose file is missing has been reported already.
  const soundNames = [...new Set([...sounds.keys(), ...Object.keys(settings.sounds)])];
  return {
    titlePicture: sprites.get(spriteName(picture, 'titleScreen', 'picture') ?? ''),
    titleMusic: checkedName('sound', soundNames, music, 'titleScreen', 'music'),
    counters,
    goal: globalIndex(settings.goal, ['text'], 'goal'),
  };
}
