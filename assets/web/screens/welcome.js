// A guest's first visit: the game in one example, and a name.

import { address } from '../core/address.js';
import { signInAsGuest } from '../core/session.js';
import { remember } from '../core/storage.js';
import { t } from '../core/text.js';
import { lesson } from '../shell/help.js';
import { field, submitting } from '../ui/controls.js';
import { logo } from '../ui/icons.js';
import { html } from '../vendor/lit.js';

/** @import {Screen} from '../core/types.js' */

/** @param {() => Promise<void>} onward @returns {Screen} */
export function welcomeScreen(onward) {
  const signIn = submitting(async ({ name }) => {
    await signInAsGuest(name);
    remember('taught', 'yes');
    await onward();
  });
  const view = () => {
    const { room } = address();
    return html`<div class="page welcome">
      <h1 class="brand">${logo()}ladderbot</h1>
      <p class="tagline">${t('tagline')}</p>
      ${lesson()}
      <form class="inline" @submit=${signIn}>
        ${field('name', t('your-name'), { autocomplete: 'nickname' })}
        <button class="button primary">${room ? t('room-join') : t('play')}</button>
      </form>
      <p class="muted small">${t('welcome-note')}</p>
    </div>`;
  };
  return { section: 'welcome', title: () => t('welcome'), view };
}
