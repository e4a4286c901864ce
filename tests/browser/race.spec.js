import { DESKTOP, expect, PHONE, rungsOf, test } from './rig/index.js';
import { detour } from './rig/words.js';

const column = (player, name) => player.root.getByRole('img', { name });

/** Everything that the server says to a player from now on. */
function overhear({ page }) {
  const heard = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(payload)),
  );
  page.on('response', async (response) => {
    if (response.url().includes('/api/')) heard.push(await response.text().catch(() => ''));
  });
  return heard;
}

async function race(guest) {
  const ada = await guest('Ada');
  const link = await ada.host();
  const bob = await guest('Bob', PHONE, link);
  await expect(ada.heading('2 players are here')).toBeVisible();
  await ada.button('Start the race').click();
  const [ladder] = await Promise.all([ada.answer(), bob.answer()]);
  return { ada, bob, link, ladder };
}

test('two players race from the lobby to the podium, and see no word of each other’s', async ({
  guest,
}) => {
  const ada = await guest('Ada');
  const code = (await ada.host()).split('/').at(-1);
  const bob = await guest('Bob', PHONE);
  const heard = overhear(bob);
  await bob.page.reload();
  await bob.open('rooms');
  await bob.root.getByLabel('Room code').fill(` ${code.toLowerCase()} `);
  await bob.button('Join').click();
  await expect(bob.root.getByText('Waiting for the host')).toBeVisible();
  await expect(ada.root.locator('.people .name')).toContainText(['Bob']);

  await ada.button('Start the race').click();
  await expect(bob.heading('Get ready')).toBeVisible();
  const ladder = await ada.answer();
  expect(await bob.answer()).toEqual(ladder);

  await ada.add(ladder[1]);
  await expect(column(bob, 'Ada: 1 rung').locator('.filled')).toHaveCount(1);
  await ada.add(...ladder.slice(2, -1));
  await expect(column(bob, /^Ada finished in 0:\d\d, with 100 points/)).toBeVisible();
  expect(heard.join()).toContain('"racers"');
  for (const rung of rungsOf(ladder)) expect(heard.join()).not.toContain(`"${rung}"`);

  // Who has finished goes on watching.
  const long = detour(ladder[0], ladder.at(-1));
  await bob.add(long[1]);
  await expect(column(ada, 'Bob: 1 rung')).toBeVisible();
  await bob.add(...long.slice(2, -1));
  await ada.confirm('End now');
  for (const player of [ada, bob]) {
    await expect(player.root.locator('.podium .name')).toHaveText(['Ada', 'Bob']);
    await expect(player.root.locator('.trail button')).toHaveText([...ladder, ...long]);
  }

  await ada.button('Race again').click();
  await expect(bob.heading('Get ready')).toBeVisible();
});

test('a late arrival watches, and then joins in', async ({ guest }) => {
  const { ada, link, ladder } = await race(guest);
  const eve = await guest('Eve', DESKTOP, link);
  await eve.link('Watch').click();
  await ada.add(ladder[1]);
  await expect(column(eve, 'Ada: 1 rung')).toBeVisible();
  await expect(ada.root.getByText('0 of 2 finished')).toBeVisible();
  await eve.link('Join in').click();
  expect(await eve.answer()).toEqual(ladder);
  await eve.add(ladder[1]);
  await expect(column(ada, 'Eve: 1 rung')).toBeVisible();
});

test('a kill in mid-race loses nothing, not even a word typed meanwhile', async ({
  bot,
  guest,
}) => {
  const { ada, bob, ladder } = await race(guest);
  await ada.add(ladder[1]);
  await bot.kill();
  await bob.enter(ladder[1]);
  for (const { root } of [ada, bob]) await expect(root.getByText('Reconnecting')).toBeVisible();

  await bot.start();
  for (const { root } of [ada, bob]) await expect(root.getByText('Reconnecting')).toBeHidden();
  await expect(column(ada, 'Bob: 1 rung')).toBeVisible();
  for (const player of [ada, bob]) {
    await expect(player.words).toHaveText([ladder[0], ladder[1], ladder.at(-1)]);
    await player.add(...ladder.slice(2, -1));
  }
  await expect(bob.root.locator('.podium .name')).toHaveText(['Ada', 'Bob']);
});

test('the server’s clock runs the race, whatever the phone’s says', async ({ bot, guest }) => {
  const ada = await guest('Ada');
  const link = await ada.host();
  await ada.page.clock.setSystemTime(Date.now() + 3_600_000);
  await ada.page.reload();
  await ada.heading('1 player is here').waitFor();
  await bot.call(await ada.token(), 'POST', `races?room=${link.split('/').at(-1)}`, {
    seconds: 10,
  });
  await ada.answer();
  await expect(ada.root.getByRole('timer')).toHaveText(/0:(10|0[1-9])/);
  await expect(ada.root.getByText('0 of 1 solved it')).toBeVisible({ timeout: 30_000 });
});
