// The manual says what the code and the tested files do. `npm run docs` writes it again.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { ROOT } from '../support/command.ts';
import { commandReference, tidy, withListings } from '../support/manual.ts';

const read = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');

test('the script reference is made from the declarations (write it again with: npm run docs)', async () => {
  expect(read('reference.md')).not.toBe('');
  await expect(await tidy(commandReference())).toMatchFileSnapshot('../../docs/reference.md');
});

test.each(['cookbook.md', 'library.md', 'maps.md', 'playing.md', 'settings.md'])(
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
