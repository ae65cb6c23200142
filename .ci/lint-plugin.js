import { dirname, relative, resolve, sep } from 'node:path';

// JavaScript engines may round these differently, so one replay would give different games.
const EXACT = new Set(['abs', 'ceil', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc', 'PI']);

const exactArithmetic = {
  create(context) {
    const refuse = (node, what) =>
      context.report({
        node,
        message: `${what} is not the same in every JavaScript engine. Use src/geometry or src/world/random.ts.`,
      });
    const power = (node) => node.operator.startsWith('**') && refuse(node, '**');
    return {
      BinaryExpression: power,
      AssignmentExpression: power,
      Identifier(node) {
        if (node.name === 'Math' && !EXACT.has(node.parent.property?.name))
          refuse(node, context.sourceCode.getText(node.parent));
      },
    };
  },
};

const SIMULATION = ['geometry', 'script', 'world', 'combat', 'events', 'game'];
const LOADER = [...SIMULATION, 'diagnostics', 'tiled', 'i18n', 'audio', 'content'];
const LIBRARY = [...LOADER, 'probes', 'plugins', 'index.ts'];

const NO_PACKAGES = { pattern: /./, reason: 'The simulation imports no package.' };
const PORTABLE = {
  pattern: /^(node:|@?pixi)/,
  reason: 'This runs in Node and in the browser, without PixiJS.',
};
const IN_BROWSER = { pattern: /^node:/, reason: 'This runs in the browser.' };
const IN_NODE = { pattern: /^@?pixi/, reason: 'Importing PixiJS in Node throws.' };

/**
 * For each folder in src/: the other folders that it may import, the packages that it may not, and the folders
 * from which it may import only types.
 */
const FOLDERS = {
  geometry: [[], NO_PACKAGES],
  script: [[], NO_PACKAGES],
  world: [['geometry'], NO_PACKAGES],
  combat: [['geometry', 'world'], NO_PACKAGES],
  events: [['geometry', 'script', 'world', 'combat'], NO_PACKAGES],
  game: [SIMULATION, NO_PACKAGES],
  diagnostics: [['script'], PORTABLE],
  i18n: [['script'], PORTABLE],
  tiled: [['diagnostics'], PORTABLE],
  audio: [['diagnostics'], PORTABLE],
  content: [LOADER, PORTABLE],
  saves: [LOADER, PORTABLE],
  probes: [LOADER, PORTABLE],
  plugins: [[...SIMULATION, 'diagnostics', 'content', 'probes', 'index.ts'], PORTABLE],
  'index.ts': [['plugins'], PORTABLE],
  player: [[], PORTABLE, SIMULATION],
  offline: [['content'], NO_PACKAGES],
  view: [[...LOADER, 'plugins'], IN_BROWSER],
  browser: [[...LIBRARY, 'saves', 'view', 'player', 'offline'], IN_BROWSER],
  cli: [[...LIBRARY, 'saves', 'offline'], IN_NODE],
  testing: [[...LIBRARY, 'saves', 'cli'], IN_NODE],
};

const folderOf = (file) => relative(resolve(import.meta.dirname, '../src'), file).split(sep)[0];

/** Why `file` may not import `source`, or undefined if it may. */
function importProblem(file, source, typesOnly) {
  const folder = folderOf(file);
  if (!Object.hasOwn(FOLDERS, folder)) return `Add src/${folder} to FOLDERS in .ci/lint-plugin.js.`;
  const [allowed, banned, allowedTypes = []] = FOLDERS[folder];
  if (source === 'zod' && banned !== IN_NODE)
    return "Import zod/mini. The rest of zod would add 12 kB to a game's download.";
  if (!source.startsWith('.')) return banned.pattern.test(source) ? banned.reason : undefined;
  const target = folderOf(resolve(dirname(file), source));
  if ([folder, ...allowed].includes(target)) return undefined;
  if (allowedTypes.includes(target))
    return typesOnly ? undefined : `${folder} may import only types from ${target}.`;
  return `${folder} may import ${allowed.join(', ') || 'no other folder'}.`;
}

const importDirection = {
  create(context) {
    const check = ({ source, importKind, exportKind }) => {
      if (typeof source?.value !== 'string') return;
      const message = importProblem(context.filename, source.value, (importKind ?? exportKind) === 'type');
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default {
  meta: { name: 'halfstep' },
  rules: { 'exact-arithmetic': exactArithmetic, 'import-direction': importDirection },
};
