// Compiles an event's variables, pages and handlers. An object's own script adds to those of its class.

import { MEMBER_WORDS } from '../parse/parse.ts';
import type { Block, BodySyntax, EventMember, HandlerSyntax } from '../parse/syntax.ts';
import {
  EVERY_PAGE,
  ROUTE,
  type EventScript,
  type EventVariable,
  type Handler,
  type Page,
  type Routine,
} from '../program.ts';
import { didYouMean, intern, type SourcePosition } from '../source.ts';
import { basicType, BOOL, UNKNOWN } from '../types.ts';
import { CHANGES_GAME, USES_RANDOM, WAITS } from '../vocabulary.ts';
import { checkAs, checkCondition } from './check-expression.ts';
import { checkBinding, compileBlock } from './compile-statements.ts';
import { deferBody } from '../outlines/deferred-bodies.ts';
import { emit, emitWith, recordMention } from './emit.ts';
import type { Condition } from './findings.ts';
import {
  addRoutine,
  createDetachedScope,
  createRoutine,
  declareName,
  definitionIn,
  locationOf,
  namespacesOf,
  nounOf,
  openRoutine,
  recordWrite,
  reportProblem,
  type Scope,
  type SourceContext,
} from './scope.ts';
import { constantTerm, ownCopyOf, type Term, type VariableSlot } from './terms.ts';

const FORBIDDEN_IN_PAGE = {
  effects: CHANGES_GAME | USES_RANDOM | WAITS,
  place: "a page's condition or settings",
};
const FORBIDDEN_IN_INITIAL_VALUE = { effects: CHANGES_GAME | WAITS, place: "a variable's first value" };
/** The reason that the error message states when a script assigns to a property. */
const PROPERTY_REASON = 'it is a property, which is set in Tiled. Copy it into a "var" to change it';

export function emptyScript(base: EventScript['base']): EventScript {
  return {
    className: '',
    ancestors: [],
    base,
    library: false,
    properties: [],
    vars: [],
    temps: [],
    setup: [],
    sharedSettings: new Map(),
    pages: [],
    handlers: [],
  };
}

/** Compiles a routine that returns the value of one expression. */
function compileValue(
  context: SourceContext,
  forbidden: Scope['forbidden'],
  check: (scope: Scope) => Term,
): { routine: number; term: Term } {
  const { scope, index } = openRoutine(context, { forbidden });
  const term = check(scope);
  emitWith(scope, 'return', term.at, ownCopyOf(term));
  return { routine: index, term };
}

function compileInto(context: SourceContext, routine: Routine, at: SourcePosition, body: Block): void {
  const scope = createDetachedScope(context, { routine });
  compileBlock(scope, body);
  emit(scope, 'return', at);
}

/** Adds the routine of a handler or a route, and returns its index. */
function compileBody(context: SourceContext, at: SourcePosition, syntax: BodySyntax): number {
  const { compilation, outline } = context;
  const routine = createRoutine(context);
  const outlined = outline?.bodies.find(({ first }) => outline.line + first === syntax.lines.first);
  if (outlined) deferBody(context, routine, outlined, (later, body) => compileInto(later, routine, at, body));
  else compileInto(context, routine, at, syntax.body);
  if (context.source.label === '') compilation.bodyRoutines.set(syntax, routine);
  return addRoutine(compilation, routine);
}

/** Checks the first line of a handler, and returns the handler's argument. */
function checkTrigger(
  context: SourceContext,
  { trigger: name, argument }: HandlerSyntax,
  isHeroHandler: boolean,
): Handler['argument'] {
  const { vocabulary, findNearest } = context.compilation;
  const trigger = vocabulary.triggers.get(name.key);
  const usableTriggers = [...vocabulary.triggers.values()]
    .filter(({ forHero }) => forHero || !isHeroHandler)
    .map((candidate) => candidate.name);
  const reject = (message: string, at: SourcePosition = name): undefined => {
    reportProblem(context, at, message);
    return undefined;
  };
  if (name.key === '' || argument?.kind === 'broken') return undefined;
  if (trigger === undefined)
    return reject(
      `"${name.text}" is not a trigger.${didYouMean(findNearest, name.text, usableTriggers) || ` Use one of: ${usableTriggers.join(', ')}.`}`,
    );
  if (!usableTriggers.includes(trigger.name))
    return reject(
      `"on ${name.text}" must be inside an event. Outside any, these can be used: ${usableTriggers.join(', ')}.`,
    );
  if (trigger.argument === undefined)
    return argument && reject(`Nothing follows "on ${name.text}" on its line.`, argument.at);
  if (argument === undefined)
    return reject(`"on ${name.text}" needs ${nounOf(context, basicType(trigger.argument))} after it.`);
  const scope = createDetachedScope(context);
  const term = checkAs(scope, argument, basicType(trigger.argument), `What follows "on ${name.text}"`);
  // A property's value is known only at run time, so the handler stores the property's index.
  if (term.kind === 'load' && term.bank === 'properties') return term.slot;
  if (term.type === UNKNOWN) return undefined;
  if (term.kind !== 'constant' || typeof term.value !== 'string')
    return reject(`After "on ${name.text}" comes a name or one of the event's properties.`, argument.at);
  recordMention(scope, term.type, term.value, term.at, { isHandled: true });
  return term.value;
}

export function compileHandler(
  context: SourceContext,
  syntax: HandlerSyntax,
  page: number,
  isHeroHandler: boolean,
): Handler {
  const argument = checkTrigger(context, syntax, isHeroHandler);
  return {
    trigger: intern(syntax.trigger.key),
    argument,
    page,
    routine: compileBody(context, syntax.trigger, syntax),
  };
}

function compileSetting(
  context: SourceContext,
  { name, when, value }: EventMember & { kind: 'setting' },
  settings: Map<string, number>,
): void {
  const { vocabulary, findNearest } = context.compilation;
  const setting = vocabulary.settings.get(name.key);
  if (setting === undefined) {
    const isCommand =
      vocabulary.commands.has(name.key) || namespacesOf(context).some(({ commons }) => commons.has(name.key));
    const words = [...MEMBER_WORDS, ...vocabulary.settings.keys()];
    const advice =
      vocabulary.triggers.has(name.key) && !isCommand
        ? ` Did you mean "on ${name.text}"?`
        : (!isCommand && didYouMean(findNearest, name.text, words)) ||
          ' A command must be inside a handler, such as "on talk" … "end".';
    return reportProblem(context, name, `"${name.text}" cannot stand outside a handler.${advice}`);
  }
  const { argument, conditional } = setting;
  const expectedForm = argument
    ? `is followed by ${nounOf(context, basicType(argument))}`
    : conditional
      ? 'stands alone, or is followed by "when" and a condition'
      : 'stands alone on its line. For a condition, start another page';
  const wellFormed =
    value?.kind !== 'broken' && (argument ? value && !when : value === undefined || (when && conditional));
  if (!wellFormed) return reportProblem(context, name, `"${name.text}" ${expectedForm}.`);
  if (settings.has(name.key)) reportProblem(context, name, `This page has its "${name.text}" already.`);
  const check = (scope: Scope): Term =>
    value
      ? checkAs(scope, value, argument ? basicType(argument) : BOOL, `What follows "${name.text}"`)
      : constantTerm(BOOL, true, name);
  settings.set(name.key, compileValue(context, FORBIDDEN_IN_PAGE, check).routine);
}

function slotsOf({ properties, vars, temps }: EventScript): Map<string, VariableSlot> {
  const banks = [
    ['properties', properties],
    ['vars', vars],
    ['temps', temps],
  ] as const;
  return new Map(
    banks.flatMap(([bank, variables]) =>
      variables.map((variable, slot): [string, VariableSlot] => {
        const { name, key, type } = variable;
        if (bank === 'properties') return [key, { name, type, bank, slot, readOnlyReason: PROPERTY_REASON }];
        return [key, { name, type, bank, slot, readOnlyReason: undefined, variable }];
      }),
    ),
  );
}

/** A variable's initial value can use only the variables above it. Handlers and pages can use all of them. */
function compileVariables(
  context: SourceContext,
  inherited: EventScript,
  body: readonly EventMember[],
  members: Map<string, VariableSlot>,
): EventScript {
  const banks: Record<'vars' | 'temps', EventVariable[]> = {
    vars: [...inherited.vars],
    temps: [...inherited.temps],
  };
  const setup = [...inherited.setup];
  for (const member of body) {
    if (member.kind !== 'var' && member.kind !== 'temp') continue;
    const { name } = member.binding;
    const { routine, term } = compileValue(context, FORBIDDEN_IN_INITIAL_VALUE, (scope) =>
      checkBinding(scope, member.binding),
    );
    const { type } = term;
    const bank = member.kind === 'var' ? 'vars' : 'temps';
    const blank = definitionIn(context, type).blank;
    const variable: EventVariable = {
      name: name.text,
      key: name.key,
      type,
      blank,
      ...(term.kind === 'constant' && { initialValue: term.value }),
    };
    const slot = banks[bank].push(variable) - 1;
    declareName(context, members, name, {
      name: name.text,
      type,
      bank,
      slot,
      readOnlyReason: undefined,
      variable,
    });
    recordWrite(context, variable, term, true);
    setup.push({ bank, slot, routine });
  }
  return { ...inherited, ...banks, setup };
}

/** `parentSettings` go on each of the body's own pages, beneath its own settings. */
export function compileEvent(
  outer: SourceContext,
  inherited: EventScript,
  body: readonly EventMember[],
  parentSettings: Page['settings'] = new Map(),
): EventScript {
  const members = slotsOf(inherited);
  const context = { ...outer, members };
  const script = compileVariables(context, inherited, body, members);
  const handlers = [...inherited.handlers];
  const sharedSettings = new Map<string, number>();
  const ownPages: { when: number | undefined; settings: Map<string, number> }[] = [];
  const conditions: Condition[] = [];
  context.compilation.pageLists.push(conditions);
  for (const member of body) {
    const page = ownPages.length === 0 ? EVERY_PAGE : inherited.pages.length + ownPages.length - 1;
    if (member.kind === 'on') handlers.push(compileHandler(context, member, page, false));
    else if (member.kind === 'setting')
      compileSetting(context, member, ownPages.at(-1)?.settings ?? sharedSettings);
    else if (member.kind === 'route')
      handlers.push({
        trigger: ROUTE,
        argument: undefined,
        page,
        routine: compileBody(context, member.at, member),
      });
    else if (member.kind === 'page') {
      const { when } = member;
      const test =
        when &&
        compileValue(context, FORBIDDEN_IN_PAGE, (scope) =>
          checkCondition(scope, when, "A page's condition"),
        );
      conditions.push({ ...locationOf(context, member.at), term: test?.term });
      ownPages.push({ when: test?.routine, settings: new Map() });
    }
  }
  const allShared = new Map([...parentSettings, ...sharedSettings]);
  const pages: Page[] = [
    ...inherited.pages.map(({ when, settings }) => ({
      when,
      settings: new Map([...settings, ...sharedSettings]),
    })),
    ...ownPages.map(({ when, settings }) => ({ when, settings: new Map([...allShared, ...settings]) })),
  ];
  return {
    ...script,
    handlers,
    sharedSettings: allShared,
    pages: pages.length > 0 ? pages : [{ when: undefined, settings: allShared }],
  };
}
