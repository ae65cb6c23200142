import type { Value } from '../../script/values.ts';
import type { Story } from '../story.ts';
import { allPictures } from './picture-list.ts';

/** Returns the texts of the pictures that can be seen, from the back to the front, and then the floating texts. */
export function pictureTexts({ state }: Story): Value[] {
  const visible = allPictures(state).filter(({ opacity, scale }) => opacity > 0 && scale !== 0);
  return [...visible, ...state.scenery.floatingTexts].flatMap(({ drawing }) =>
    drawing?.kind === 'text' ? [drawing.text] : [],
  );
}
