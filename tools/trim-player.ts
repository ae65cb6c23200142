// A Vite plugin that leaves out of the player's build the help that only the manual and game.json's schema need. A
// player would otherwise download it before the title.

import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

/** The functions that take a help text without naming it, and the position of that argument. */
const HELP_ARGUMENTS = new Map([
  ['requiredKey', 1],
  ['optionalKey', 1],
  ['withDefault', 2],
  ['numberQuery', 1],
  ['booleanQuery', 1],
  ['namedType', 2],
  ['ticks', 2],
]);

function nameOf(node: ESTree.Node): string {
  if (node.type === 'MemberExpression') return nameOf(node.property);
  return node.type === 'Identifier' ? node.name : '';
}

/** Replaces each node with an empty string. No node may be inside another. */
function blankOut(code: string, nodes: readonly ESTree.Node[]): string {
  return nodes
    .toSorted((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => `${text.slice(0, start)}''${text.slice(end)}`, code);
}

/** The declarations of commands, properties and settings carry their own help. */
function withoutHelp(code: string, file: string): string {
  const texts: ESTree.Node[] = [];
  const collect = (node: ESTree.Node | undefined): void => {
    if (node?.type === 'TemplateLiteral' || (node?.type === 'Literal' && typeof node.value === 'string'))
      texts.push(node);
  };
  new Visitor({
    Property({ key, value }) {
      if (['help', 'defaultHelp'].includes(nameOf(key))) collect(value);
    },
    CallExpression: (call) => collect(call.arguments[HELP_ARGUMENTS.get(nameOf(call.callee)) ?? -1]),
  }).visit(parseSync(file, code).program);
  return blankOut(code, texts);
}

export const trimPlayer: Plugin = {
  name: 'halfstep-no-help',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/(events|combat\/properties|content\/settings)\/.*\.ts$/ },
    handler: withoutHelp,
  },
};
