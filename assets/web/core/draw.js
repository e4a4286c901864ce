// The whole page is a function of its state. Whoever changes the state asks for a redraw.

let paint = () => {};
let queued = false;

/** @param {() => void} painter */
export function drawWith(painter) {
  paint = painter;
}

/** Draws once for all the changes of this task, and so before the next frame. */
export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    paint();
  });
}

/** @param {() => void} action Runs once the page shows the present state. */
export function afterDraw(action) {
  redraw();
  queueMicrotask(action);
}
