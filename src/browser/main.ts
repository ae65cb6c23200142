// The page's entry point. It is small and imports the rest dynamically, so that any failure can still show a
// message.

import { keepInView } from './fitting/keep-in-view.ts';
import { LOAD_PROGRESS, showCrash, showProgress } from './page.ts';

// Browser extensions raise errors here too, so only errors from the page's own scripts stop the game.
window.addEventListener(
  'error',
  (event) => event.filename.startsWith(location.origin) && showCrash(event.error),
);
showProgress(LOAD_PROGRESS.engine / 4);
keepInView();
import('./startup/start.ts').then(({ start }) => start()).catch(showCrash);
