import { number } from '../core/text.js';
import { classMap, html } from '../vendor/lit.js';

/** @import {View} from '../core/types.js' */

/**
 * A bar chart, which a screen reader reads as a table.
 * @param {string} title
 * @param {{label: string, count: number, note?: string}[]} bars A bar with a note stands out.
 * @returns {View}
 */
export function barChart(title, bars) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return html`<table class="bars">
    <caption>${title}</caption>
    ${bars.map(
      ({ label, count, note }) => html`<tr class=${classMap({ marked: Boolean(note) })}>
        <th scope="row">${label}</th>
        <td><div><i .style=${`--share: ${count / most}`}></i>${number(count)} <small>${note}</small></div></td>
      </tr>`,
    )}
  </table>`;
}
