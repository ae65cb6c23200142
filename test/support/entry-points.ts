// The package's entry points, and the pages of the manual that describe them.

/** For each key of package.json's `exports`: the page that names all of its exports. */
export const PAGE_OF_ENTRY_POINT = {
  '.': 'plugins.md',
  './player': 'embedding.md',
  './probes': 'probes.md',
  './testing': 'test-kit.md',
  './tiled': 'reader.md',
};

/** The pages whose TypeScript is compiled and run against the installed package. */
export const LIBRARY_PAGES = [...Object.values(PAGE_OF_ENTRY_POINT), 'testing.md'];
