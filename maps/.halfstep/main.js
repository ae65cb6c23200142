// Halfstep writes this file, for the commands of the Tiled project.
// It runs the Halfstep that last played the game on this machine, or else the one that npm has installed.
async function launch() {
  const { existsSync, readFileSync } = await import('node:fs');
  const { createRequire } = await import('node:module');
  const path = await import('node:path');
  const { pathToFileURL } = await import('node:url');
  const script = process.argv[1];
  const record = path.join(path.dirname(script), 'bin/local/engine-path');
  let engine = existsSync(record) ? readFileSync(record, 'utf8') : '';
  if (!existsSync(engine))
    engine = path.join(createRequire(script).resolve('halfstep/package.json'), '../dist/cli/main.js');
  // Paths in a command are relative to the project.
  process.chdir(path.dirname(path.dirname(script)));
  await import(pathToFileURL(engine).href);
}

launch().catch((error) => {
  console.error(error.message.split('\n')[0]);
  console.error('Halfstep did not start. Run "npx halfstep play" in the game once, from a terminal.');
  process.exitCode = 1;
});
