// Compiles a game's scripts into one program: first its files, and then each object's script as its map is read.

import { parseFile, parseObjectScript } from '../parse/parse.ts';
import { EVERY_PAGE, type EventScript, type Handler } from '../program.ts';
import type { Nearest, Source } from '../source.ts';
import { withHabits } from '../synonyms.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { checkParameters, checkPlain, declareCommon } from './compile-common.ts';
import { compileEvent, compileHandler, emptyScript } from './compile-event.ts';
import {
  declare,
  report,
  type Common,
  type Compilation,
  type Landmark,
  type SourceContext,
  type Space,
} from './scope.ts';

function createSpace(): Space {
  return { globals: new Map(), commons: new Map(), classes: new Map() };
}

export function createCompilation(vocabulary: Vocabulary, nearest: Nearest): Compilation {
  return {
    vocabulary,
    nearest: withHabits(nearest),
    program: { routines: [], globals: [], scripts: [], classes: new Map(), heroScript: 0 },
    problems: [],
    mentions: [],
    uses: [],
    conditions: [],
    pageLists: [],
    stores: [],
    firstRoutines: new WeakMap(),
    game: createSpace(),
    library: createSpace(),
    calls: [],
    later: [],
  };
}

/** Passes each routine's effects on to its callers, and makes the checks that waited for that. */
function settle({ calls, later }: Compilation): void {
  const edges = calls.splice(0);
  const callers = new Map(edges.map(({ callee }) => [callee, [] as (typeof callee)[]]));
  for (const { caller, callee } of edges) callers.get(callee)!.push(caller);
  const changed = [...callers.keys()];
  for (const callee of changed) {
    for (const caller of callers.get(callee) ?? []) {
      if ((callee.effects & ~caller.effects) !== 0) changed.push(caller);
      caller.effects |= callee.effects;
    }
  }
  for (const check of later.splice(0)) check();
}

/** Where the game answers the same item or signal as the library does, its handler takes the library's place. */
function heroScriptOf(library: readonly Handler[], own: readonly Handler[]): EventScript {
  const kept = library.filter(
    (one) => !own.some(({ trigger, argument }) => trigger === one.trigger && argument === one.argument),
  );
  return {
    ...emptyScript('event'),
    pages: [{ when: undefined, settings: new Map() }],
    handlers: [...kept, ...own],
  };
}

/** `taken` are the names that no class may have. */
export function compileFiles(
  compilation: Compilation,
  sources: readonly Source[],
  taken: readonly string[],
): void {
  const { program, nearest, problems } = compilation;
  const all = sources.flatMap((source) =>
    parseFile(source, nearest, problems).map((syntax) => {
      const within = 'parameters' in syntax ? `${syntax.kind} "${syntax.name.text}"` : '';
      const site: SourceContext = { compilation, source, within, landmarks: new Map(), members: new Map() };
      return { syntax, site, space: source.library ? compilation.library : compilation.game };
    }),
  );
  const classes = all.flatMap(({ syntax, ...rest }) => {
    if (syntax.kind !== 'event' && syntax.kind !== 'enemy') return [];
    const index = program.scripts.push(emptyScript(syntax.kind)) - 1;
    if (taken.includes(syntax.name.key))
      report(
        rest.site,
        syntax.name,
        `"${syntax.name.text}" is one of the engine's own classes. Choose another name.`,
      );
    else if (syntax.name.key !== '' && (!rest.site.source.library || !program.classes.has(syntax.name.key)))
      program.classes.set(syntax.name.key, index);
    return [{ ...rest, syntax, index }];
  });

  // Everything is declared before anything is compiled, so the order of lines and files does not matter.
  for (const { syntax, site, space, index } of classes) {
    const properties = checkParameters(site, syntax.parameters, true);
    declare(site, space.classes, syntax.name, {
      name: syntax.name.text,
      properties,
      written: { ...site, ...syntax.name },
    });
    program.scripts[index] = {
      ...program.scripts[index]!,
      className: syntax.name.key,
      library: site.source.library,
      properties,
    };
  }
  const inferring: Common[] = [];
  const bodies = all.flatMap(({ syntax, site, space }) => {
    if (syntax.kind === 'global') {
      const { name } = syntax.binding;
      const { type, value } = checkPlain(site, syntax.binding);
      const variable = { name: name.text, key: name.key, type, first: value };
      const slot = program.globals.push(variable) - 1;
      declare(site, space.globals, name, {
        name: name.text,
        type,
        bank: 'globals',
        slot,
        fixed: undefined,
        variable,
      });
      compilation.stores.push({ variable, value, first: true });
    }
    if (syntax.kind !== 'common') return [];
    const [common, compile] = declareCommon(site, syntax, inferring);
    declare(site, space.commons, syntax.name, common);
    return [compile];
  });

  for (const compile of bodies) compile();
  for (const { syntax, site, index } of classes)
    program.scripts[index] = compileEvent(site, program.scripts[index]!, syntax.members);
  const handlers = (library: boolean): Handler[] =>
    all.flatMap(({ syntax, site }) =>
      syntax.kind === 'on' && site.source.library === library
        ? [compileHandler(site, syntax, EVERY_PAGE, true)]
        : [],
    );
  program.heroScript = program.scripts.push(heroScriptOf(handlers(true), handlers(false))) - 1;
  settle(compilation);
}

/** Copies of one object run the steps of the first, so that a crowd of them does not push itself out of the processor's cache. */
function shareSteps(
  { compilation, source, landmarks }: SourceContext,
  { className, base }: EventScript,
  first: number,
): void {
  const { program, firstRoutines } = compilation;
  const known = firstRoutines.get(landmarks) ?? new Map<string, number>();
  const key = JSON.stringify([className, base, source.file, source.text]);
  const twin = known.get(key) ?? first;
  firstRoutines.set(landmarks, known.set(key, twin));
  for (const [n, routine] of program.routines.slice(first).entries())
    routine.steps = program.routines[twin + n]!.steps;
}

/** Compiles an object's script on top of its class's, and gives the index of the result. */
export function compileObject(
  compilation: Compilation,
  source: Source,
  inherited: EventScript,
  landmarks: ReadonlyMap<string, Landmark>,
): number {
  const { program, nearest, problems } = compilation;
  const site = { compilation, source, within: '', landmarks, members: new Map() };
  const first = program.routines.length;
  const script = compileEvent(site, inherited, parseObjectScript(source, nearest, problems));
  settle(compilation);
  shareSteps(site, inherited, first);
  return program.scripts.push(script) - 1;
}
