// Passing messages: toasts for everyone, and announcements for screen readers alone.

import { redraw } from '../core/draw.js';
import { html, keyed, nothing } from '../vendor/lit.js';

/** @import {View} from '../core/types.js' */

/** @type {{text: string} | null} */
let shown = null;
/** @type {{text: string} | null} */
let spoken = null;

/** @param {string} text It stays long enough to be read. */
export function toast(text) {
  const message = { text };
  shown = message;
  redraw();
  setTimeout(
    () => {
      if (shown === message) shown = null;
      redraw();
    },
    2500 + 60 * text.length,
  );
}

/** @param {string} text */
export function announce(text) {
  spoken = { text };
  redraw();
}

/** @returns {View} */
export const toastView = () =>
  html`<div class="toast" role="status">${keyed(shown, shown ? html`<p>${shown.text}</p>` : nothing)}</div>
    <div class="unseen" role="status">${keyed(spoken, html`<p>${spoken?.text}</p>`)}</div>`;
