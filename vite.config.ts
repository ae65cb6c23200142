import { defineConfig, type Plugin } from 'vitest/config';
import { gameRoutes } from './src/cli/server/game-routes.ts';
import { offlineScripts } from './tools/offline-scripts.ts';
import { playerEntries } from './tools/player-entries.ts';
import { trimPlayer } from './tools/trim-player.ts';

/** Serves the game in this folder just as `halfstep play` does, so Vite never takes a .tsx tileset for TypeScript. */
const game: Plugin = {
  name: 'halfstep-game',
  apply: (_config, { command, mode }) => command === 'serve' && mode === 'development',
  async configureServer(server) {
    server.middlewares.use(await gameRoutes({ root: import.meta.dirname, map: undefined }, console.error));
  },
};

export default defineConfig({
  base: './',
  plugins: [game, trimPlayer, playerEntries(), offlineScripts],
  // The game's problems are printed before Vite's greeting, and must not be wiped by it.
  clearScreen: false,
  // The examples import the package by its name, as a user's code does.
  resolve: {
    alias: [
      { find: /^halfstep$/, replacement: `${import.meta.dirname}/src/index.ts` },
      { find: /^halfstep\/(\w+)$/, replacement: `${import.meta.dirname}/src/$1/index.ts` },
    ],
  },
  server: { host: '127.0.0.1' },
  optimizeDeps: { entries: ['index.html'] },
  build: {
    outDir: 'dist/page',
    license: { fileName: 'LICENSES.md' },
    // To preload a chunk's imports, a script would add links to the head of a page that may be somebody else's.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, imports, { hostType }) => (hostType === 'html' ? imports : []),
    },
    chunkSizeWarningLimit: 1200,
    // V8 builds a `const` into the code that reads it, and looks a `var` up each time.
    rolldownOptions: { output: { topLevelVar: false }, checks: { pluginTimings: false } },
  },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // The tests' games must not crowd the developer's own out of the cache.
    env: { HALFSTEP_CACHE: `${import.meta.dirname}/test/output/cache` },
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
          exclude: ['test/{bench,browser,cli,long,mothlight,screenshots}/**'],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'built',
          include: ['test/{browser,cli}/*.test.ts'],
          globalSetup: ['test/support/setup.ts'],
        },
      },
      ...Object.entries({ long: '{long,mothlight}', screenshots: 'screenshots' }).map(([name, folders]) => ({
        extends: true as const,
        test: { name, include: [`test/${folders}/*.test.ts`], globalSetup: ['test/support/setup.ts'] },
      })),
    ],
  },
});
