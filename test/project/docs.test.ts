// The manual says what the code and the tested files do. `npm run docs` writes it again.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { ROOT } from '../support/command.ts';
import { commandReference, tidy, withListings } from '../support/manual.ts';

const read = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');

test('the script reference is made from the declarations (write it again with: npm run docs)', async () => {
  expect(read('reference.md')).not.toBe('');
  await expect(await tidy(commandReference())).toMatchFileSnapshot('../../docs/reference.md');
});

const PAGES = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

test.each(PAGES.filter((name) => read(name).includes('<!-- from ')))(
  "%s's listings and tables are made from the code and the tested files (write them again with: npm run docs)",
  async (name) => {
    await expect(await tidy(await withListings(read(name)))).toMatchFileSnapshot(`../../docs/${name}`);
  },
);

test('the cookbook has every job', () => {
  const jobs = new Set(readdirSync(join(ROOT, 'docs/cookbook/maps')).map((name) => name.slice(0, 2)));
  expect([[...read('cookbook.md').matchAll(/<!-- from (\d\d)/g)].map(([, job]) => job), jobs.size]).toEqual([
    [...jobs],
    24,
  ]);
});

test("the examples of the language's page are free of mistakes", () => {
  const blocks = [...read('scripts.md').matchAll(/^```text (\w+)\n([^]*?)^```/gm)];
  const of = (kind) => blocks.flatMap(([, its, text]) => (its === kind ? text : []));
  const scripts = [...of('object'), ...of('lines').map((lines) => `on talk\n${lines}end`)];
  const events = Object.fromEntries(scripts.map((script, n) => [`E${n}`, { at: [2, 0], script }]));
  const room = scene('>.GS', {
    scripts: of('file').join('\n'),
    events: { ...events, guard: { at: [4, 0], class: 'event' }, gate: { at: [6, 0], class: 'event' } },
  });
  expect([room.play('wait*60').state, scripts.length > 4]).toEqual(['playing', true]);
});

test("the developers' page gives the job of every folder in src/, and none holds over 25 files", () => {
  const entries = readdirSync(join(ROOT, 'src'), { recursive: true, withFileTypes: true });
  const folderOf = (path) => relative(join(ROOT, 'src'), path).replaceAll('\\', '/');
  const byFolder = new Map();
  for (const { parentPath } of entries.filter((entry) => entry.isFile()))
    byFolder.set(folderOf(parentPath), (byFolder.get(folderOf(parentPath)) ?? 0) + 1);
  byFolder.delete('');
  const layout = read('development.md').split('## Layout')[1].split('Outside `src/`')[0];
  const described = [...layout.matchAll(/^\| \**`([\w/-]+)`/gm)].map(([, folder]) => folder);
  expect(new Set(described)).toEqual(new Set(byFolder.keys()));
  expect([...byFolder].filter(([, count]) => count > 25)).toEqual([]);
});

test('every link in the manual leads to a file and a heading that exist', () => {
  const anchorsOf = (name) =>
    [...read(name).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  const links = [...PAGES, '../README.md'].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), decodeURI(path)) : page,
      anchor,
    })),
  );
  const broken = links.filter(
    ({ file, anchor }) =>
      !existsSync(join(ROOT, 'docs', file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});
