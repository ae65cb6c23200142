// Compares the package's exported types, and every type that they reach, with the listings in test/api/.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../support/command.ts';
import { PAGE_OF_ENTRY_POINT } from '../support/entry-points.ts';

const PACKAGE_JSON = join(ROOT, 'package.json');
const { './package.json': _, ...EXPORTS } = JSON.parse(readFileSync(PACKAGE_JSON, 'utf8')).exports;
const SCRATCH = mkdtempSync(join(tmpdir(), 'halfstep-api-'));
afterAll(() => rmSync(SCRATCH, { recursive: true }));

const declarationsOf = (entryPoint) =>
  join(ROOT, EXPORTS[entryPoint].types ?? EXPORTS[entryPoint].replace(/\.js$/, '.d.ts'));

function configOf(entryPoint) {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: PACKAGE_JSON,
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: declarationsOf(entryPoint),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          // install.test.ts checks the declarations themselves.
          compilerOptions: { module: 'nodenext', target: 'es2023', types: [], skipLibCheck: true },
          files: Object.keys(EXPORTS).map(declarationsOf),
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: 'listing',
        reportFolder: SCRATCH,
        reportTempFolder: join(SCRATCH, 'temp'),
        includeForgottenExports: true,
      },
      docModel: { enabled: true, apiJsonFilePath: join(SCRATCH, 'model.json') },
    },
  });
}

let compilerState;

/** Returns an entry point's listing, and the name and doc comment of each of its exports. */
function extract(entryPoint) {
  const config = configOf(entryPoint);
  compilerState ??= CompilerState.create(config);
  // Its messages are about its own conventions, such as release tags, which this package does not follow.
  const messageCallback = (message) => void (message.handled = true);
  Extractor.invoke(config, { compilerState, localBuild: true, messageCallback });
  const { members } = JSON.parse(readFileSync(join(SCRATCH, 'model.json'), 'utf8')).members[0];
  return {
    listing: readFileSync(join(SCRATCH, 'listing.api.md'), 'utf8'),
    // API Extractor numbers a name that is also a global's, as in `Body_2`.
    exports: members.map(({ name, docComment }) => ({ name: name.replace(/_\d+$/, ''), docComment })),
  };
}

test('every entry point has a page in the manual', () => {
  expect(Object.keys(PAGE_OF_ENTRY_POINT)).toEqual(Object.keys(EXPORTS));
});

describe.each(
  Object.entries(PAGE_OF_ENTRY_POINT).map(([key, page]) => [posix.join('halfstep', key), key, page]),
)('%s', (specifier, entryPoint, page) => {
  let api;
  beforeAll(() => void (api = extract(entryPoint)));

  test('has the types that are listed (if the change is meant, write the listing again with: npm run api)', async () => {
    await expect(api.listing).toMatchFileSnapshot(`../api/${posix.basename(specifier)}.md`);
  });

  test('has a doc comment on each export', () => {
    expect(api.exports.length).toBeGreaterThan(0);
    expect(api.exports.filter(({ docComment }) => !docComment).map(({ name }) => name)).toEqual([]);
  });

  test(`has each export named in ${page}`, () => {
    const prose = readFileSync(join(ROOT, 'docs', page), 'utf8').replaceAll(/^```[^]*?^```/gm, '');
    const named = new Set(prose.match(/`[^`\n]+`/g).flatMap((span) => span.match(/\w+/g) ?? []));
    expect(api.exports.map(({ name }) => name).filter((name) => !named.has(name))).toEqual([]);
  });
});
