// The real keyboard. Text goes through an unseen field, since only a field gets dead keys and paste.

import { t } from '../core/text.js';
import { hasDialog } from '../ui/dialog.js';
import { html } from '../vendor/lit.js';

/** @import {End, View} from '../core/types.js' */
/** @import {Climb} from './climb.js' */

/** @type {Climb | null} The climb that the field belongs to. */
let current = null;

/** @param {Climb} climb @returns {View} */
export function entryField(climb) {
  current = climb;
  /** @param {InputEvent} event */
  const input = (event) => {
    if (event.isComposing) return;
    event.preventDefault();
    if (event.inputType.startsWith('delete')) climb.erase();
    else climb.type(event.data ?? '');
  };
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    event.preventDefault();
    climb.type(event.clipboardData?.getData('text') ?? '');
  };
  /** @param {CompositionEvent & {target: HTMLInputElement}} event */
  const composed = (event) => {
    climb.type(event.data);
    event.target.value = climb.draft.word;
  };
  return html`<input id="entry" class="unseen" inputmode="none" autocomplete="off" spellcheck="false"
    aria-label=${t('entry-label', { word: climb.tip() })} aria-describedby="message"
    aria-invalid=${climb.draft.isRefused} .value=${climb.draft.word}
    @beforeinput=${input} @paste=${paste} @compositionend=${composed} />`;
}

/** @param {Climb} climb @param {number} step Along the tiles. */
function moveAcross(climb, step) {
  const { slot, length } = climb.draft;
  climb.select(((slot ?? (step > 0 ? -1 : 0)) + step + length) % length);
}

/** @param {Climb} climb @param {number} step Along the words, from the start to the goal. */
function moveDown(climb, step) {
  const stops = (/** @type {End} */ end) => climb.half(end).map((word) => ({ end, word }));
  const all = [...stops('start'), ...stops('goal').reverse()];
  const next = all[all.findIndex(({ word }) => word === climb.tip()) + step];
  if (!next) return;
  climb.buildFrom(next.end, next.word);
  climb.explain(next.word);
}

/** @type {Record<string, (climb: Climb) => void>} */
const KEYS = {
  Enter: (climb) => climb.enter(),
  Backspace: (climb) => climb.erase(),
  Escape: (climb) => climb.buildFrom(climb.end),
  ArrowLeft: (climb) => moveAcross(climb, -1),
  ArrowRight: (climb) => moveAcross(climb, 1),
  ArrowUp: (climb) => moveDown(climb, -1),
  ArrowDown: (climb) => moveDown(climb, 1),
};

addEventListener('keydown', (event) => {
  const entry = document.getElementById('entry');
  if (!entry || !current || hasDialog() || event.isComposing) return;
  const { key } = event;
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const isOnControl = event.target instanceof Element && event.target.matches('button, a');
  if (Object.hasOwn(KEYS, key)) {
    if (isShortcut || event.altKey || (key === 'Enter' && isOnControl)) return;
    event.preventDefault();
    entry.focus({ preventScroll: true });
    KEYS[key](current);
  } else if (isShortcut ? key.toLowerCase() === 'v' : /^(\S|Dead|Process)$/u.test(key)) {
    // The key's text lands wherever the focus is once this returns.
    entry.focus({ preventScroll: true });
  }
});
