import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { onTestFinished } from 'vitest';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Serves files as itch.io does: by their exact names, from a subfolder, in a frame of another origin's page. */
export async function hostInFrame(files) {
  const missing = [];
  const site = await listen(({ url }, response) => {
    const body = files[url.replace('/html/123/', '')];
    if (body === undefined) missing.push(url);
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(url)] ?? 'application/octet-stream',
    });
    response.end(body);
  });
  const url = await listen((_, response) => {
    const frame = `<iframe src="${site}html/123/index.html" width="384" height="216"></iframe>`;
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(`<link rel="icon" href="data:,"><body data-ready>${frame}`);
  });
  return { url, missing };
}
