// Runs the page's own saving code in Node, in any number of tabs that share one storage.

import { createControls } from '../../src/browser/input/controls.ts';
import { advance, beginGame, createSession } from '../../src/browser/session.ts';
import { createDeferredAssets } from '../../src/browser/startup/deferred-assets.ts';
import { createSaving } from '../../src/browser/storage/saving.ts';
import { newGame } from '../../src/content/start-options.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { formatValue } from '../../src/script/text.ts';
import { gemsIn } from './gem-game.ts';

/** Returns a storage whose own keys are its items, as a browser's are. It refuses any text that `fits` does not. */
export function createStorage(items = {}, fits = (_text) => true) {
  const methods = {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem(key, text) {
      if (!fits(text)) throw new DOMException('', 'QuotaExceededError');
      storage[key] = text;
    },
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), items);
  return storage;
}

/** What a tab has where IndexedDB is missing. */
function missingDatabase() {
  return { texts: new Map(), listeners: [], isOpen: () => false, load: () => Promise.resolve(false) };
}

/** Opens a game on its title screen. */
export function openTab(
  content,
  localStorage,
  {
    sessionStorage = createStorage(),
    language = 'en',
    database = missingDatabase(),
    assets = createDeferredAssets('loaded'),
  } = {},
) {
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const translate = content.languages.get(language);
  const session = createSession(content, newGame(content, 1, 'title'), translate, false);
  const notices = [];
  const notify = (text, reason) =>
    text && notices.push([translate(text), formatValue(reason ?? '', translate)].join(' ').trim());
  const browser = Object.assign(window, { document, localStorage, sessionStorage, database });
  const saving = createSaving(session, notify, assets, true, browser);
  let held = 0;
  const controls = createControls(
    session,
    { read: () => held },
    { addSecondMeanings: (buttons) => buttons },
    { dialog() {}, screen() {}, message() {} },
    notify,
  );
  const setHidden = (hidden) => {
    document.hidden = hidden;
    document.dispatchEvent(new Event('visibilitychange'));
    return tab;
  };
  const tab = {
    session,
    saving,
    notices,
    /** The other tab's save, while the player is being asked about it. The game is paused until they answer. */
    question: undefined,
    gems: () => gemsIn(session.timeline.game.state.story.progress),
    /** The gems that Continue would give. */
    offered: () => gemsIn(saving.latest().save?.progress),
    play(input) {
      for (const { buttons, ticks } of parseInputText(input))
        for (let n = 0; n < ticks && !tab.question; n++) {
          held = buttons;
          if (session.pauseReasons.size > 0) controls.handlePausedInput();
          else if (session.watchedReplay) controls.playTick();
          else advance(session, buttons);
        }
      return tab;
    },
    collect: (gems) => tab.play('wait confirm '.repeat(gems)).play('wait'),
    newGame: () => (saving.startNewGame(), tab),
    resume: () => (saving.continueGame(), tab),
    answer(choice) {
      saving[choice]();
      saving.askAgain();
      return tab;
    },
    toTitle() {
      saving.saveOnLeaving();
      beginGame(session, newGame(session.content, 1, 'title'));
      return tab;
    },
    send: (type) => (window.dispatchEvent(new Event(type)), tab),
    hide: () => setHidden(true),
    show: () => setHidden(false),
    close: () => tab.hide().send('pagehide'),
    reload: () => (tab.close(), openTab(session.content, localStorage, { sessionStorage, language })),
  };
  saving.questionListeners.push((other) => (tab.question = other));
  return tab;
}
