// Rewrites the README's picture: three phones, playing against the real binary.

import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Bot } from '../tests/browser/rig/bot.js';
import { Player, rungsOf } from '../tests/browser/rig/player.js';
import { launchOptions, ROOT } from '../tests/browser/rig/programs.js';
import { detour } from '../tests/browser/rig/words.js';

const viewport = { width: 370, height: 720 };
const bot = new Bot();
const browser = await chromium.launch(launchOptions());
const shots = [];

async function guest(name, colorScheme, link = bot.url) {
  const options = {
    viewport,
    colorScheme,
    deviceScaleFactor: 2,
    locale: 'en-GB',
    reducedMotion: 'reduce',
  };
  return new Player(await browser.newPage(options)).signIn(link, name);
}

async function shoot({ page }) {
  await page.locator('.toast p').waitFor({ state: 'hidden' });
  await page.waitForTimeout(500);
  shots.push((await page.screenshot()).toString('base64'));
}

try {
  await bot.web();
  const solo = await guest('Fox', 'light');
  await solo.open('practice/4/medium');
  const ladder = await solo.answer();
  await solo.add(ladder[1], ladder[2]);
  await solo.page.keyboard.type(ladder[3].slice(0, 3));
  await shoot(solo);

  const host = await guest('Owl', 'dark');
  const link = await host.host();
  const rivals = [];
  for (const name of ['Otter', 'Heron', 'Lynx']) rivals.push(await guest(name, 'dark', link));
  await host.heading('4 players are here').waitFor();
  await host.button('Start the race').click();
  const rungs = rungsOf(await host.answer());
  for (const [index, rival] of rivals.entries()) {
    await rival.answer();
    await rival.add(...rungs.slice(0, rungs.length - index));
  }
  await host.add(rungs[0]);
  await shoot(host);

  await solo.open('practice/4/easy');
  const best = await solo.answer();
  await solo.add(...rungsOf(detour(best[0], best.at(-1))));
  await solo.confirm('See answer');
  await solo.root.getByRole('radio', { name: 'Your ladder' }).check();
  await solo.root.locator('main').evaluate((main) => main.scrollTo(0, 0));
  await shoot(solo);

  const sheet = await browser.newPage({
    viewport: { width: 1200, height: 750 },
    deviceScaleFactor: 1.4,
  });
  const frame = `width: ${viewport.width}px; border: 5px solid #454d73; border-radius: 28px`;
  await sheet.setContent(
    `<body style="display: flex; justify-content: space-between; align-items: center; margin: 10px">
      ${shots.map((shot) => `<img style="${frame}" src="data:image/png;base64,${shot}">`).join('')}`,
  );
  await sheet.screenshot({ path: join(ROOT, 'docs/board.png'), omitBackground: true });
} finally {
  await browser.close();
  await bot.remove();
}
