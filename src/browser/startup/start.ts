// The page's startup sequence: downloads the game and shows it.

import type { Content } from '../../content/content.ts';
import { titleImageOf } from '../../content/images.ts';
import type { LoadResult } from '../../content/load-game.ts';
import type { Manifest } from '../../content/manifest.ts';
import { formatDiagnostic, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldDiagnostics } from '../../diagnostics/folding.ts';
import { gameId } from '../../saves/record-format.ts';
import { decodeImage } from '../../view/decode.ts';
import { failureText, setFailureLanguage } from '../failure-text.ts';
import { LOAD_PROGRESS, showCanvas, showCrash, showFailure, showProgress, waitForPaint } from '../page.ts';
import { playInPage, type SwapContent } from '../play.ts';
import { hideProblem, showProblem } from '../problem-bar.ts';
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

type LoadGraphics = (content: Content, errors: Diagnostic[]) => Promise<Graphics | undefined>;

function showProblems(diagnostics: readonly Diagnostic[]): void {
  const lines = diagnostics.filter(({ severity }) => severity === 'error').map(formatDiagnostic);
  if (lines.length === 0) hideProblem('problems');
  else
    showProblem('problems', {
      heading: failureText('changeUnplayable'),
      lines: lines.slice(0, MAX_PROBLEMS),
    });
}

/** Shows why the game cannot start. If the game has no errors, the cause is that the browser lacks WebGL 2. */
function showUnplayable(diagnostics: readonly Diagnostic[], content?: Content): void {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const chosen = content && createPreferences(gameId(content)).current().language;
  if (chosen) setFailureLanguage(chosen);
  if (errors.length > 0) return showFailure(failureText('unplayable'), errors.map(formatDiagnostic));
  showFailure(failureText('needsWebGl'), [failureText('turnOnWebGl')]);
}

function showWarnings({ debug }: Manifest, diagnostics: readonly Diagnostic[]): void {
  if (debug)
    for (const diagnostic of foldDiagnostics(diagnostics)) console.warn(formatDiagnostic(diagnostic));
}

function showFilesProgress(fraction: number): void {
  showProgress(LOAD_PROGRESS.engine + fraction * (LOAD_PROGRESS.files - LOAD_PROGRESS.engine));
}

function isOverview(): boolean {
  return new URLSearchParams(location.search).has('overview');
}

function showOverview({ catalogue }: Content, { drawOverview }: Graphics): SwapContent {
  const { canvas, scale } = drawOverview();
  if (scale < 1)
    console.warn(`The map is too large for one canvas, so the overview is at 1/${1 / scale} of its size.`);
  document.title = catalogue.settings.title;
  showCanvas(canvas, 'overview');
  return (): undefined => {
    location.reload();
  };
}

/** Downloads what a title screen with a picture does not need: the code of the view and the windows, any deferred images, and the rest of the font. */
async function fetchGraphics(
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
    fetchDeferredImages(manifest, (images) => reportProgress({ images })),
    fetchWindows(),
    fetchRichText(),
    addWholeFont(),
  ]);
  return (content, errors) => loadGraphics(content, deferredBytes, errors);
}

/** Loads the game again without any image that cannot be decoded, so that only the maps that use it are lost. */
async function fetchDrawableGame(manifest: Manifest): Promise<LoadResult> {
  const loaded = await fetchGame(manifest, showFilesProgress);
  const reduced = loaded.content && (await withoutUndrawableImages(manifest, loaded.content));
  if (!reduced) return loaded;
  const retried = await fetchGame(reduced, showFilesProgress);
  return retried.content ? retried : loaded;
}

/** Returns a function that downloads everything before showing the game. It is called again after each edit. */
function createFullLoader(): (manifest: Manifest) => Promise<void> {
  let swapContent: SwapContent | undefined;
  return async (manifest) => {
    const [{ content, diagnostics }, finishLoading] = await Promise.all([
      fetchDrawableGame(manifest),
      fetchGraphics(manifest, () => undefined),
    ]);
    const errors = content ? [] : [...diagnostics];
    if (content) await loadWindowStyle(content, errors);
    const graphics = content && (await finishLoading(content, errors));
    showProgress(1);
    if (swapContent) showProblems(errors);
    else if (!graphics) showUnplayable(errors, content);
    if (!content || !graphics) return;
    showWarnings(manifest, diagnostics);
    if (swapContent) {
      const problem = swapContent(content, graphics);
      if (problem) showProblems([problem]);
    } else if (isOverview()) swapContent = showOverview(content, graphics);
    else swapContent = playInPage(content, graphics, createDeferredAssets('loaded'), manifest);
  };
}

/** Shows the title screen as soon as possible, and downloads the rest behind it. */
async function showTitleFirst(manifest: Manifest): Promise<void> {
  const { content, diagnostics } = await fetchGame(manifest, showFilesProgress);
  if (!content) return showUnplayable(diagnostics);
  const errors: Diagnostic[] = [];
  const picture = await decodeImage(titleImageOf(content)!, errors);
  await loadWindowStyle(content, errors);
  if (!picture || errors.length > 0) return showUnplayable(errors, content);
  showWarnings(manifest, diagnostics);
  const assets = createDeferredAssets('loading');
  const swapContent = playInPage(content, { pictures: () => picture }, assets, manifest);

  await waitForPaint();
  const finishLoading = await fetchGraphics(manifest, (fraction) => (assets.progress = fraction)).catch(
    console.error,
  );
  const graphics = finishLoading && (await finishLoading(content, errors));
  if (graphics) {
    swapContent(content, graphics);
    markLoaded(assets);
  } else {
    assets.state = 'failed';
    if (finishLoading) showUnplayable(errors);
  }
}

export async function start(): Promise<void> {
  showProgress(LOAD_PROGRESS.engine);
  addLatinFont();
  // Any Latin letter starts the download of the font's Latin subset.
  void preloadGlyphs('A');
  const manifestText = await fetchManifest();
  const manifest = parseManifest(manifestText);
  if (manifest.titleFirst && !isOverview()) return showTitleFirst(manifest);
  const show = createFullLoader();
  await show(manifest);
  followChanges(manifestText, (edited) => show(edited).catch(showCrash));
}
