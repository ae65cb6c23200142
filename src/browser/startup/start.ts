// The order in which the page fetches a game, and shows it.

import type { Content } from '../../content/content.ts';
import { titleImageOf } from '../../content/images.ts';
import type { Manifest } from '../../content/manifest.ts';
import { formatDiagnostic, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { decodeImage } from '../../view/decode.ts';
import {
  element,
  keep,
  LOADED,
  painted,
  showCrash,
  showFailure,
  showPicture,
  showProgress,
} from '../page.ts';
import { play, type Swap } from '../play.ts';
import { arrive, createDeferredAssets } from './deferred-assets.ts';
import { fetchGame, fetchLater, fetchManifest, parseManifest } from './fetch-game.ts';
import { addFont, fetchLetters } from './font.ts';
import type { Graphics } from './graphics.ts';
import { followChanges } from './live-reload.ts';

const MAX_PROBLEMS = 20;
/** A script tells nothing of its progress, so it counts for this share of the rest when it has come. */
const SCRIPT_SHARE = 0.2;

type Rest = (content: Content, faults: Diagnostic[]) => Promise<Graphics | undefined>;

function showProblems(diagnostics: readonly Diagnostic[]): void {
  const lines = diagnostics.filter(({ severity }) => severity === 'error').map(formatDiagnostic);
  keep('problems', lines.join('\n'), () => [
    element('strong', 'That change cannot be played yet. This is the game as it was before.'),
    ...lines.slice(0, MAX_PROBLEMS).map((line) => element('p', line)),
  ]);
}

/** With no fault of the game's, it is the browser's. */
function showUnplayable(faults: readonly Diagnostic[]): void {
  if (faults.length > 0) return showFailure('This game cannot be played yet', faults.map(formatDiagnostic));
  showFailure('This game needs WebGL 2', [
    'This browser has no WebGL 2, or has it turned off. Turn on graphics acceleration in its settings, or try another browser.',
  ]);
}

function showWarnings({ debug }: Manifest, diagnostics: readonly Diagnostic[]): void {
  if (debug) for (const diagnostic of diagnostics) console.warn(formatDiagnostic(diagnostic));
}

function showFilesProgress(share: number): void {
  showProgress(LOADED.engine + share * (LOADED.files - LOADED.engine));
}

function isOverview(): boolean {
  return new URLSearchParams(location.search).has('overview');
}

function showOverview({ catalogue }: Content, { drawOverview }: Graphics): Swap {
  const { canvas, scale } = drawOverview();
  if (scale < 1)
    console.warn(`The map is too large for one canvas, so the overview is at 1/${1 / scale} of its size.`);
  document.title = catalogue.settings.title;
  showPicture(canvas, 'overview');
  return () => location.reload();
}

/** Fetches what a title with a picture does without: the view, and any images that were left for later. */
async function fetchRest(manifest: Manifest, onProgress: (share: number) => void): Promise<Rest> {
  const come = { script: 0, images: 0 };
  const tell = (news: Partial<typeof come>): void => {
    const { script, images } = Object.assign(come, news);
    onProgress(SCRIPT_SHARE * script + (1 - SCRIPT_SHARE) * images);
  };
  const [{ loadGraphics }, later] = await Promise.all([
    import('./graphics.ts').finally(() => tell({ script: 1 })),
    fetchLater(manifest, (images) => tell({ images })),
  ]);
  return (content, faults) => loadGraphics(content, later, faults);
}

/** Shows nothing until all has come. The result does the same for each edit. */
function showingWhole(): (manifest: Manifest) => Promise<void> {
  let swap: Swap | undefined;
  return async (manifest) => {
    const [{ content, diagnostics }, rest] = await Promise.all([
      fetchGame(manifest, showFilesProgress),
      fetchRest(manifest, () => undefined),
    ]);
    const faults = content ? [] : [...diagnostics];
    const graphics = content && (await rest(content, faults));
    showProgress(1);
    if (swap) showProblems(faults);
    else if (!graphics) showUnplayable(faults);
    if (!content || !graphics) return;
    showWarnings(manifest, diagnostics);
    if (swap) swap(content, graphics);
    else if (isOverview()) swap = showOverview(content, graphics);
    else swap = play(content, graphics, createDeferredAssets('come'), manifest);
  };
}

async function showTitleFirst(manifest: Manifest): Promise<void> {
  const { content, diagnostics } = await fetchGame(manifest, showFilesProgress);
  if (!content) return showUnplayable(diagnostics);
  const faults: Diagnostic[] = [];
  const picture = await decodeImage(titleImageOf(content)!, faults);
  if (!picture) return showUnplayable(faults);
  showWarnings(manifest, diagnostics);
  const arrival = createDeferredAssets('coming');
  const swap = play(content, { pictures: () => picture }, arrival, manifest);

  await painted();
  const rest = await fetchRest(manifest, (share) => (arrival.share = share)).catch(console.error);
  const graphics = rest && (await rest(content, faults));
  if (graphics) {
    swap(content, graphics);
    arrive(arrival);
  } else {
    arrival.state = 'failed';
    if (rest) showUnplayable(faults);
  }
}

export async function start(): Promise<void> {
  showProgress(LOADED.engine);
  addFont();
  void fetchLetters('A');
  const first = await fetchManifest();
  const manifest = parseManifest(first);
  if (manifest.titleFirst && !isOverview()) return showTitleFirst(manifest);
  const show = showingWhole();
  await show(manifest);
  followChanges(first, (edited) => show(edited).catch(showCrash));
}
