import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { DESKTOP, expect, Player, rungsOf, test } from './rig/index.js';

const MARKUP = '<img src=x onerror=alert(1)>';

/** Some other site, on loopback. */
async function elsewhere(html) {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(html),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

test('names stay text', async ({ guest }) => {
  const ada = await guest(MARKUP);
  await ada.add(...rungsOf(await ada.answer()));
  await ada.open('leaderboard');
  await expect(ada.root.locator('.rows .name')).toHaveText(MARKUP);
  await ada.open('rooms');
  await ada.root.getByLabel('Room name').fill(MARKUP);
  await ada.button('Open').click();
  await expect(ada.root.locator('.people .name')).toHaveText(MARKUP);
  await expect(ada.root.locator('.brand')).toHaveText(MARKUP);
  await expect(ada.root.locator('img:not(.logo)')).toHaveCount(0);
});

test('a blank name and an unknown room are refused, with the reason', async ({ bot, visitor }) => {
  await bot.web();
  const ada = await visitor();
  await ada.page.goto(`${bot.url}/#/room/ZZZZZZ`);
  await ada.root.getByRole('textbox').fill('   ');
  await ada.button('Join').click();
  await expect(ada.root.locator('.toast')).toContainText('name');
  await ada.root.getByRole('textbox').fill('Ada');
  await ada.button('Join').click();
  await expect(ada.root.getByRole('alert')).toContainText('room');
  await ada.root.getByRole('main').getByRole('link').click();
  await expect(ada.heading('Practice')).toBeVisible();
});

test('a guest opens no other’s practice, no other room’s race, and no host’s action', async ({
  bot,
  guest,
}) => {
  const [ada, bob] = [await guest('Ada'), await guest('Bob')];
  await ada.open('practice');
  await bob.open(ada.page.url().split('#/')[1]);
  await expect(bob.heading('That didn’t open')).toBeVisible();

  const link = await ada.host();
  await ada.button('Start the race').click();
  await ada.answer();
  const id = ada.page.url().split('/').at(-1);
  for (const path of [`race/${id}`, `round/${id}`]) {
    await bob.open(path);
    await expect(bob.heading('That didn’t open')).toBeVisible();
  }

  await bob.page.goto(link);
  await bob.link('Watch').click();
  await expect(bob.heading('Watching the race')).toBeVisible();
  await expect(bob.button('End now')).toHaveCount(0);
  const stop = await bot.call(
    await bob.token(),
    'POST',
    `rounds/${id}/stop?room=${link.split('/').at(-1)}`,
  );
  expect(stop.error).toBeDefined();
  await expect(ada.draft.first()).toBeVisible();
});

test('the solver will not spoil the open daily', async ({ guest }) => {
  const ada = await guest('Ada');
  const ladder = await ada.answer();
  await ada.open(`solver/${ladder[0]}/${ladder.at(-1)}`);
  await expect(ada.root.locator('.refusal')).toContainText('too close to a puzzle');
  await expect(ada.words).toHaveCount(0);
});

test('a guest exports their data, and erasing it ends the session in every tab', async ({
  bot,
  guest,
}) => {
  const ada = await guest('Ada');
  const ladder = await ada.answer();
  await ada.add(ladder[1]);
  const token = await ada.token();
  const tab = new Player(await ada.page.context().newPage());
  await tab.page.goto(bot.url);
  await tab.answer();

  await ada.button('Settings').click();
  const [download] = await Promise.all([
    ada.page.waitForEvent('download'),
    ada.button('Export').click(),
  ]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(exported.toUpperCase()).toContain(ladder[1]);
  expect(exported + bot.log).not.toContain(token);

  await ada.confirm('Erase everything');
  for (const { root } of [ada, tab])
    await expect(root.getByText('No account needed')).toBeVisible();
  expect((await bot.call(token, 'GET', 'me')).status).toBe(401);
});

test('another site can neither frame the page, nor sign in, nor open a socket', async ({
  bot,
  page,
}) => {
  await bot.web();
  const blocked = page.waitForEvent('console', (message) =>
    message.text().includes('frame-ancestors'),
  );
  await page.goto(await elsewhere(`<iframe src="${bot.url}"></iframe>`));
  await blocked;

  const outcomes = await page.evaluate((api) => {
    const request = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: '{"name":"Eve"}',
    };
    const signIn = fetch(`${api}/sessions/guest`, request).then(
      () => 'answered',
      () => 'refused',
    );
    const socket = new WebSocket(`${api.replace('http', 'ws')}/live`);
    const opening = new Promise((resolve) => {
      socket.onopen = () => resolve('answered');
      socket.onerror = () => resolve('refused');
    });
    return Promise.all([signIn, opening]);
  }, `${bot.url}/api/v1`);
  expect(outcomes).toEqual(['refused', 'refused']);
});

test('the page’s policy stops inline scripts and calls to other sites', async ({ bot, page }) => {
  await bot.web();
  await page.goto(bot.url);
  const outcome = await page.evaluate(
    async (other) => {
      document.body.append(
        Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
      );
      const call = await fetch(other, { mode: 'no-cors' }).then(
        () => 'answered',
        () => 'refused',
      );
      return [window.ran ?? false, call];
    },
    await elsewhere(''),
  );
  expect(outcome).toEqual([false, 'refused']);
});

test('an oversized paste is refused, and the board goes on', async ({ guest }) => {
  const ada = await guest('Ada', DESKTOP);
  const ladder = await ada.answer();
  await ada.page.keyboard.press('Backspace');
  await ada.page.keyboard.insertText('word '.repeat(40_000));
  await expect(ada.root.locator('.toast')).toContainText(/too (large|long)/);
  await ada.add(ladder[1]);
});
