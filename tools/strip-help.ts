// A Vite plugin that empties the manual's text in the player's build. The declarations of commands, properties and
// settings carry their own help, which a player never sees and would otherwise download before the title.

import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

/** The functions that take a help text without naming it, and the position of that argument. */
const HELP_ARGUMENTS = new Map([
  ['describe', 0],
  ['numberQuery', 1],
  ['booleanQuery', 1],
  ['namedType', 2],
  ['ticks', 2],
]);

function nameOf(node: ESTree.Node): string {
  if (node.type === 'MemberExpression') return nameOf(node.property);
  return node.type === 'Identifier' ? node.name : '';
}

function withoutHelp(code: string, file: string): string {
  const texts: ESTree.Node[] = [];
  const collect = (node: ESTree.Node | undefined): void => {
    if (node?.type === 'TemplateLiteral' || (node?.type === 'Literal' && typeof node.value === 'string'))
      texts.push(node);
  };
  new Visitor({
    Property: ({ key, value }) => void (['help', 'defaultHelp'].includes(nameOf(key)) && collect(value)),
    CallExpression: (call) => collect(call.arguments[HELP_ARGUMENTS.get(nameOf(call.callee)) ?? -1]),
  }).visit(parseSync(file, code).program);
  return texts
    .toSorted((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => `${text.slice(0, start)}''${text.slice(end)}`, code);
}

export const stripHelp: Plugin = {
  name: 'halfstep-strip-help',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/(events|combat\/properties|content\/settings)\/.*\.ts$/ },
    handler: withoutHelp,
  },
};
