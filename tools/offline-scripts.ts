// A Vite plugin that bundles the scripts of `halfstep build --offline`. They are kept apart from the page's files,
// so that no other game has them.

import { resolve } from 'node:path';
import { build, type Plugin } from 'vite';

const ROOT = resolve(import.meta.dirname, '..');
/** Not every browser takes a module as a service worker. */
const FORMATS = { page: 'es', downloader: 'iife', worker: 'iife' } as const;

export const offlineScripts: Plugin = {
  name: 'halfstep-offline-scripts',
  apply: 'build',
  async writeBundle() {
    for (const [name, format] of Object.entries(FORMATS))
      await build({
        configFile: false,
        logLevel: 'warn',
        build: {
          outDir: resolve(ROOT, 'dist/offline-scripts'),
          emptyOutDir: false,
          rolldownOptions: {
            input: resolve(ROOT, `src/offline/${name}/main.ts`),
            preserveEntrySignatures: 'strict',
            // The scripts take one constant from the loader, and none of what that imports.
            treeshake: { moduleSideEffects: false },
            output: { format, entryFileNames: `${name}.js` },
          },
        },
      });
  },
};
