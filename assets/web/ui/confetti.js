import { html } from '../vendor/lit.js';

/** @import {View} from '../core/types.js' */

const PIECES = Array.from({ length: 36 }, () => {
  const [across, up, turn] = [Math.random() - 0.5, Math.random(), Math.random() - 0.5];
  return `--across: ${across}; --up: ${up}; --turn: ${turn}`;
});

/** @returns {View} A burst of little tiles, once, when it is first drawn. */
export const confetti = () =>
  html`<div class="confetti">${PIECES.map((piece) => html`<i .style=${piece}></i>`)}</div>`;
