import type { WebGLRenderer } from 'pixi.js';
import type { Content } from '../content/load-game.ts';
import type { Manifest } from '../content/manifest.ts';
import { formatDiagnostic, type Diagnostic } from '../tiled/diagnostic.ts';
import { drawOverview } from '../view/overview.ts';
import { loadPictures, type Pictures } from '../view/pictures.ts';
import { createRenderer, NoWebGL } from '../view/pixi-traps.ts';
import { fetchGame, fetchManifest, parseManifest } from './fetch-game.ts';
import { addFont, fetchLetters } from './font.ts';
import { followChanges } from './live.ts';
import { element, keep, LOADED, showCrash, showFailure, showPicture, showProgress } from './page.ts';
import { play, type Swap } from './play.ts';

const MOST_PROBLEMS = 20;

function showProblems(diagnostics: readonly Diagnostic[]): void {
  const lines = diagnostics.filter(({ severity }) => severity === 'error').map(formatDiagnostic);
  keep('problems', lines.join('\n'), () => [
    element('strong', 'That change cannot be played yet. This is the game as it was before.'),
    ...lines.slice(0, MOST_PROBLEMS).map((line) => element('p', line)),
  ]);
}

function showOverview(renderer: WebGLRenderer, { stages, data, opening }: Content, pictures: Pictures): Swap {
  const { survey } = stages.get(opening?.milestone.map ?? data.start)!;
  const { canvas, scale } = drawOverview(renderer, survey, pictures);
  if (scale < 1)
    console.warn(`The map is too large for one canvas, so the overview is at 1/${1 / scale} of its size.`);
  showPicture(canvas, 'overview');
  return () => location.reload();
}

async function begin(manifest: Manifest, content: Content, pictures: Pictures): Promise<Swap | undefined> {
  const renderer = await createRenderer().catch((thrown: unknown) => {
    if (!(thrown instanceof NoWebGL)) throw thrown;
  });
  if (!renderer) {
    showFailure('This game needs WebGL 2', [
      'This browser has no WebGL 2, or has it turned off. Turn on graphics acceleration in its settings, or try another browser.',
    ]);
    return undefined;
  }
  document.title = content.catalogue.settings.title;
  return new URLSearchParams(location.search).has('overview')
    ? showOverview(renderer, content, pictures)
    : play(renderer, content, pictures, manifest);
}

export async function start(): Promise<void> {
  let swap: Swap | undefined;
  const show = async (manifest: Manifest): Promise<void> => {
    const { content, diagnostics } = await fetchGame(manifest, (share) =>
      showProgress(LOADED.engine + share * (LOADED.files - LOADED.engine)),
    );
    const faults = content ? [] : [...diagnostics];
    const pictures = content && (await loadPictures(content, faults));
    showProgress(1);
    if (swap) showProblems(faults);
    else if (faults.length > 0) showFailure('This game cannot be played yet', faults.map(formatDiagnostic));
    if (!content || !pictures || faults.length > 0) return;
    if (manifest.debug) for (const diagnostic of diagnostics) console.warn(formatDiagnostic(diagnostic));
    if (swap) swap(content, pictures);
    else swap = await begin(manifest, content, pictures);
  };
  showProgress(LOADED.engine);
  addFont();
  void fetchLetters('A');
  const first = await fetchManifest();
  await show(parseManifest(first));
  followChanges(first, (manifest) => show(manifest).catch(showCrash));
}
