// The leaderboards of this place.

import { href, rename } from '../core/address.js';
import { get } from '../core/api.js';
import { isMe } from '../core/state.js';
import { number, t } from '../core/text.js';
import { avatar, nameOf } from '../race/person.js';
import { attempt, choice } from '../ui/controls.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Person, Screen, View} from '../core/types.js' */
/** @typedef {Person & {rank: number, score: number}} Standing */
/** @typedef {{players: number, rows: Standing[]}} Table */

const GAMES = ['daily', 'challenges', 'streaks'];
const PERIODS = ['today', 'week', 'month', 'all'];

/**
 * @param {string} _
 * @param {string[]} parts The game and the period.
 * @returns {Promise<Screen>}
 */
export async function open(_, [game = 'daily', period = 'week']) {
  let asked = { game, period };
  /** @returns {Promise<Table>} */
  const load = () => get(`leaderboard?${new URLSearchParams(asked)}`);
  let table = await load();
  const change = attempt(async (/** @type {Partial<typeof asked>} */ terms) => {
    const mine = { ...asked, ...terms };
    asked = mine;
    rename(href(`leaderboard/${mine.game}/${mine.period}`));
    const answer = await load();
    if (asked === mine) table = answer;
  });

  const view = () => {
    const games = GAMES.map((name) => [name, t(`game-${name}`)]);
    const periods = PERIODS.map((name) => [name, t(`period-${name}`)]);
    return html`<div class="page">
      <h1>${t('menu-leaderboard')}</h1>
      ${choice(t('leaderboard-game'), games, asked.game, (game) => change({ game }))}
      ${asked.game === 'streaks' ? nothing : choice(t('leaderboard-period'), periods, asked.period, (period) => change({ period }))}
      ${table.rows.length ? html`<ol class="card rows">${table.rows.map(row)}</ol>` : nothing}
      <p class="muted centred" role="status">${t('leaderboard-players', { players: table.players })}</p>
    </div>`;
  };
  return { section: 'leaderboard', title: () => t('menu-leaderboard'), view };
}

/** @param {Standing} standing @returns {View} */
const row = (standing) => html`<li class=${isMe(standing) ? 'me' : ''}>
  <b class="medal rank-${standing.rank}">${number(standing.rank)}</b>
  ${avatar(standing)}${nameOf(standing)}
  <b class="score digits">${number(standing.score)}</b>
</li>`;
