// Why a screen could not be opened.

import { href } from '../core/address.js';
import { inActivity } from '../core/session.js';
import { state } from '../core/state.js';
import { t } from '../core/text.js';
import { logo } from '../ui/icons.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Screen} from '../core/types.js' */

/** @param {string} message @returns {Screen} */
export function troubleScreen(message) {
  const onward = () => {
    if (state.me)
      return html`<a class="button primary" href=${href('practice')}>${t('practise')}</a>`;
    // Discord's SDK cannot connect again after a reload.
    if (!state.config.guests || inActivity) return nothing;
    return html`<button class="button primary" @click=${() => location.reload()}>${t('play-as-guest')}</button>`;
  };
  return {
    section: 'trouble',
    title: () => t('trouble'),
    view: () => html`<div class="page notice">
      ${logo()}
      <h1>${t('trouble')}</h1>
      <p role="alert">${message}</p>
      ${onward()}
    </div>`,
  };
}
