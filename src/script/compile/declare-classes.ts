// Declares and compiles classes. A class that extends another is compiled on top of it, as an object's script is.

import type { ClassSyntax } from '../parse/syntax.ts';
import type { DeclaredParameter } from '../program.ts';
import { didYouMean } from '../source.ts';
import { UNKNOWN, type Type } from '../types.ts';
import { checkParameters } from './compile-common.ts';
import { compileEvent, emptyScript } from './compile-event.ts';
import { declareName, locationOf, nounOf, reportProblem, type ParsedDeclaration } from './scope.ts';
import { findStat } from './stats.ts';

const MAX_ANCESTORS = 16;

interface ClassDeclaration extends ParsedDeclaration {
  readonly syntax: ClassSyntax;
  /** The index of its script in the program. */
  readonly index: number;
}

/** Gives each class its place in the program, so that scripts can name it before it is compiled. */
export function reserveClasses(
  declarations: readonly ParsedDeclaration[],
  reservedNames: readonly string[],
): ClassDeclaration[] {
  return declarations.flatMap((declaration) => {
    const { syntax, context, lines, namespace } = declaration;
    if (syntax.kind !== 'event' && syntax.kind !== 'enemy') return [];
    const { program } = context.compilation;
    const { key, text } = syntax.name;
    const index = program.scripts.push(emptyScript(syntax.kind)) - 1;
    if (reservedNames.includes(key))
      reportProblem(
        context,
        syntax.name,
        `"${text}" is one of the engine's own classes. Choose another name.`,
      );
    // A game's class replaces a library class with the same name, whichever is declared first.
    else if (key !== '' && (!context.source.library || !program.classes.has(key)))
      program.classes.set(key, index);
    return [{ syntax, context, lines, namespace, index }];
  });
}

/** A class that extends its own name extends the library's class of that name. */
function findParent(
  child: ClassDeclaration,
  classes: readonly ClassDeclaration[],
): ClassDeclaration | undefined {
  const { syntax, context } = child;
  const name = syntax.parent;
  if (name === undefined || name.key === '') return undefined;
  const others = classes.filter((other) => other !== child);
  const parent = others.findLast((other) => other.syntax.name.key === name.key);
  if (parent?.syntax.kind === syntax.kind) return parent;
  const known = others.map((other) => other.syntax.name.text);
  const problem = parent
    ? `"${name.text}" is an ${parent.syntax.kind}, so a class that extends it must start with "${parent.syntax.kind}" too.`
    : name.key === syntax.name.key
      ? 'A class cannot extend itself.'
      : name.key === syntax.kind
        ? `Every ${name.key} class has the properties of "${name.key}" already. Leave out "extends".`
        : `There is no class "${name.text}" to extend.${didYouMean(context.compilation.findNearest, name.text, known)}`;
  reportProblem(context, name, problem);
  return undefined;
}

/** Returns each class with its parent, in an order that puts a parent before the classes that extend it. */
function sortByAncestry(
  classes: readonly ClassDeclaration[],
): Map<ClassDeclaration, ClassDeclaration | undefined> {
  const parents = new Map(classes.map((child) => [child, findParent(child, classes)]));
  const sorted: typeof parents = new Map();
  for (const child of classes) {
    const line = [child];
    for (let next = parents.get(child); next; next = parents.get(next)) {
      const last = line.at(-1)!;
      const problem = line.includes(next)
        ? `These classes extend each other in a circle: ${[...line.slice(line.indexOf(next)), next].map(({ syntax }) => syntax.name.text).join(' → ')}.`
        : line.length > MAX_ANCESTORS && `Classes can extend each other at most ${MAX_ANCESTORS} deep.`;
      if (problem) {
        reportProblem(last.context, last.syntax.parent!, problem);
        parents.delete(last);
        break;
      }
      line.push(next);
    }
    for (const member of line.toReversed()) sorted.set(member, parents.get(member));
  }
  return sorted;
}

/** Returns the inherited properties, with any new defaults, and then the class's own. */
function checkClassProperties(
  { syntax, context }: ClassDeclaration,
  inherited: readonly DeclaredParameter[],
): DeclaredParameter[] {
  const typeOf = (key: string): Type | undefined =>
    (inherited.find((property) => property.key === key) ?? findStat(context, key))?.type;
  const own = checkParameters(context, syntax.parameters, true, typeOf);
  for (const [n, { key, name, type }] of own.entries()) {
    const expected = typeOf(key) ?? type;
    if (type === expected || type === UNKNOWN || expected === UNKNOWN) continue;
    const owner =
      findStat(context, key)?.type === expected ? 'a stat' : `a property of "${syntax.parent!.text}"`;
    reportProblem(
      context,
      syntax.parameters.find((binding) => binding.name.key === key)!.name,
      `"${name}" is ${owner}, and must be ${nounOf(context, expected)} here too.`,
    );
    own[n] = { key, name, type: UNKNOWN, defaultValue: undefined };
  }
  return [...new Map([...inherited, ...own].map((property) => [property.key, property])).values()];
}

/** Declares the classes and their properties. Returns a function that compiles their bodies. */
export function declareClasses(classes: readonly ClassDeclaration[]): () => void {
  const sorted = sortByAncestry(classes);
  for (const [child, parent] of sorted) {
    const { syntax, context, namespace, index } = child;
    const { scripts } = context.compilation.program;
    const inherited = parent && scripts[parent.index]!;
    const properties = checkClassProperties(child, inherited?.properties ?? []);
    declareName(context, namespace.classes, syntax.name, {
      name: syntax.name.text,
      base: syntax.kind,
      properties,
      location: locationOf(context, syntax.name),
    });
    scripts[index] = {
      ...scripts[index]!,
      className: syntax.name.key,
      ancestors: inherited ? [inherited.className, ...inherited.ancestors] : [],
      library: context.source.library,
      properties,
    };
  }
  const hasPages = (one: ClassDeclaration | undefined): boolean =>
    one !== undefined &&
    (one.syntax.members.some(({ kind }) => kind === 'page') || hasPages(sorted.get(one)));
  return () => {
    for (const [{ syntax, context, index }, parent] of sorted) {
      const { scripts } = context.compilation.program;
      const { vars, temps, setup, pages, handlers, sharedSettings } = scripts[parent?.index ?? index]!;
      // A parent that declares no page has one all the same, which would keep the child from ever being absent.
      const inherited = {
        ...scripts[index]!,
        vars,
        temps,
        setup,
        handlers,
        pages: hasPages(parent) ? pages : [],
      };
      scripts[index] = compileEvent(context, inherited, syntax.members, sharedSettings);
    }
  };
}
