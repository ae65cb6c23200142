import { execSync } from 'node:child_process';
import { findBrowser } from './find-browser.ts';

/**
 * Vitest's global setup. It builds first, because the command and the page are tested as they are shipped.
 */
export default function setup(project) {
  execSync('npm run --silent build', { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
  project.provide('browser', findBrowser());
}
