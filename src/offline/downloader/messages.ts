// What the downloader tells its page. The page sends it the game's folder, and answers each `removeUnused`.

export type Outcome = 'stored' | 'unchanged' | 'noRoom';

export type DownloaderMessage =
  | { readonly type: 'removeUnused' }
  | { readonly type: 'done'; readonly outcome: Outcome }
  | { readonly type: 'failed'; readonly reason: string; readonly isWrongFile: boolean };
