// Measures what a browser downloads from a built game before the hero's first step.

import { hostSite } from '../../support/site-host.ts';
import { inBrowser } from '../browser.ts';
import { fullOrShort } from '../length.ts';
import { atMost, printTable } from '../print.ts';
import { startNewGame } from './game-page.ts';
import { bothGames, builtSite } from './games.ts';

/** The network is idle once the page has played for this long without a request. */
const IDLE_MS = fullOrShort(3000, 300);

const KINDS = { engine: /^(?!game\/|.*\.woff2$)/, fonts: /\.woff2$/, game: /^game\// };

async function measure(browser, game) {
  const site = await hostSite(await builtSite(game));
  const bytesSent = (pattern = /^/) =>
    site.sent.reduce((sum, [name, bytes]) => sum + (pattern.test(name) ? bytes : 0), 0);
  const kilobytes = (pattern?) => (bytesSent(pattern) / 1000).toFixed(0);
  try {
    const { page, until, walkRightUntil } = await startNewGame(browser, site.url);
    await until('hasMusicBegun && isAudioRunning()');
    const untilMusicKb = kilobytes();
    for (let count = -1; count < (count = site.sent.length);)
      await until(`Date.now() > ${Date.now() + IDLE_MS}`);
    const bytes = bytesSent();
    const row = [
      game.label,
      untilMusicKb,
      kilobytes(),
      ...Object.values(KINDS).map(kilobytes),
      site.sent.length,
    ];
    // The step shows that the game could be played with what it had by then.
    await page.route('**', (route) => route.abort());
    await walkRightUntil(`halfstep.report().player.x > ${await page.evaluate('halfstep.report().player.x')}`);
    await page.close();
    return { game, bytes, row };
  } finally {
    site.close();
  }
}

export function firstStep() {
  return inBrowser(async (browser) => {
    const results = [];
    for (const game of await bothGames()) results.push(await measure(browser, game));
    printTable(
      [
        `Gzipped kB, with ${results[0].game.trackFormat} music`,
        'until music',
        'until idle',
        ...Object.keys(KINDS),
        'requests',
      ],
      results.map(({ row }) => row),
    );
    return results.map(({ game, bytes }) =>
      atMost(`Downloaded before the first step of ${game.label}, MB`, bytes / 1e6, 3),
    );
  });
}
