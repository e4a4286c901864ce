// The theme and the language, which each browser chooses for itself.

import { state } from '../core/state.js';
import { recall } from '../core/storage.js';
import { speak } from '../core/text.js';

export function applyTheme() {
  document.documentElement.dataset.theme = recall('theme') ?? 'auto';
}

/** @returns {Promise<void>} */
export const applyLocale = () =>
  speak([recall('locale'), state.me?.locale, state.config.locale, ...navigator.languages]);
