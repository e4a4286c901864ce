// Many ladders as one map: the solver's shortest ones, or those that players took.

import { t } from '../core/text.js';
import { classMap, html, nothing, svg } from '../vendor/lit.js';
import { showMeaning } from './meaning.js';
import { layOut } from './route-layout.js';

/** @import {Route, View} from '../core/types.js' */
/** @import {Link, Stop} from './route-layout.js' */

/**
 * @param {object} map
 * @param {string[]} map.marked
 * @param {Route[]} map.routes
 * @param {string} map.legend What the marked ladder is.
 * @param {number} map.width In pixels, at the least.
 * @param {boolean} [map.isWeighted] Whether more players make a thicker line.
 * @returns {View}
 */
export function routeMap({ marked, routes, legend, width, isWeighted }) {
  const perRow = Math.max(1, Math.floor(width / ([...marked[0]].length * 11 + 22)));
  const { rows, links, isThinned } = layOut(marked, routes, perRow);
  const most = Math.max(1, ...links.map(({ players }) => players));

  const line = (/** @type {Link} */ { from, to, players, marked }) => {
    const [top, middle, bottom] = [0.5, 1, 1.5].map((down) => from.row + down);
    const path = `M${from.x} ${top}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${bottom}`;
    const thickness = isWeighted ? 2 + (8 * players) / most : marked ? 4 : 2;
    return svg`<path d=${path} class=${classMap({ marked })} stroke-width=${thickness} />`;
  };
  const stop = (/** @type {Stop} */ { word, x, marked }) =>
    html`<button class=${classMap({ marked })} .style=${`left: ${x * 100}%`}
      @click=${() => showMeaning(word)}>${word}</button>`;

  return html`<figure class="map">
    <div .style=${`--across: ${Math.max(...rows.map((row) => row.length))}`}>
      <svg viewBox="0 0 1 ${rows.length}" preserveAspectRatio="none" aria-hidden="true">
        ${links.toReversed().map(line)}
      </svg>
      <ol>${rows.map((row) => html`<li>${row.filter(({ word }) => word).map(stop)}</li>`)}</ol>
    </div>
    <figcaption>
      <span class="legend">${legend}<span class="unseen">: ${marked.join(', ')}</span></span>
      ${isWeighted ? html`<span>${t('map-weighted')}</span>` : nothing}
      ${isThinned ? html`<span>${t('map-thinned')}</span>` : nothing}
    </figcaption>
  </figure>`;
}
