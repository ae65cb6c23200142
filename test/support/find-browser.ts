// Finds or installs the browser that the tests use.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const FLAGS = [
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

const EXECUTABLE_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Returns the paths at which Chrome or Chromium may be installed. */
function candidatePaths(env) {
  return [
    ...EXECUTABLE_NAMES.flatMap((name) =>
      (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
    ),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
      .filter(Boolean)
      .map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
  ];
}

/** What `findBrowser` needs from the system. Its own tests pass a fake instead. */
const realSystem = {
  env: process.env,
  exists: existsSync,
  // Ubuntu has /etc/debian_version too, but its chromium package only installs a snap.
  isDebianRoot: () =>
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8')),
  run: (command, args) => {
    execFileSync(command, args, {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  },
  say: (line) => console.log(line),
};

/** Returns the path of a Chrome or Chromium, and installs one first if there is none. */
export function findBrowser({ env, exists, isDebianRoot, run, say } = realSystem) {
  const announce = (description, path) => {
    say(`Browser tests use ${description}: ${path}`);
    return path;
  };
  if (env.HALFSTEP_BROWSER) {
    if (!exists(env.HALFSTEP_BROWSER))
      throw new Error(`HALFSTEP_BROWSER names ${env.HALFSTEP_BROWSER}, which does not exist.`);
    return announce('HALFSTEP_BROWSER', env.HALFSTEP_BROWSER);
  }
  const found = candidatePaths(env).find((path) => exists(path));
  if (found) return announce('the installed browser', found);
  if (isDebianRoot()) {
    say("No Chrome or Chromium is installed. Installing Debian's chromium.");
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium']);
    return announce("Debian's Chromium", '/usr/bin/chromium');
  }
  if (!exists(chromium.executablePath())) {
    say("No Chrome or Chromium is installed. Downloading Playwright's own.");
    run(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium']);
  }
  return announce("Playwright's own Chromium", chromium.executablePath());
}
