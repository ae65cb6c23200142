// The parts of a service worker's global scope that the game's uses. TypeScript's own types for them cannot be in one
// program with the DOM's.

export interface Client {
  readonly id: string;
  readonly url: string;
}

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  readonly request: Request;
  readonly clientId: string;
  /** The ID of the page that a navigation opens. */
  readonly resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

interface WorkerEvents {
  readonly install: ExtendableEvent;
  readonly fetch: FetchEvent;
  readonly message: ExtendableEvent & {
    readonly data: unknown;
    readonly source: Client;
    readonly ports: readonly MessagePort[];
  };
}

interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    get(id: string): Promise<Client | undefined>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
}

export const worker = globalThis as unknown as WorkerScope;
