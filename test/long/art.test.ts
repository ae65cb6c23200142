// Checks that the committed pictures and tilesets match what tools/art generates.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { ROOT, tempFolder } from '../support/command.ts';

test('the pictures and tilesets are what their sources draw (write them again with: npm run art)', () => {
  const folder = tempFolder();
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/art/build.ts', folder], { cwd: ROOT });
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(png|tsx)$/.test(name),
  );
  // Pixels are compared, since versions of Node compress them differently.
  const contents = (file) =>
    file.endsWith('.png') ? PNG.sync.read(readFileSync(file)).data : readFileSync(file);
  expect(names.length).toBeGreaterThan(10);
  // No picture in these folders is without a source.
  for (const generated of ['src/view/art', 'templates/rpg/art']) {
    expect(readdirSync(join(folder, generated))).toEqual(readdirSync(join(ROOT, generated)));
  }
  expect(names.filter((name) => !contents(join(folder, name)).equals(contents(join(ROOT, name))))).toEqual(
    [],
  );
});
