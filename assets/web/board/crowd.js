// How everyone else did: the spread of their scores, and the routes that they took.

import { t } from '../core/text.js';
import { barChart } from '../ui/bars.js';
import { routeMap } from '../ui/route-map.js';
import { html, nothing } from '../vendor/lit.js';

/** @import {Results, View} from '../core/types.js' */
/** @import {Game} from './game.js' */

/** The least score of each bar: par, and then each step over it. */
const FLOORS = [100, 85, 70, 55, 0];

/** @param {Game} game @returns {View} */
export function crowdView({ board, results, review }) {
  if (!results?.finished || board.round.mode.kind === 'practice') return nothing;
  const { routes } = results;
  return html`<section class="card">${spread(results, board.best?.points)}</section>
    ${
      routes && review && results.finished > 1
        ? html`<section class="card">
            <h2>${t('routes-taken')}</h2>
            ${routeMap({ marked: board.best ? review.played : review.answer, routes, width: 270, isWeighted: true, legend: board.best ? t('review-yours') : t('review-answer') })}
          </section>`
        : nothing
    }`;
}

/** @param {Results} results @param {number | undefined} mine @returns {View} */
function spread({ spread, finished, entered }, mine) {
  const barOf = (/** @type {number} */ points) => FLOORS.findIndex((floor) => points >= floor);
  const bars = FLOORS.map((floor, index) => ({
    label: index === 0 ? String(floor) : floor ? `${floor}+` : `<${FLOORS[index - 1]}`,
    count: spread.reduce(
      (sum, { points, players }) => sum + (barOf(points) === index ? players : 0),
      0,
    ),
    note: mine !== undefined && barOf(mine) === index ? t('you') : undefined,
  }));
  return html`${barChart(t('scores'), bars)}
    <p class="muted">${t('turnout', { finished, entered })}</p>`;
}
