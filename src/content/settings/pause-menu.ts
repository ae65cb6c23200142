// Finds the common event that game.json names as the pause menu, and makes it a handler of the hero.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { PAUSE_TRIGGER } from '../../events/menus/pause-menu.ts';
import type { StoryData } from '../../events/story.ts';
import type { CommonEvent } from '../../script/compile/scope.ts';
import { EVERY_PAGE } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import type { Catalogue } from '../catalogue.ts';

function findCommon({ settings, scripts }: Catalogue): CommonEvent | undefined {
  return scripts.compilation.game.commons.get(foldName(settings.pauseMenu ?? ''));
}

export function linkPauseMenu(catalogue: Catalogue): StoryData['pauseMenu'] {
  const common = catalogue.settings.pauseMenu === undefined ? undefined : findCommon(catalogue);
  if (common === undefined) return undefined;
  const { scripts, heroScript } = catalogue.scripts.program;
  const hero = scripts[heroScript]!;
  const handler = { trigger: PAUSE_TRIGGER, argument: undefined, page: EVERY_PAGE, routine: common.routine };
  scripts[heroScript] = { ...hero, handlers: [...hero.handlers, handler] };
  return {
    handler: hero.handlers.length,
    args: common.parameters().map(({ defaultValue }) => defaultValue ?? null),
  };
}

/** `isPartial` means that only part of the game is loaded, so the common event may be in a file that was not read. */
export function checkPauseMenu(catalogue: Catalogue, isPartial: boolean): Diagnostic[] {
  const { settings, placeOf, scripts } = catalogue;
  const name = settings.pauseMenu;
  if (name === undefined) return [];
  const problem = (message: string): Diagnostic[] => [error(placeOf('pauseMenu'), `"pauseMenu": ${message}`)];
  const common = findCommon(catalogue);
  if (common === undefined) {
    const known = [...scripts.compilation.game.commons.values()].map((other) => other.name);
    const advice = suggest(name, known) || 'Declare it with "common" in an .event file.';
    return isPartial ? [] : problem(`there is no common event "${name}". ${advice}`);
  }
  const needed = common.parameters().find(({ defaultValue }) => defaultValue === undefined);
  return needed
    ? problem(
        `the common event "${name}" needs the argument "${needed.name}", but the menu button passes none. Remove that parameter, or give it a default.`,
      )
    : [];
}
