// A Vite plugin that adds to the page's build what `halfstep/player` needs in a game's folder.

import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { ENGINE_POINTER } from '../src/player/find-engine.ts';

const sourcePath = (path: string): string => resolve(import.meta.dirname, '../src', path);

/**
 * It is bundled apart, so that it imports nothing, and a copy that a browser has cached works with any later build.
 * It is not minified, because other bundlers read the comments in its `import`.
 */
async function bundlePlayer(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, minify: false, lib: { entry: sourcePath('player/index.ts'), formats: ['es'] } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

export function playerEntries(): Plugin {
  let engine: string;
  return {
    name: 'halfstep-player-entries',
    apply: 'build',
    buildStart() {
      const id = sourcePath('browser/mount.ts');
      engine = this.emitFile({ type: 'chunk', id, name: 'engine', preserveSignature: 'allow-extension' });
    },
    async generateBundle() {
      const pointer = JSON.stringify({ engine: this.getFileName(engine) });
      this.emitFile({ type: 'asset', fileName: ENGINE_POINTER, source: pointer });
      this.emitFile({ type: 'asset', fileName: 'player.js', source: await bundlePlayer() });
    },
  };
}
