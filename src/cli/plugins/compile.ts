// Compiles a plugin and all that it imports into scripts that run in Node and in the page alike.

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import {
  build,
  type BuildFailure,
  type Message,
  type OnResolveArgs,
  type OnResolveResult,
  type PluginBuild,
} from 'esbuild';
import { digestOfFile } from '../../content/file-facts.ts';
import type { CompiledPlugin, PluginCode } from '../../content/plugins.ts';
import { error, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { digestOf } from '../../game/digest.ts';
import { SUPPLIED } from '../../plugins/evaluate.ts';
import { toUtf8 } from '../../tiled/parse/encoding.ts';
import { relativePath } from '../disk.ts';

const SOURCE_FILE = /\.([cm]?[jt]s|json)$/i;
/** The namespace of the modules that pass on Halfstep's exports by name, so that a wrong name does not compile. */
const EXPORTS = 'exports';
const IMAGES = ['.png', '.jpg', '.jpeg', '.webp', '.svg'];
const SHADERS = ['.frag', '.vert', '.glsl'];

interface Job {
  readonly root: string;
  /** Where game.json names the plugin. */
  readonly at: Place;
  /** The full path of each file that was read is added to this. */
  readonly paths: Set<string>;
  readonly diagnostics: Diagnostic[];
}

interface Bundle {
  readonly code: PluginCode;
  readonly digest: string;
  /** The paths of the files that it imports dynamically. */
  readonly pageFiles: readonly string[];
}

const refuse = (text: string): OnResolveResult => ({ errors: [{ text }] });

function findPage(root: string, hooks: PluginBuild, args: OnResolveArgs): Promise<OnResolveResult> {
  return hooks
    .resolve(args.path, {
      kind: 'import-statement',
      resolveDir: args.resolveDir,
      importer: args.importer,
    })
    .then(({ path, errors, external }) =>
      errors.length > 0 || external
        ? { errors, path, external }
        : { path: relativePath(root, path), external: true },
    );
}

function supply({ path, namespace }: OnResolveArgs, isPage: boolean): OnResolveResult {
  // The engine supplies its own copies of these, so a game needs no install.
  if (namespace === EXPORTS || (isPage && path === 'pixi.js')) return { external: true };
  if (SUPPLIED.has(path)) return { path, namespace: EXPORTS };
  if (path.startsWith('halfstep'))
    return refuse(`A plugin can import only ${[...SUPPLIED.keys()].join(' and ')} of Halfstep.`);
  if (path !== 'pixi.js') return refuse('A plugin can import files and packages, but no URL.');
  return refuse(
    "Only a plugin's page part can import PixiJS. Import that part as in: page: () => import('./rain.ts')",
  );
}

/** Returns the folder of the installed package that a file is in, or undefined. */
function packageOf(path: string): string | undefined {
  return /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0];
}

/** An editor may have saved the file as UTF-16. */
function decodeSource(path: string, bytes: Uint8Array): string {
  const text = new TextDecoder().decode(toUtf8({ path, bytes }));
  const invalid = path.includes('node_modules/') ? -1 : text.indexOf('\ufffd');
  if (invalid < 0) return text;
  const at = { file: path, line: text.slice(0, invalid).split('\n').length };
  throw Object.assign(new Error('This line has letters that are not UTF-8. Save the file as UTF-8.'), { at });
}

function explain({ text, location }: Message): string {
  const [, missing] = /^Could not resolve "(.*)"/.exec(text) ?? [];
  if (missing !== undefined)
    return isBuiltin(missing)
      ? `A plugin also runs in the browser, which has no "${missing}".`
      : `${text}. Correct its name, or install it with npm.`;
  const [, module = '', name = ''] =
    /^No matching export in "exports:(.*)" for import "(.*)"/.exec(text) ?? [];
  const owner = [...SUPPLIED].find(([, exported]) => name in exported)?.[0];
  if (SUPPLIED.has(module))
    return `"${module}" has no "${name}". ${owner ? `Import it from "${owner}".` : suggest(name, Object.keys(SUPPLIED.get(module)!))}`;
  if (location?.file === '<stdin>') return 'A page part must be the default export of its file.';
  return text.startsWith('Top-level await')
    ? 'A plugin cannot use "await" outside a function.'
    : text.replace(/[.:]?$/, '.');
}

/** `entry` is the file that was being compiled, which is blamed for an error that has no place in the plugin. */
function diagnosticOf(entry: Place, message: Message): Diagnostic {
  const { location } = message;
  const place =
    (message.detail as { at?: Place } | undefined)?.at ??
    (location?.file === '<stdin>' ? null : location) ??
    entry;
  return error(place, `The plugin does not compile: ${explain(message)}`);
}

async function bundle(job: Job, entry: string, isPage: boolean): Promise<Bundle> {
  const { root, paths } = job;
  const digests: string[] = [];
  let firstFile: string | undefined;
  // A library that the plugin uses may have dynamic imports of its own, which are bundled like any others.
  const isInLibrary = (path: string): boolean => packageOf(path) !== packageOf(firstFile!);
  const setup = (hooks: PluginBuild): void => {
    hooks.onResolve({ filter: /^(halfstep(\/|$)|pixi\.js$|https?:|\/\/)/ }, (args) => supply(args, isPage));
    if (!isPage)
      hooks.onResolve({ filter: /^/ }, (args) =>
        args.kind === 'dynamic-import' && !isInLibrary(args.importer)
          ? findPage(root, hooks, args)
          : undefined,
      );
    hooks.onLoad({ filter: /^/, namespace: EXPORTS }, ({ path }) => ({
      contents: `export const { ${Object.keys(SUPPLIED.get(path)!).join(', ')} } = require('${path}');`,
    }));
    hooks.onLoad({ filter: /^/, namespace: 'file' }, async ({ path }) => {
      firstFile ??= path;
      paths.add(path);
      const bytes = await readFile(path);
      const contents = SOURCE_FILE.test(path)
        ? Buffer.from(decodeSource(relativePath(root, path), bytes))
        : bytes;
      digests.push(digestOfFile(contents));
      return { contents, loader: 'default' };
    });
  };
  const { outputFiles, metafile } = await build({
    absWorkingDir: resolve(root),
    ...(isPage
      ? {
          stdin: {
            contents: `export { default } from ${JSON.stringify(`./${entry}`)};`,
            resolveDir: resolve(root),
          },
        }
      : { entryPoints: [entry] }),
    outfile: 'plugin.js',
    write: false,
    bundle: true,
    metafile: true,
    format: 'cjs',
    target: 'es2022',
    supported: { 'dynamic-import': false },
    charset: 'utf8',
    banner: { js: '"use strict";' },
    sourcemap: 'external',
    sourcesContent: false,
    loader: Object.fromEntries([
      ...IMAGES.map((ending) => [ending, 'dataurl'] as const),
      ...SHADERS.map((ending) => [ending, 'text'] as const),
    ]),
    logLevel: 'silent',
    plugins: [{ name: 'halfstep', setup }],
  });
  const [code, sourceMap] = ['.js', '.map'].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))!.text,
  );
  const id = createHash('sha256').update(`${code}${sourceMap}`).digest('hex').slice(0, 32);
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const pageFiles = imports.filter(
    ({ kind, external, path }) => kind === 'dynamic-import' && external && !SUPPLIED.has(path),
  );
  return {
    code: {
      id,
      file: isPage ? entry : metafile.outputs['plugin.js']!.entryPoint!,
      code: code!,
      sourceMap: sourceMap!,
    },
    digest: digestOf(digests.toSorted()),
    pageFiles: [...new Set(pageFiles.map(({ path }) => path))],
  };
}

/** Returns `missing` if there is no such file or package, and undefined after reporting any other error. */
export async function compilePlugin(
  job: Job,
  entry: string,
): Promise<CompiledPlugin | 'missing' | undefined> {
  let { at } = job;
  try {
    const { code, digest, pageFiles } = await bundle(job, entry, false);
    const pages: PluginCode[] = [];
    for (const file of pageFiles) {
      at = { file, line: 1 };
      pages.push((await bundle(job, file, true)).code);
    }
    return { main: code, digest, pageFiles: pages };
  } catch (thrown) {
    const { errors } = thrown as Partial<BuildFailure>;
    if (errors === undefined) throw thrown;
    if (errors.some(({ location, text }) => location === null && text.startsWith('Could not resolve')))
      return 'missing';
    job.diagnostics.push(...errors.map((message) => diagnosticOf(at, message)));
    return undefined;
  }
}
