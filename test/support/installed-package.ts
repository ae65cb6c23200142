// Installs the package as its users do, outside the checkout.

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './command.ts';

/** The environment, without the variables that `npm test` and Vitest have added. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|VITEST|NODE_ENV)/.test(name),
  ),
);

/** Returns a program's output. If it fails, throws all that it printed. */
export function shell(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: { ...ENV, NO_COLOR: '1' },
    encoding: 'utf8',
    maxBuffer: 64 << 20,
  });
  if (status !== 0) throw error ?? new Error(`${[program, ...args].join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Runs the `halfstep` command that is installed in or above a folder. */
export const installedHalfstep = (cwd, ...args) => shell(cwd, 'npx', '--no', 'halfstep', ...args);

/** Copies the checkout, because packing runs the build, which must not empty dist/ under the other tests. */
function copyCheckout(copy) {
  const names = shell(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
    '\0',
  );
  for (const name of names.filter((path) => path && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, name), join(copy, name));
}

/** Each way to get the package. It takes a copy of the checkout, and returns what `npm install` is given. */
export const SOURCES = {
  'npm pack'(copy) {
    shell(copy, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--prefer-offline');
    return join(copy, shell(copy, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
  },
  'a git URL'(copy) {
    const author = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'].flatMap(
      (setting) => ['-c', setting],
    );
    for (const step of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Copy']])
      shell(copy, 'git', ...step);
    return `git+${pathToFileURL(copy).href}`;
  },
};

/** Makes a project in a scratch folder, installs the package and Vitest there, and returns its path. */
export function installPackage(source, scratch) {
  const [copy, home] = [join(scratch, 'checkout'), join(scratch, 'ゲーム 置き場')];
  const { version } = JSON.parse(readFileSync(join(ROOT, 'node_modules/vitest/package.json'), 'utf8'));
  copyCheckout(copy);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  shell(home, 'npm', 'install', '--prefer-offline', SOURCES[source](copy), `vitest@${version}`);
  return home;
}

const RESOLUTIONS = [
  { module: 'nodenext', moduleResolution: 'nodenext' },
  { module: 'esnext', moduleResolution: 'bundler' },
];

/** What a program may have besides the language and the package. */
const SURROUNDINGS = {
  nothing: { lib: ['es2023'], types: [] },
  'the DOM': { lib: ['es2023', 'dom'], types: [] },
  // The declarations of Vitest and PixiJS are not this package's to check.
  'other packages': {
    lib: ['es2023', 'dom'],
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    skipLibCheck: true,
  },
};

/** Type-checks files in strict mode, with each of TypeScript's two ways to resolve a package. Throws its errors. */
export function typeCheck(home, files, surroundings, compiler = join(ROOT, 'node_modules/typescript')) {
  const config = join(home, 'strict.json');
  for (const resolution of RESOLUTIONS) {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2023',
      allowImportingTsExtensions: true,
      ...resolution,
      ...SURROUNDINGS[surroundings],
    };
    writeFileSync(config, JSON.stringify({ compilerOptions, files }));
    shell(home, process.execPath, join(compiler, 'bin/tsc'), '-p', config);
  }
}
