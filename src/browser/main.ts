// The entry point of the engine's own page.

import { mount } from './mount.ts';

// A game that has the whole page shows there why it could not start.
mount(document.body, { url: './' }).catch(() => undefined);
