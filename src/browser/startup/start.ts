// The page's startup sequence: downloads the game and shows it.

import type { Content } from '../../content/content.ts';
import { titleImageOf } from '../../content/images.ts';
import type { Manifest, TitleManifest } from '../../content/manifest.ts';
import { formatDiagnostic, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { gameId } from '../../saves/record-format.ts';
import { decodeImage } from '../../view/decode.ts';
import { keepInView } from '../fitting/keep-in-view.ts';
import { failureText, setFailureLanguage } from '../failure-text.ts';
import { DownloadError, fetchManifest, parseManifest } from '../loading/download.ts';
import { fetchGame } from '../loading/fetch-game.ts';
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
import { saveDatabaseOf } from '../storage/save-database.ts';
import { createDeferredAssets, markLoaded, type DeferredAssets } from './deferred-assets.ts';
import { loadWindowStyle } from './deferred-look.ts';
import { fetchRichText } from './deferred-rich-text.ts';
import { fetchWindows } from './deferred-windows.ts';
import { addLatinFont, addWholeFont, preloadGlyphs } from './font.ts';
import type { Graphics } from './graphics.ts';
import { followChanges } from './live-reload.ts';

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

function showWarnings({ diagnostics = [] }: Manifest): void {
  for (const diagnostic of diagnostics) console.warn(formatDiagnostic(diagnostic));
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
  return () => {
    page.reload();
    return Promise.resolve(undefined);
  };
}

/** Downloads the engine's parts that a title screen with a picture does not need: the view, the windows and the rest of the font. */
async function fetchGraphics(page: Page): Promise<LoadGraphics> {
  const [{ loadGraphics }] = await Promise.all([
    import('./graphics.ts'),
    fetchWindows(),
    fetchRichText(),
    addWholeFont(page),
  ]);
  return (content, errors) => loadGraphics(page, content, errors);
}

/** Downloads all that the title screen has not needed, and keeps `assets.progress` current. */
async function fetchRest(
  page: Page,
  manifest: Manifest,
  assets: DeferredAssets,
): Promise<[LoadGraphics, Awaited<ReturnType<typeof fetchGame>>]> {
  const progress = { script: 0, files: 0 };
  const reportProgress = (update: Partial<typeof progress>): void => {
    const { script, files } = Object.assign(progress, update);
    assets.progress = SCRIPT_FRACTION * script + (1 - SCRIPT_FRACTION) * files;
  };
  return Promise.all([
    fetchGraphics(page).finally(() => reportProgress({ script: 1 })),
    fetchGame(page, manifest, (files) => reportProgress({ files })),
  ]);
}

/** Returns a function that opens the game and shows it. It is called again after each edit. */
function createFullLoader(page: Page, onPlay: OnPlay): (manifest: Manifest) => Promise<void> {
  let swapContent: SwapContent | undefined;
  return async (manifest) => {
    const [{ game, errors: found = [] }, finishLoading] = await Promise.all([
      manifest.index.length > 0
        ? fetchGame(page, manifest, (fraction) => showFilesProgress(page, fraction))
        : { game: undefined, errors: manifest.diagnostics },
      fetchGraphics(page),
    ]);
    const errors = [...found];
    if (game) await loadWindowStyle(page, game.content, errors);
    if (game && !swapContent) await saveDatabaseOf(page).load(game.content);
    const graphics = game && (await finishLoading(game.content, errors));
    page.signal.throwIfAborted();
    showProgress(page, 1);
    if (swapContent) showProblems(page, errors);
    else if (!graphics) showUnplayable(page, errors, game?.content);
    if (!game || !graphics) return;
    showWarnings(manifest);
    if (swapContent) {
      const problem = await swapContent(game, graphics);
      if (problem) showProblems(page, [problem]);
    } else if (isOverview(page)) swapContent = showOverview(page, game.content, graphics);
    else swapContent = playInPage(page, game, graphics, createDeferredAssets('loaded'), manifest, onPlay);
  };
}

/** Shows the title screen with the stand-in that `title` lists, and swaps in the real game once that has arrived. */
async function showTitleFirst(
  page: Page,
  manifest: Manifest,
  title: TitleManifest,
  onPlay: OnPlay,
): Promise<void> {
  const { game: titleGame, errors: problems } = await fetchGame(page, title, (fraction) =>
    showFilesProgress(page, fraction),
  );
  if (!titleGame) return showUnplayable(page, problems);
  const standIn = titleGame.content;
  const errors: Diagnostic[] = [];
  const picture = await decodeImage(titleImageOf(standIn)!, errors);
  await Promise.all([loadWindowStyle(page, standIn, errors), saveDatabaseOf(page).load(standIn)]);
  page.signal.throwIfAborted();
  if (!picture || errors.length > 0) return showUnplayable(page, errors, standIn);
  const assets = createDeferredAssets('loading');
  const swapContent = playInPage(page, titleGame, { pictures: () => picture }, assets, manifest, onPlay);

  await waitForPaint(page);
  const [loadGraphics, rest] =
    (await fetchRest(page, manifest, assets).catch((thrown: unknown) =>
      page.signal.aborted ? undefined : console.error(thrown),
    )) ?? [];
  const graphics = rest?.game && (await loadGraphics!(rest.game.content, errors));
  page.signal.throwIfAborted();
  if (rest?.game && graphics) {
    showWarnings(manifest);
    await swapContent(rest.game, graphics);
    markLoaded(assets);
  } else {
    assets.state = 'failed';
    if (rest) showUnplayable(page, [...rest.errors, ...errors]);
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
  if (manifest.title && !isOverview(page)) return showTitleFirst(page, manifest, manifest.title, onPlay);
  const show = createFullLoader(page, onPlay);
  await show(manifest);
  followChanges(page, manifestText, (edited) =>
    show(edited).catch((thrown: unknown) => {
      // The file has most likely been saved again, and another manifest follows.
      if (thrown instanceof DownloadError)
        showProblem(page, 'problems', {
          heading: failureText(page, 'changeUnplayable'),
          lines: [thrown.message],
        });
      else showCrash(page, thrown);
    }),
  );
}
