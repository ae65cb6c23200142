// An event's variables, pages and handlers. An object's own script adds to those of its class.

import { MEMBER_WORDS } from '../parse/parse.ts';
import type { Block, HandlerSyntax, Member } from '../parse/syntax.ts';
import { EVERY_PAGE, ROUTE, type EventScript, type Handler, type Own, type Page } from '../program.ts';
import { interned, offer, type At } from '../source.ts';
import { CHANGES, DRAWS_LOTS, WAITS } from '../vocabulary.ts';
import { checkAs, checkCondition } from './check-expression.ts';
import { checkBinding, compileBlock } from './compile-statements.ts';
import { emit, emitWith, mention } from './emit.ts';
import {
  declare,
  looseScope,
  noteStore,
  nounOf,
  openRoutine,
  report,
  spacesOf,
  writtenAt,
  type Condition,
  type Scope,
  type Slot,
  type SourceContext,
} from './scope.ts';
import { constant, UNKNOWN, type Term } from './terms.ts';

const IN_PAGE = { effects: CHANGES | DRAWS_LOTS | WAITS, place: "a page's condition or settings" };
const IN_SETUP = { effects: CHANGES | WAITS, place: "a variable's first value" };
const SET_IN_TILED = 'it is a property, which is set in Tiled. Copy it into a "var" to change it';

export function emptyScript(base: EventScript['base']): EventScript {
  return {
    className: '',
    base,
    library: false,
    properties: [],
    vars: [],
    temps: [],
    setup: [],
    pages: [],
    handlers: [],
  };
}

function compileValue(
  site: SourceContext,
  forbidden: Scope['forbidden'],
  check: (scope: Scope) => Term,
): { routine: number; term: Term } {
  const { scope, index } = openRoutine(site, { forbidden });
  const term = check(scope);
  emitWith(scope, 'return', term.at, term);
  return { routine: index, term };
}

function compileBody(site: SourceContext, at: At, body: Block): number {
  const { scope, index } = openRoutine(site);
  compileBlock(scope, body);
  emit(scope, 'return', at);
  return index;
}

function checkTrigger(
  site: SourceContext,
  { trigger: name, argument }: HandlerSyntax,
  hero: boolean,
): Handler['argument'] {
  const { vocabulary, nearest } = site.compilation;
  const trigger = vocabulary.triggers.get(name.key);
  const usable = [...vocabulary.triggers.values()]
    .filter(({ forHero }) => forHero || !hero)
    .map((one) => one.name);
  const refuse = (message: string, at: At = name): undefined => {
    report(site, at, message);
    return undefined;
  };
  if (name.key === '' || argument?.kind === 'broken') return undefined;
  if (trigger === undefined)
    return refuse(
      `"${name.text}" is not a trigger.${offer(nearest, name.text, usable) || ` Use one of: ${usable.join(', ')}.`}`,
    );
  if (!usable.includes(trigger.name))
    return refuse(
      `"on ${name.text}" must be inside an event. Outside any, these can be used: ${usable.join(', ')}.`,
    );
  if (trigger.argument === undefined)
    return argument && refuse(`Nothing follows "on ${name.text}" on its line.`, argument.at);
  if (argument === undefined)
    return refuse(`"on ${name.text}" needs ${nounOf(site, trigger.argument)} after it.`);
  const scope = looseScope(site);
  const term = checkAs(scope, argument, trigger.argument, `What follows "on ${name.text}"`);
  if (term.kind === 'load' && term.bank === 'properties') return term.slot;
  if (term.type === UNKNOWN) return undefined;
  if (term.kind !== 'constant' || typeof term.value !== 'string')
    return refuse(`After "on ${name.text}" comes a name or one of the event's properties.`, argument.at);
  mention(scope, term.type, term.value, term.at, { answered: true });
  return term.value;
}

export function compileHandler(
  site: SourceContext,
  syntax: HandlerSyntax,
  page: number,
  hero: boolean,
): Handler {
  const argument = checkTrigger(site, syntax, hero);
  return {
    trigger: interned(syntax.trigger.key),
    argument,
    page,
    routine: compileBody(site, syntax.trigger, syntax.body),
  };
}

function compileSetting(
  site: SourceContext,
  { name, when, value }: Member & { kind: 'setting' },
  settings: Map<string, number>,
): void {
  const { vocabulary, nearest } = site.compilation;
  const setting = vocabulary.settings.get(name.key);
  if (setting === undefined) {
    const command =
      vocabulary.commands.has(name.key) || spacesOf(site).some(({ commons }) => commons.has(name.key));
    const words = [...MEMBER_WORDS, ...vocabulary.settings.keys()];
    const advice =
      vocabulary.triggers.has(name.key) && !command
        ? ` Did you mean "on ${name.text}"?`
        : (!command && offer(nearest, name.text, words)) ||
          ' A command must be inside a handler, such as "on talk" … "end".';
    return report(site, name, `"${name.text}" cannot stand outside a handler.${advice}`);
  }
  const { argument, conditional } = setting;
  const form = argument
    ? `is followed by ${nounOf(site, argument)}`
    : conditional
      ? 'stands alone, or is followed by "when" and a condition'
      : 'stands alone on its line. For a condition, start another page';
  const wellFormed =
    value?.kind !== 'broken' && (argument ? value && !when : value === undefined || (when && conditional));
  if (!wellFormed) return report(site, name, `"${name.text}" ${form}.`);
  if (settings.has(name.key)) report(site, name, `This page has its "${name.text}" already.`);
  const check = (scope: Scope): Term =>
    value
      ? checkAs(scope, value, argument ?? 'bool', `What follows "${name.text}"`)
      : constant('bool', true, name);
  settings.set(name.key, compileValue(site, IN_PAGE, check).routine);
}

function slotsOf({ properties, vars, temps }: EventScript): Map<string, Slot> {
  const banks = [
    ['properties', properties],
    ['vars', vars],
    ['temps', temps],
  ] as const;
  return new Map(
    banks.flatMap(([bank, variables]) =>
      variables.map((variable, slot): [string, Slot] => {
        const { name, key, type } = variable;
        const nature = bank === 'properties' ? { fixed: SET_IN_TILED } : { fixed: undefined, variable };
        return [key, { name, type, bank, slot, ...nature }];
      }),
    ),
  );
}

/** A variable's first value can use only those above it. Handlers and pages can use them all. */
function compileVariables(
  site: SourceContext,
  inherited: EventScript,
  body: readonly Member[],
  members: Map<string, Slot>,
): EventScript {
  const banks: Record<'vars' | 'temps', Own[]> = {
    vars: [...inherited.vars],
    temps: [...inherited.temps],
  };
  const setup = [...inherited.setup];
  for (const member of body) {
    if (member.kind !== 'var' && member.kind !== 'temp') continue;
    const { name } = member.binding;
    const { routine, term } = compileValue(site, IN_SETUP, (scope) => checkBinding(scope, member.binding));
    const { type } = term;
    const bank = member.kind === 'var' ? 'vars' : 'temps';
    const blank = site.compilation.vocabulary.types.get(type)?.blank ?? null;
    const variable = { name: name.text, key: name.key, type, blank };
    const slot = banks[bank].push(variable) - 1;
    declare(site, members, name, { name: name.text, type, bank, slot, fixed: undefined, variable });
    noteStore(site, variable, term, true);
    setup.push({ bank, slot, routine });
  }
  return { ...inherited, ...banks, setup };
}

export function compileEvent(
  outer: SourceContext,
  inherited: EventScript,
  body: readonly Member[],
): EventScript {
  const members = slotsOf(inherited);
  const site = { ...outer, members };
  const script = compileVariables(site, inherited, body, members);
  const handlers = [...inherited.handlers];
  const shared = new Map<string, number>();
  const own: { when: number | undefined; settings: Map<string, number> }[] = [];
  const conditions: Condition[] = [];
  site.compilation.pageLists.push(conditions);
  for (const member of body) {
    const page = own.length === 0 ? EVERY_PAGE : inherited.pages.length + own.length - 1;
    if (member.kind === 'on') handlers.push(compileHandler(site, member, page, false));
    else if (member.kind === 'setting') compileSetting(site, member, own.at(-1)?.settings ?? shared);
    else if (member.kind === 'route')
      handlers.push({
        trigger: ROUTE,
        argument: undefined,
        page,
        routine: compileBody(site, member.at, member.body),
      });
    else if (member.kind === 'page') {
      const { when } = member;
      const test =
        when && compileValue(site, IN_PAGE, (scope) => checkCondition(scope, when, "A page's condition"));
      conditions.push({ ...writtenAt(site, member.at), term: test?.term });
      own.push({ when: test?.routine, settings: new Map() });
    }
  }
  const pages: Page[] = [
    ...inherited.pages.map(({ when, settings }) => ({ when, settings: new Map([...settings, ...shared]) })),
    ...own.map(({ when, settings }) => ({ when, settings: new Map([...shared, ...settings]) })),
  ];
  return { ...script, handlers, pages: pages.length > 0 ? pages : [{ when: undefined, settings: shared }] };
}
