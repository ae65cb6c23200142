// The page's entry. It is small and loads the rest itself, so that any failure still ends in a message.

import { LOADED, showCrash, showProgress } from './page.ts';

// The browser's extensions raise errors here too, and those are no reason to stop.
window.addEventListener(
  'error',
  (event) => event.filename.startsWith(location.origin) && showCrash(event.error),
);
showProgress(LOADED.engine / 4);
import('./startup/start.ts').then(({ start }) => start()).catch(showCrash);
