// The page's first load, and how soon a keystroke is drawn. See docs/performance.md.

import { chromium } from '@playwright/test';
import { Bot } from '../tests/browser/rig/bot.js';
import { PHONE, Player } from '../tests/browser/rig/player.js';
import { launchOptions } from '../tests/browser/rig/programs.js';

const KEYSTROKES = 400;

/** Everything that crosses the wire from an empty cache to a board that can be played. */
async function firstLoad(player, devtools, url) {
  const load = { requests: 0, bodies: 0, wire: 0 };
  await devtools.send('Network.enable');
  devtools.on('Network.responseReceived', ({ response }) => {
    load.bodies -= response.encodedDataLength;
  });
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => {
    load.requests++;
    load.bodies += encodedDataLength;
    load.wire += encodedDataLength;
  });
  await player.signIn(url, 'Ada');
  await player.answer();
  await player.page.waitForTimeout(1000);
  return { ...load };
}

/** Runs in the page: for each key, whether the frame that follows it shows the change. */
function watchKeys() {
  const shown = () => document.querySelector('.draft .word').innerHTML;
  const note = () => {
    const before = shown();
    window.isDrawn = new Promise((resolve) =>
      requestAnimationFrame(() => resolve(shown() !== before)),
    );
  };
  addEventListener('keydown', note, { capture: true });
}

/** Work is the main thread's own processor time, which a busy machine does not stretch. */
async function keystrokes({ page }, devtools) {
  await page.evaluate(watchKeys);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const times = [];
  let drawn = 0;
  for (let count = 0; count < KEYSTROKES; count++) {
    const before = await worked();
    await page.keyboard.press(count % 8 < 4 ? 'q' : 'Backspace');
    drawn += await page.evaluate(() => window.isDrawn);
    times.push((await worked()) - before);
  }
  times.sort((one, other) => one - other);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  return `${drawn} of ${KEYSTROKES} in the next frame; work ${at(0.5)} ms median, ${at(0.99)} ms at p99`;
}

const bot = new Bot();
const browser = await chromium.launch(launchOptions());
try {
  await bot.web();
  const player = new Player(await browser.newPage({ ...PHONE, locale: 'en-GB' }));
  const devtools = await player.page.context().newCDPSession(player.page);
  const { requests, bodies, wire } = await firstLoad(player, devtools, bot.url);
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  console.log(
    `First load: ${kB(bodies)} compressed, ${kB(wire)} with the headers of ${requests} requests`,
  );

  await player.open('practice/4/hard');
  console.log(`Keystrokes: ${await keystrokes(player, devtools)}`);
} finally {
  await browser.close();
  await bot.remove();
}
