// What the script files, or the scripts of one map, refer to elsewhere in the game. It is plain data, so it can be
// checked against the rest of the game without compiling those scripts again.

import type { Diagnostic, Place } from '../../diagnostics/diagnostic.ts';
import { TILE_COMMANDS, TILE_PAINTING_COMMANDS } from '../../events/tiles/commands.ts';
import type { NoteFilter } from '../../script/outlines/make-outlines.ts';
import type { Value } from '../../script/values.ts';
import { folderOf, resolvePath } from '../../tiled/paths.ts';
import type { SpawnTemplates } from '../actors/spawn-templates.ts';
import type { Catalogue } from '../catalogue.ts';
import { checkOwnScripts, scriptArrivals } from './check-scripts.ts';
import { allLiterals, diagnoserAt, type ScriptLiteral, type Scripts } from './scripts.ts';

/** Where something is written, with the words that a message about it starts with. */
export interface Site extends Place {
  readonly prefix: string;
}

export interface NameAtSite {
  readonly name: string;
  readonly site: Site;
}

export interface LayerUse {
  readonly command: string;
  /** The value of each constant argument, and null for the others. */
  readonly args: readonly Value[];
  readonly site: Site;
}

export interface ScriptReferences {
  /** The problems that can be found without the rest of the game. */
  readonly diagnostics: readonly Diagnostic[];
  /** `fallbackPath` is the same text, resolved from the game's folder. */
  readonly maps: readonly (Pick<ScriptLiteral, 'at' | 'label'> & Record<'path' | 'fallbackPath', string>)[];
  readonly arrivals: readonly { readonly map: string; readonly place: string; readonly site: Site }[];
  readonly signals: readonly (NameAtSite & { readonly isHandled: boolean })[];
  readonly terrains: readonly NameAtSite[];
  readonly layerUses: readonly LayerUse[];
  readonly clips: readonly string[];
  readonly usesBrushes: boolean;
  readonly paintsTiles: boolean;
}

/** How many findings of each kind there were at one moment. */
export type FindingCounts = Readonly<
  Record<'literals' | 'arrivals' | 'uses' | 'problems' | 'scripts', number>
>;

/** The names of the parameters of each command that takes a layer. */
export const LAYER_COMMANDS: ReadonlyMap<string, readonly string[]> = new Map(
  TILE_COMMANDS.flatMap(({ name, parameters }) =>
    parameters.length > 0 ? [[name, parameters.map((parameter) => parameter.name)]] : [],
  ),
);

const BRUSH_COMMANDS = ['paint_terrain', 'terrain_at'];
const NO_FINDINGS: FindingCounts = { literals: 0, arrivals: 0, uses: 0, problems: 0, scripts: 0 };

/** Picks the findings that `collectReferences` needs, other than those that could only lead to an error. */
export const REFERENCE_NOTES: NoteFilter = {
  mention: ({ type }) => ['map', 'signal', 'terrain', 'motion'].includes(type),
  use: ({ command, inWaitUntil }) =>
    inWaitUntil ||
    LAYER_COMMANDS.has(command) ||
    [...BRUSH_COMMANDS, ...TILE_PAINTING_COMMANDS, 'transfer', 'hold', 'release'].includes(command),
};

export function diagnoseAt(
  { file, line, prefix }: Site,
  severity: Diagnostic['severity'],
  message: string,
): Diagnostic {
  return { file, line, severity, message: prefix + message };
}

function siteOf(diagnose: ScriptLiteral['diagnose']): Site {
  const { file, line, message } = diagnose('error', '');
  return { file, line, prefix: message };
}

export function countFindings(scripts: Scripts): FindingCounts {
  const { uses, problems, program } = scripts.compilation;
  const [literals, arrivals] = [allLiterals(scripts).length, scripts.arrivals.length];
  return {
    literals,
    arrivals,
    uses: uses.length,
    problems: problems.length,
    scripts: program.scripts.length,
  };
}

/** Returns the literals that are names of one of these types. */
export function namesIn(
  literals: readonly ScriptLiteral[],
  ...types: string[]
): (ScriptLiteral & { name: string })[] {
  return literals.flatMap((literal) =>
    types.includes(literal.type) && typeof literal.value === 'string' && literal.value !== ''
      ? [{ ...literal, name: literal.value }]
      : [],
  );
}

function fallbackPathOf(path: string, { file }: Place): string {
  const folder = `${folderOf(file)}/`;
  return path.startsWith(folder) ? resolvePath('', path.slice(folder.length)) : path;
}

/** Collects the references of the scripts that have been compiled since `since`. */
export function collectReferences(
  catalogue: Catalogue,
  spawnTemplates: SpawnTemplates,
  since = NO_FINDINGS,
): ScriptReferences {
  const { compilation, program, mapsBySource } = catalogue.scripts;
  const literals = allLiterals(catalogue.scripts).slice(since.literals);
  const uses = compilation.uses.slice(since.uses);
  const arrivals = scriptArrivals({
    compilation: { uses },
    arrivals: catalogue.scripts.arrivals.slice(since.arrivals),
    mapsBySource,
  });
  const found = {
    uses,
    problems: compilation.problems.slice(since.problems),
    scripts: program.scripts.slice(since.scripts),
  };
  return {
    diagnostics: checkOwnScripts(catalogue, spawnTemplates, found),
    maps: namesIn(literals, 'map').map(({ name, at, label }) => ({
      path: name,
      fallbackPath: fallbackPathOf(name, at),
      at: { file: at.file, line: at.line },
      label,
    })),
    arrivals: arrivals.map(({ map, place, diagnose }) => ({ map, place, site: siteOf(diagnose) })),
    signals: namesIn(literals, 'signal').map(({ name, isHandled, diagnose }) => ({
      name,
      isHandled,
      site: siteOf(diagnose),
    })),
    terrains: namesIn(literals, 'terrain').map(({ name, diagnose }) => ({ name, site: siteOf(diagnose) })),
    layerUses: uses
      .filter(({ command }) => LAYER_COMMANDS.has(command))
      .map((use) => ({
        command: use.command,
        args: use.args.map((arg) => arg ?? null),
        site: siteOf(diagnoserAt(use)),
      })),
    clips: [...new Set(namesIn(literals, 'motion').map(({ name }) => name))],
    usesBrushes: uses.some(({ command }) => BRUSH_COMMANDS.includes(command)),
    paintsTiles: uses.some(({ command }) => TILE_PAINTING_COMMANDS.includes(command)),
  };
}
