// Lays ladders with the same ends out as one map: a row for each step, sharing the words that they share.

/** @import {Route} from '../core/types.js' */

/**
 * A word, or with an empty word a bend where a short ladder passes a row on its way to the goal.
 * @typedef {{word: string, row: number, x: number, marked: boolean}} Stop
 * @typedef {{from: Stop, to: Stop, players: number, marked: boolean}} Link
 */

const EXTRA_ROWS = 4;

/**
 * @param {string[]} marked The ladder to mark, which is always shown.
 * @param {Route[]} routes The most wanted first. Those that would overfill a row are left out.
 * @param {number} perRow
 * @returns {{rows: Stop[][], links: Link[], isThinned: boolean}} `x` runs from 0 to 1.
 */
export function layOut(marked, routes, perRow) {
  const short = routes.filter(({ ladder }) => ladder.length <= marked.length + EXTRA_ROWS);
  const height = Math.max(marked.length, ...short.map(({ ladder }) => ladder.length));
  /** @type {Map<string, Stop>[]} */
  const rows = Array.from({ length: height }, () => new Map());
  /** @type {Link[]} */
  const links = [];
  let isThinned = short.length < routes.length;

  for (const [index, { ladder, players }] of [{ ladder: marked, players: 0 }, ...short].entries()) {
    const bends = Array(height - ladder.length).fill('');
    const words = [...ladder.slice(0, -1), ...bends, ...ladder.slice(-1)];
    if (words.some((word, row) => !rows[row].has(word) && rows[row].size >= perRow)) {
      isThinned = true;
      continue;
    }
    const stops = words.map((word, row) => {
      const stop = rows[row].get(word) ?? { word, row, x: 0.5, marked: index === 0 };
      rows[row].set(word, stop);
      return stop;
    });
    for (const [row, to] of stops.slice(1).entries()) {
      const known = links.find((link) => link.from === stops[row] && link.to === to);
      if (known) known.players += players;
      else links.push({ from: stops[row], to, players, marked: index === 0 });
    }
  }
  const laid = rows.map((row) => [...row.values()]);
  untangle(laid, links);
  return { rows: laid, links, isThinned };
}

/**
 * Orders each row by where its neighbours are, down and up again, so that few links cross.
 * @param {Stop[][]} rows
 * @param {Link[]} links
 */
function untangle(rows, links) {
  const widest = Math.max(...rows.map((row) => row.length));
  for (const downwards of [true, false, true]) {
    /** @param {Stop} stop */
    const pull = (stop) => {
      const joined = links.filter((link) => (downwards ? link.to : link.from) === stop);
      const sum = joined.reduce((sum, link) => sum + (downwards ? link.from : link.to).x, 0);
      return sum / (joined.length || 1);
    };
    for (const row of downwards ? rows : rows.toReversed()) {
      row.sort((one, other) => pull(one) - pull(other));
      for (const [place, stop] of row.entries()) {
        stop.x = 0.5 + (place - (row.length - 1) / 2) / widest;
      }
    }
  }
}
