// Finds the engine in a built game's folder, or says why that folder has none.

/** Holds `{ "engine": PATH }`. The engine's file has a hash in its name, so no cache can serve an old one. */
export const ENGINE_POINTER = 'player.json';

/** Returns undefined for a missing file. Some hosts answer with their home page for one, so its start is checked. */
async function fetchObject(url: URL): Promise<string | undefined> {
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok && response.status !== 404)
    throw new Error(`mount: the server answered ${response.status} for ${url.href}.`);
  const text = await response.text();
  return response.ok && /^\s*[{/]/.test(text) ? text : undefined;
}

async function explainMissingEngine(folder: URL): Promise<string> {
  const has = (path: string): Promise<unknown> => fetchObject(new URL(path, folder)).catch(() => undefined);
  if (await has('game/manifest.json'))
    return `the game at ${folder.href} was built by an older Halfstep. Run "halfstep build" again.`;
  if (await has('game.json'))
    return `the game at ${folder.href} has not been built. Give "url" the folder that "halfstep build" makes of it.`;
  return `there is no game at ${folder.href}. "url" must name a folder that "halfstep build" made.`;
}

function readPointer(text = ''): unknown {
  try {
    return (JSON.parse(text) as { readonly engine?: unknown }).engine;
  } catch {
    return undefined;
  }
}

export async function findEngine(folder: URL): Promise<string> {
  const text = await fetchObject(new URL(ENGINE_POINTER, folder)).catch((cause: unknown) => {
    // `fetch` throws a TypeError for any fault of the network, and does not say which.
    if (!(cause instanceof TypeError)) throw cause;
    const advice =
      folder.origin === location.origin
        ? ''
        : ' Check the address, and that its server allows this origin (CORS).';
    throw new Error(`mount: ${folder.href} could not be reached.${advice}`, { cause });
  });
  const path = readPointer(text);
  if (typeof path !== 'string') throw new Error(`mount: ${await explainMissingEngine(folder)}`);
  return new URL(path, folder).href;
}
