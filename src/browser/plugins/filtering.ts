// Applies filters to the picture of the map. A tilemap is drawn in the wrong place under a filter, so the picture is
// drawn into a texture first, and the filters go on that.

import { Container, RenderTexture, Sprite, type Filter, type WebGLRenderer } from 'pixi.js';

export interface Filtering {
  /** Renders the stage. With no filters, that costs nothing extra. */
  readonly render: (stage: Container, filters: readonly Filter[]) => void;
  readonly destroy: () => void;
}

export function createFiltering(renderer: WebGLRenderer, picture: Container): Filtering {
  const offscreen = new Container();
  const texture = RenderTexture.create({ width: 1, height: 1, scaleMode: 'nearest', dynamic: true });
  const sprite = new Sprite(texture);
  const swap = (shown: Container, hidden: Container): void => {
    const stage = hidden.parent!;
    stage.addChildAt(shown, stage.getChildIndex(hidden));
    hidden.removeFromParent();
  };
  const showPicture = (): void => {
    if (sprite.parent) swap(picture, sprite);
  };
  return {
    render(stage, filters) {
      if (filters.length === 0) showPicture();
      else {
        if (!sprite.parent) swap(sprite, picture);
        if (picture.parent !== offscreen) offscreen.addChild(picture);
        texture.resize(renderer.width, renderer.height);
        sprite.filters = [...filters];
        renderer.render({ container: offscreen, target: texture, clearColor: renderer.background.colorRgba });
      }
      renderer.render(stage);
    },
    destroy() {
      showPicture();
      sprite.destroy();
      offscreen.destroy();
      texture.destroy(true);
    },
  };
}
