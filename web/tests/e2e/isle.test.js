import { beforeAll, expect, test } from 'vitest';
import {
  button,
  dialog,
  fits,
  log,
  news,
  PHONE,
  press,
  sees,
  TABLET,
  useSite,
} from './harness/index.js';
import { survey } from './harness/isle.js';

const site = useSite();
let map;
beforeAll(async () => {
  map = await survey(site);
});

const practise = (position, dice = [], settings = {}) =>
  site.match(['Ann', 'Bob'], { game: 'isle', practice: { position, dice }, ...settings });
const prompt = (page) => page.locator('[data-part="prompt"]');
const kit = (page) => page.getByRole('region', { name: 'Your cards and tools' });
const starting = (within, words) => within.getByRole('button', { name: new RegExp(`^${words}`) });
const target = (page, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });

/** Presses the main action of whoever is asked, until the match is over. */
async function playOut(match, pages) {
  const frame = (query = '', player) =>
    site.server.api(`matches/${match.id}/frame${query}`, undefined, player);
  for (let now = await frame(); !now.result; now = await frame()) {
    const [seat] = now.waiting;
    const page = pages[seat];
    const { ask } = await frame(`?seat=${seat}`, match.players[seat]);
    if (ask.kind === 'lottery') await target(page, `${seat + 3}$`).check();
    await prompt(page).locator('[data-main-action]').click();
    await expect.poll(async () => (await frame()).seq).toBeGreaterThan(now.seq);
  }
}

test('a match is played to its end, with a reaction, a fork and a purchase', async () => {
  const { week, levy_percent } = map.figures;
  const players = [
    { square: map.fork.square, cash: 9000, cards: ['levy', 'mirror'] },
    { cash: 2000, cards: ['mirror', 'boom'] },
  ];
  const options = { max_rounds: week + 1 };
  const match = await practise({ round: week, players }, [map.fork.steps], { options });
  const [ann, bob] = [await match.open(0, { viewport: PHONE }), await match.open(1)];

  await press(kit(ann), 'Levy');
  await sees(prompt(ann), `Take ${levy_percent}% of a rival’s cash.`);
  await press(ann, 'Play Levy on Bob');
  await sees(bob, 'Ann aims Levy at you');
  await sees(prompt(bob), `You would lose ${20 * levy_percent},`);
  await press(bob, 'Play Mirror');
  await sees(ann, 'Bob turns Levy back on you');
  await sees(news(ann), 'Bob plays Mirror, and turns Levy back on Ann.');
  await fits(ann);
  await press(ann, 'Play Mirror');
  await sees(bob, 'You hold no Shield or Mirror.');
  const chain = bob.getByRole('list', { name: 'The attack so far' });
  expect(await chain.textContent()).toMatch(/Ann plays Levy.*Bob plays Mirror.*Ann plays Mirror/s);
  await press(bob, 'Let it happen');
  await sees(news(ann), `Bob pays a levy of ${20 * levy_percent} to Ann.`);

  await press(ann, 'Roll the die');
  await sees(ann, 'Which way?');
  await prompt(ann)
    .getByRole('button', { name: map.plotName(map.fork.plot) })
    .click();
  await sees(ann, `${map.plotName(map.fork.plot)} is for sale`);
  await starting(ann, 'Buy for').click();
  await sees(log(bob), `Ann buys ${map.plotName(map.fork.plot)}.`);

  await playOut(match, [ann, bob]);
  await sees(bob.getByRole('region', { name: 'Standings' }), 'Ann wins');
  await sees(prompt(bob), `Day ${week + 1} was the last`);
  await sees(log(bob), 'Ann picked 3 and Bob picked 4.');
  await bob.getByRole('link', { name: 'Fair dice' }).click();
  await sees(bob, 'The dice check out');
  await press(bob, 'Net worth');
  await bob.getByRole('heading', { name: 'Net worth' }).waitFor();
  await press(bob, 'Replay', 'Go to the start');
  await button(kit(bob), 'Mirror').waitFor();
});

test('cards say why they cannot be played, and are aimed at streets and squares', async () => {
  const [street] = map.streets;
  const plots = [{ square: street.plots[0], owner: 0 }];
  const players = [{ cards: ['wreck', 'scaffold', 'boom'], tools: ['mine'] }];
  const match = await practise({ players, plots });
  const ann = await match.open(0, { colorScheme: 'dark' });

  await press(kit(ann), 'Wreck');
  await sees(prompt(ann), 'No rival outside hospital has a building.');
  await press(ann, 'Scaffold', `Play Scaffold on ${street.name}`);
  await sees(log(ann), `${street.name} 1 rises to level 1.`);
  await press(kit(ann), 'Boom');
  await sees(prompt(ann), 'You have played your card for this turn.');

  await press(kit(ann), 'Mine');
  await fits(ann);
  const place = await prompt(ann).getByRole('option').last().textContent();
  await starting(ann.getByRole('region', { name: 'Map' }), place)
    .first()
    .press('Enter');
  await press(ann, `Place it at ${place}`);
  await sees(log(ann), `Ann places a mine at ${place}.`);
});

test('shares, the bank and the shop take amounts and wares', async () => {
  const players = [
    { square: map.before('bank'), cash: 1000 },
    { square: map.before('shop'), points: 500 },
  ];
  const match = await practise({ players }, [1, 1]);
  const ann = await match.open(0, { viewport: PHONE });
  await press(ann, 'Trade shares');
  await target(ann, 'Tea').check();
  const broker = prompt(ann);
  await broker.getByRole('spinbutton').fill('-3');
  expect(await button(broker, 'Buy').isDisabled()).toBe(true);
  await broker.getByRole('spinbutton').fill('3');
  await starting(broker, 'Buy 3 for').click();
  await sees(broker, 'You hold 3');
  await fits(ann);
  await press(ann, 'Back', 'Roll the die');
  for (const amount of ['5000', '10.5']) {
    await ann.getByRole('spinbutton', { name: 'Amount' }).fill(amount);
    await sees(prompt(ann), 'Enter a whole number from 1 to');
    expect(await button(ann, 'Deposit').isDisabled()).toBe(true);
  }
  await ann.getByRole('spinbutton', { name: 'Amount' }).fill('123');
  await press(ann, 'Deposit 123');
  await sees(news(ann), 'Ann deposits 123.');

  const bob = await match.open(1, { viewport: PHONE });
  await press(bob, 'Roll the die');
  const card = bob.getByRole('group', { name: 'For sale' }).getByRole('button').first();
  const name = await card.locator('span').textContent();
  await card.click();
  const places = () =>
    prompt(bob)
      .getByRole('button')
      .evaluateAll((all) =>
        all
          .map((it) => it.getBoundingClientRect())
          .map(({ x, bottom }) => [x, bottom].map(Math.round)),
      );
  const before = await places();
  await fits(bob);
  await starting(bob, `Buy ${name} for`).click();
  await sees(news(bob), `Bob buys a ${name} card`);
  await sees(prompt(bob), 'You have bought that card.');
  expect(await places()).toEqual(before);
  await sees(news(ann), 'Bob buys a card');
});

test('a debtor chooses land to sell, while a spectator is told how much is missing', async () => {
  const square = map.before('plot');
  const [visited] = map.squares[square].to;
  const others = map.streets.flatMap(({ plots }) => plots).filter((it) => it !== visited);
  const owned = others.slice(0, 3).map((it) => ({ square: it, owner: 0, level: 4 }));
  const plots = [{ square: visited, owner: 1 }, ...owned];
  const match = await practise({ players: [{ square, cash: 0, savings: 7 }], plots }, [1]);
  const toll = (await match.view()).tolls[visited];
  await match.act(0, { type: 'roll', dice: 1 });

  const watcher = await site.visit(`m/${match.id}`, { viewport: TABLET });
  await sees(watcher, `Ann is selling land to raise ${toll - 7}.`);
  expect(await kit(watcher).count()).toBe(0);
  await starting(watcher.getByRole('list', { name: 'Players' }), '.*Bob').click();
  await starting(dialog(watcher), 'Owned by Bob').click();
  await sees(dialog(watcher).getByRole('definition'), new RegExp(`^${toll}$`));
  await fits(watcher);

  const ann = await match.open(0);
  await sees(ann, `Your savings (7) have gone towards it. Still to raise: ${toll - 7}.`);
  const name = map.plotName(owned[2].square);
  await starting(ann.getByRole('region', { name: 'Map' }), name).click();
  const sale = starting(ann, `Sell ${name} for`);
  const price = (await sale.innerText()).split(' ').at(-1);
  await sale.click();
  await sees(log(ann), `Ann gets ${price} for the land.`);
});

test('at a shared screen, cards stay face down until their holder looks', async () => {
  const players = [{ cards: ['pilfer'] }, { cards: ['festival'] }];
  const seats = ['me', 'me:Bob'];
  const match = await site.match(['Ann'], {
    game: 'isle',
    seats,
    practice: { position: { players } },
  });
  const page = await match.open(0, { viewport: PHONE });
  const shown = () => page.locator('body').ariaSnapshot();

  await button(page, 'Show Ann’s side').waitFor();
  expect(await shown()).not.toContain('Pilfer');
  await press(page, 'Show Ann’s side', 'Pilfer', 'Play Pilfer on Bob');
  await button(page, 'Show Bob’s side').waitFor();
  expect(await shown()).not.toMatch(/Festival|no Shield/);
  await press(page, 'Show Bob’s side', 'Let it happen');
  await sees(news(page), 'Ann takes a card from Bob.');
  expect(await shown()).not.toContain('Festival');
  await press(page, 'Show Ann’s side', 'Festival');
});

test('a chosen die and a fork quote the toll that is then charged, and warn of a mine', async () => {
  const { square, plot, steps } = map.fork;
  const position = {
    round: 29,
    players: [{ square, cash: 9000, tools: ['die'] }],
    plots: [{ square: plot, owner: 1, level: 1 }],
    spirits: [{ spirit: 'want', host: 0 }],
    hazards: [{ tool: 'mine', square: map.along(map.squares[square].to[0], steps - 1) }],
  };
  const match = await practise(position, [], { options: { max_rounds: 30 } });
  const toll = ((await match.view()).tolls[plot] * map.figures.want_toll_percent) / 100;
  const ann = await match.open(0, { viewport: PHONE });
  await sees(ann, 'No more lottery');
  await press(ann, 'Chosen die');
  await target(ann, `${steps} step`).check();
  await sees(prompt(ann).getByRole('status'), new RegExp(`Mine: to hospital.*Toll ${toll}\\b`));
  await starting(ann, 'Walk').click();
  await prompt(ann).getByRole('button', { name: 'Mine: to hospital' }).waitFor();
  await prompt(ann)
    .getByRole('button', { name: new RegExp(`Toll ${toll}$`) })
    .click();
  await sees(news(ann), `Ann pays a toll of ${toll} to Bob.`);
});

test('a bankrupt is told the whole toll, and only once the walk has been shown', async () => {
  const square = map.before('plot');
  const [visited] = map.squares[square].to;
  const position = { players: [{ square, cash: 9 }], plots: [{ square: visited, owner: 1 }] };
  const practice = { position, dice: [1] };
  const match = await site.match(['Ann', 'Bob', 'Cy'], { game: 'isle', practice });
  const toll = (await match.view()).tolls[visited];
  const ann = await match.open(0, { viewport: PHONE, reducedMotion: 'no-preference' });
  await button(ann, 'Roll the die').waitFor();
  const firstOut = ann.waitForFunction(() => {
    const shown = document.body.innerText;
    return /You are out/.test(shown) && shown;
  });
  await press(ann, 'Roll the die');
  const shown = await (await firstOut).jsonValue();
  expect(shown).toContain(`Ann can pay only 9 of a toll of ${toll} to Bob`);
  expect(shown).toContain('in place 3 of 3');
  expect(shown).toContain(`You owed Bob a toll of ${toll}`);
});

test('the table, the island’s sheet and the rules are all in Chinese', async () => {
  const spirits = [
    { spirit: 'want', host: 0 },
    { spirit: 'gale', square: map.fork.square },
  ];
  const practice = { position: { players: [{ tools: ['car'], bomb: 5 }], spirits } };
  const names = ['小安', '阿波', '老陈', '丁丁', '阿娥', '小方'];
  const match = await site.match(names, { game: 'isle', practice });
  const page = await match.open(0, { viewport: PHONE, locale: 'zh-CN', colorScheme: 'dark' });
  const english = async (part) => {
    const labels = (all) => all.map((it) => it.ariaLabel).join();
    const words = [
      await part.textContent(),
      await part.locator('[aria-label]').evaluateAll(labels),
    ];
    return words
      .join()
      .replace('Home', '')
      .match(/[a-z]{3,}/gi);
  };

  await press(page, '汽车', '使用汽车');
  await button(page, '掷 3 颗骰子').waitFor();
  expect(await english(page.locator('[data-layout]'))).toBeNull();
  await fits(page);
  await page.getByTitle('今日仙岛').click();
  await sees(dialog(page), '附在 小安 身上');
  expect(await english(dialog(page))).toBeNull();
  await press(page, '关闭', '规则');
  await sees(dialog(page), '积分与攻击');
  expect(await english(dialog(page))).toBeNull();
});
