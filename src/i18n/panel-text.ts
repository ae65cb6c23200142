// What screen readers call the parts of a game's panels.

export const PANEL_TEXT = {
  gaugeName: { en: 'Gauge', ja: 'ゲージ' },
  minimapName: { en: 'Minimap', ja: 'ミニマップ' },
};
