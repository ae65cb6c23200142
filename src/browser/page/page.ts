// A game's page: the whole document, or a part of somebody else's. Several games can share a document, so the rest
// of the player reaches the DOM and its events through this, and whatever it adds goes when the game is destroyed.

export interface Page {
  /** The game's folder. It ends in a slash. */
  readonly url: URL;
  /** Whether the game has the whole document. If not, it is in a shadow root. */
  readonly isWhole: boolean;
  readonly root: Document | ShadowRoot;
  /** The box that the game fills. A shadow root has an `html` and a `body` of its own, so the style sheets fit both. */
  readonly html: HTMLElement;
  readonly body: HTMLElement;
  /** The options in the address. They are empty unless the game has the whole document. */
  readonly urlOptions: URLSearchParams;
  /** It is aborted when the game is destroyed. */
  readonly signal: AbortSignal;
  /** Loads the game again from nothing. */
  readonly reload: () => void;
  /** Called when an error message has replaced the game. */
  readonly onFailure: (error: Error) => void;
}

/** The parsed style sheets, by their text. Games share them. */
const sheets = new Map<string, CSSStyleSheet>();

/** Calls `action` when the game is destroyed, or at once if it has been. */
export function onDestroy({ signal }: Pick<Page, 'signal'>, action: () => void): void {
  if (signal.aborted) action();
  else signal.addEventListener('abort', action, { once: true });
}

/** Listens to what a window would be sent: this game's input, `focus`, `blur` and `resize`. */
export function listen<Type extends keyof WindowEventMap>(
  page: Page,
  type: Type | (string & {}),
  listener: (event: WindowEventMap[Type]) => unknown,
  options?: AddEventListenerOptions,
): void {
  const target: EventTarget = page.isWhole ? window : page.root;
  target.addEventListener(type, listener as EventListener, { ...options, signal: page.signal });
}

/** Returns the observer, which is disconnected when the game is destroyed. */
export function owned<Observer extends { disconnect: () => void }>(page: Page, observer: Observer): Observer {
  onDestroy(page, () => observer.disconnect());
  return observer;
}

/** Returns a function that gives each page its own value, which is created when it is first asked for. */
export function perPage<Value>(create: (page: Page) => Value): (page: Page) => Value {
  const values = new WeakMap<Page, Value>();
  return (page) => (values.has(page) ? values : values.set(page, create(page))).get(page)!;
}

export function addStyle(page: Page, css: string): void {
  const { root } = page;
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (root.adoptedStyleSheets.includes(sheet)) return;
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  onDestroy(
    page,
    () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet)),
  );
}

export function elementById({ root }: Page, id: string): HTMLElement {
  const element = root.getElementById(id);
  if (element === null) throw new Error(`The page has no #${id}.`);
  return element;
}
