import { execSync } from 'node:child_process';
import { findBrowser } from './find-browser.ts';

/** The command and the page are tested as they are shipped, so they are built first. */
export default function setup(project) {
  execSync('npm run --silent build', { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
  project.provide('browser', findBrowser());
}
