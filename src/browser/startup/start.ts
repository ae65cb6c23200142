// The page's startup sequence: downloads the game and shows it.

import type { Content } from '../../content/content.ts';
import { titleImageOf } from '../../content/images.ts';
import type { LoadResult } from '../../content/load-game.ts';
import type { Manifest } from '../../content/manifest.ts';
import { formatDiagnostic, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldDiagnostics } from '../../diagnostics/folding.ts';
import { gameId } from '../../saves/record-format.ts';
import { decodeImage } from '../../view/decode.ts';
import { keepInView } from '../fitting/keep-in-view.ts';
import { failureText, setFailureLanguage } from '../failure-text.ts';
import type { Page } from '../page/page.ts';
import {
  LOAD_PROGRESS,
  showCanvas,
  showCrash,
  showFailure,
  showProgress,
  waitForPaint,
} from '../page/stages.ts';
import { playInPage, type SwapContent } from '../play.ts';
import { hideProblem, showProblem } from '../problem-bar.ts';
import type { RunningGame } from '../running-game.ts';
import { tabOf } from '../storage/page-tab.ts';
import { createPreferences } from '../storage/preferences.ts';
import { createDeferredAssets, markLoaded } from './deferred-assets.ts';
import { loadWindowStyle } from './deferred-look.ts';
import { fetchRichText } from './deferred-rich-text.ts';
import { fetchWindows } from './deferred-windows.ts';
import { fetchDeferredImages, fetchGame, fetchManifest, parseManifest } from './fetch-game.ts';
import { addLatinFont, addWholeFont, preloadGlyphs } from './font.ts';
import type { Graphics } from './graphics.ts';
import { followChanges } from './live-reload.ts';
import { withoutUndrawableImages } from './undrawable-images.ts';

const MAX_PROBLEMS = 20;
/**
 * Importing the graphics module reports no progress, so it counts as this fraction of the deferred download
 * once it finishes.
 */
const SCRIPT_FRACTION = 0.2;

type OnPlay = (game: RunningGame) => void;
type LoadGraphics = (content: Content, errors: Diagnostic[]) => Promise<Graphics | undefined>;

function showProblems(page: Page, diagnostics: readonly Diagnostic[]): void {
  const lines = diagnostics.filter(({ severity }) => severity === 'error').map(formatDiagnostic);
  if (lines.length === 0) hideProblem(page, 'problems');
  else
    showProblem(page, 'problems', {
      heading: failureText(page, 'changeUnplayable'),
      lines: lines.slice(0, MAX_PROBLEMS),
    });
}

/** Shows why the game cannot start. If the game has no errors, the cause is that the browser lacks WebGL 2. */
function showUnplayable(page: Page, diagnostics: readonly Diagnostic[], content?: Content): void {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const chosen = content && createPreferences(gameId(content), [], tabOf(page)).current().language;
  if (chosen) setFailureLanguage(page, chosen);
  if (errors.length > 0)
    return showFailure(page, failureText(page, 'unplayable'), errors.map(formatDiagnostic));
  showFailure(page, failureText(page, 'needsWebGl'), [failureText(page, 'turnOnWebGl')]);
}

function showWarnings({ debug }: Manifest, diagnostics: readonly Diagnostic[]): void {
  if (debug)
    for (const diagnostic of foldDiagnostics(diagnostics)) console.warn(formatDiagnostic(diagnostic));
}

function showFilesProgress(page: Page, fraction: number): void {
  showProgress(page, LOAD_PROGRESS.engine + fraction * (LOAD_PROGRESS.files - LOAD_PROGRESS.engine));
}

function isOverview(page: Page): boolean {
  return page.urlOptions.has('overview');
}

function showOverview(page: Page, { catalogue }: Content, { drawOverview }: Graphics): SwapContent {
  const { canvas, scale } = drawOverview();
  if (scale < 1)
    console.warn(`The map is too large for one canvas, so the overview is at 1/${1 / scale} of its size.`);
  document.title = catalogue.settings.title;
  showCanvas(page, canvas, 'overview');
  return (): undefined => {
    page.reload();
  };
}

/** Downloads what a title screen with a picture does not need: the code of the view and the windows, any deferred images, and the rest of the font. */
async function fetchGraphics(
  page: Page,
  manifest: Manifest,
  onProgress: (fraction: number) => void,
): Promise<LoadGraphics> {
  const progress = { script: 0, images: 0 };
  const reportProgress = (update: Partial<typeof progress>): void => {
    const { script, images } = Object.assign(progress, update);
    onProgress(SCRIPT_FRACTION * script + (1 - SCRIPT_FRACTION) * images);
  };
  const [{ loadGraphics }, deferredBytes] = await Promise.all([
    import('./graphics.ts').finally(() => reportProgress({ script: 1 })),
    fetchDeferredImages(page, manifest, (images) => reportProgress({ images })),
    fetchWindows(),
    fetchRichText(),
    addWholeFont(page),
  ]);
  return (content, errors) => loadGraphics(page, content, deferredBytes, errors);
}

/** Loads the game again without any image that cannot be decoded, so that only the maps that use it are lost. */
async function fetchDrawableGame(page: Page, manifest: Manifest): Promise<LoadResult> {
  const loaded = await fetchGame(page, manifest, (fraction) => showFilesProgress(page, fraction));
  const reduced = loaded.content && (await withoutUndrawableImages(manifest, loaded.content));
  if (!reduced) return loaded;
  const retried = await fetchGame(page, reduced, (fraction) => showFilesProgress(page, fraction));
  return retried.content ? retried : loaded;
}

/** Returns a function that downloads everything before showing the game. It is called again after each edit. */
function createFullLoader(page: Page, onPlay: OnPlay): (manifest: Manifest) => Promise<void> {
  let swapContent: SwapContent | undefined;
  return async (manifest) => {
    const [{ content, diagnostics }, finishLoading] = await Promise.all([
      fetchDrawableGame(page, manifest),
      fetchGraphics(page, manifest, () => undefined),
    ]);
    const errors = content ? [] : [...diagnostics];
    if (content) await loadWindowStyle(page, content, errors);
    const graphics = content && (await finishLoading(content, errors));
    page.signal.throwIfAborted();
    showProgress(page, 1);
    if (swapContent) showProblems(page, errors);
    else if (!graphics) showUnplayable(page, errors, content);
    if (!content || !graphics) return;
    showWarnings(manifest, diagnostics);
    if (swapContent) {
      const problem = swapContent(content, graphics);
      if (problem) showProblems(page, [problem]);
    } else if (isOverview(page)) swapContent = showOverview(page, content, graphics);
    else swapContent = playInPage(page, content, graphics, createDeferredAssets('loaded'), manifest, onPlay);
  };
}

/** Shows the title screen as soon as possible, and downloads the rest behind it. */
async function showTitleFirst(page: Page, manifest: Manifest, onPlay: OnPlay): Promise<void> {
  const { content, diagnostics } = await fetchGame(page, manifest, (fraction) =>
    showFilesProgress(page, fraction),
  );
  if (!content) return showUnplayable(page, diagnostics);
  const errors: Diagnostic[] = [];
  const picture = await decodeImage(titleImageOf(content)!, errors);
  await loadWindowStyle(page, content, errors);
  page.signal.throwIfAborted();
  if (!picture || errors.length > 0) return showUnplayable(page, errors, content);
  showWarnings(manifest, diagnostics);
  const assets = createDeferredAssets('loading');
  const swapContent = playInPage(page, content, { pictures: () => picture }, assets, manifest, onPlay);

  await waitForPaint(page);
  const finishLoading = await fetchGraphics(page, manifest, (fraction) => (assets.progress = fraction)).catch(
    (thrown: unknown) => (page.signal.aborted ? undefined : console.error(thrown)),
  );
  const graphics = finishLoading && (await finishLoading(content, errors));
  page.signal.throwIfAborted();
  if (graphics) {
    swapContent(content, graphics);
    markLoaded(assets);
  } else {
    assets.state = 'failed';
    if (finishLoading) showUnplayable(page, errors);
  }
}

/** Calls `onPlay` once the game is on the screen. It rejects if the game is destroyed while it loads. */
export async function start(page: Page, onPlay: OnPlay): Promise<void> {
  page.signal.throwIfAborted();
  keepInView(page);
  showProgress(page, LOAD_PROGRESS.engine);
  addLatinFont(page);
  // Any Latin letter starts the download of the font's Latin subset.
  void preloadGlyphs(page, 'A');
  const manifestText = await fetchManifest(page);
  const manifest = parseManifest(manifestText);
  if (manifest.titleFirst && !isOverview(page)) return showTitleFirst(page, manifest, onPlay);
  const show = createFullLoader(page, onPlay);
  await show(manifest);
  followChanges(page, manifestText, (edited) =>
    show(edited).catch((thrown: unknown) => showCrash(page, thrown)),
  );
}
