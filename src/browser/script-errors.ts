import { formatDiagnostic } from '../diagnostics/diagnostic.ts';
import { element, renderPart } from './page.ts';
import type { Session } from './session.ts';

const MAX_ERRORS = 5;

/** Shows script errors on the page and script logs in the console. Returns a function that clears the errors. */
export function showScriptErrors(session: Session): () => void {
  const errors = new Set<string>();
  const show = (): void =>
    renderPart('errors', errors.size === 0 ? '' : String(errors.size), () => [
      element('strong', 'A script has stopped. The game goes on without it.'),
      ...[...errors].map((line) => element('p', line)),
    ]);
  session.tickListeners.push((cues) => {
    for (const cue of cues) {
      if (cue.type === 'log') console.log(cue.text);
      if (cue.type !== 'error' || errors.size >= MAX_ERRORS) continue;
      errors.add(formatDiagnostic({ ...cue, severity: 'error' }));
      show();
    }
  });
  return () => {
    errors.clear();
    show();
  };
}
