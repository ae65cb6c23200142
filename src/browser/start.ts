import { formatDiagnostic, type Diagnostic } from '../tiled/diagnostic.ts';
import { drawOverview } from '../view/overview.ts';
import { loadPictures } from '../view/pictures.ts';
import { createRenderer, NoWebGL } from '../view/pixi-traps.ts';
import { fetchGame } from './fetch-game.ts';
import { showFailure, showPicture } from './page.ts';
import { play } from './play.ts';

function refuse(diagnostics: readonly Diagnostic[]): void {
  showFailure('This game cannot be played yet', diagnostics.map(formatDiagnostic));
}

export async function start(): Promise<void> {
  const { content, diagnostics, ...options } = await fetchGame();
  if (content === undefined) return refuse(diagnostics);
  for (const diagnostic of diagnostics) console.warn(formatDiagnostic(diagnostic));
  document.title = content.catalogue.settings.title;

  const unreadable: Diagnostic[] = [];
  const pictures = await loadPictures(content, unreadable);
  if (unreadable.length > 0) return refuse(unreadable);

  const renderer = await createRenderer().catch((thrown: unknown) => {
    if (!(thrown instanceof NoWebGL)) throw thrown;
  });
  if (!renderer) {
    return showFailure('This game needs WebGL 2', [
      'This browser has no WebGL 2, or has it turned off. Turn on graphics acceleration in its settings, or try another browser.',
    ]);
  }
  if (!new URLSearchParams(location.search).has('overview'))
    return play(renderer, content, pictures, options);
  const { canvas, scale } = drawOverview(renderer, content.stages.get(content.data.start)!.survey, pictures);
  if (scale < 1)
    console.warn(`The map is too large for one canvas, so the overview is at 1/${1 / scale} of its size.`);
  showPicture(canvas, 'overview');
}
