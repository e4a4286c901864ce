// Past dailies.

import { href } from '../core/address.js';
import { get } from '../core/api.js';
import { date, t } from '../core/text.js';
import { attempt } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Difficulty, Screen, View} from '../core/types.js' */
/**
 * @typedef {{number: number, day: string, start: string, goal: string, par: number,
 *   difficulty: Difficulty, points: number | null}} Daily
 */

/** @returns {Promise<Screen>} */
export async function open() {
  /** @type {Daily[]} */
  let dailies = [];
  let hasMore = false;
  async function loadMore() {
    const last = dailies.at(-1);
    /** @type {{dailies: Daily[]}} */
    const page = await get(last ? `dailies?before=${last.number}` : 'dailies');
    if (last !== dailies.at(-1)) return;
    dailies = [...dailies, ...page.dailies];
    hasMore = (page.dailies.at(-1)?.number ?? 1) > 1;
  }
  await loadMore();

  const view = () => html`<div class="page">
    <h1>${t('archive-title')}</h1>
    <p class="muted">${dailies.length > 1 ? t('archive-intro') : t('archive-empty')}</p>
    ${dailies.length ? html`<ul class="card rows">${dailies.map(row)}</ul>` : nothing}
    ${hasMore ? html`<button class="button" @click=${attempt(loadMore)}>${t('archive-more')}</button>` : nothing}
  </div>`;
  return { section: 'archive', title: () => t('archive-title'), view };
}

/** @param {Daily} daily @returns {View} */
const row = ({ number, day, start, goal, par, points }) => html`<li>
  <a href=${href(`daily/${number}`)}>
    
    <span class="grow">
      <b class="pair">${start} → ${goal}</b>
      <small class="muted">${t('serial', { number })} · ${date(day, { weekday: 'short', day: 'numeric', month: 'short' })} · ${t('par', { par })}</small>
    </span>
    ${points ? html`<span class="pill solved" role="img" aria-label=${t('points', { points })}>${icon('check')}${points}</span>` : nothing}
  </a>
</li>`;
