import { expect, test } from 'vitest';
import { log, sees, useSite } from './harness/index.js';

const site = useSite({ embedded: true });

const SCRIPT_BUDGET = 150 * 1024;
const FRONT_PAGE_BUDGET = 100 * 1024;
/** The server sends smaller files as they are. */
const WORTH_COMPRESSING = 2048;

const THROWS = { tycoon: { type: 'roll' }, isle: { type: 'roll', dice: 1 } };

const assetsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => !name.includes('/api/'))
      .map((it) => it.toJSON()),
  );

const scriptsOf = async (page) => (await assetsOf(page)).filter(({ name }) => name.endsWith('.js'));

/** Ann's page after her first throw, in a browser that has never been here. */
async function playing(game = 'tycoon') {
  const match = await site.match(['Ann', 'Bob'], {
    game,
    practice: { position: {}, dice: [1, 2] },
  });
  const page = await match.open(0);
  await log(page).waitFor();
  await match.act(0, THROWS[game]);
  await sees(log(page), 'Ann throws 1');
  await page.waitForLoadState('networkidle');
  return page;
}

test.for(['tycoon', 'isle'])('%s loads at most 150 KiB of script', async (game, { annotate }) => {
  const scripts = await scriptsOf(await playing(game));
  const sizes = scripts.map(({ transferSize }) => transferSize);
  const total = sizes.reduce((a, b) => a + b);
  await annotate(`${(total / 1024).toFixed(1)} KiB in ${scripts.length} scripts`);
  expect(sizes).not.toContain(0);
  expect(total).toBeLessThanOrEqual(SCRIPT_BUDGET);
});

async function codeOf(page) {
  const read = async ({ name }) => (await fetch(name)).text();
  return (await Promise.all((await scriptsOf(page)).map(read))).join('\n');
}

test('a map without scripts loads no code for them', async () => {
  const sign = 'the goal of your quest';
  expect(await codeOf(await playing('isle'))).not.toContain(sign);
  const match = await site.match(['Ann', 'Bob'], { game: 'isle', board: 'smugglers-cove' });
  const page = await match.open(0);
  await log(page).waitFor();
  expect(await codeOf(page)).toContain(sign);
});

test('the front page has no code for the games on its shelf', async ({ annotate }) => {
  const asked = [];
  const prepare = (it) => it.on('request', (request) => asked.push(new URL(request.url())));
  const page = await site.visit('', { prepare });
  const { games } = await site.server.api('games');
  const covers = page.getByRole('group', { name: 'Game' }).locator('img');
  await expect.poll(() => covers.count()).toBe(games.length);
  await page.waitForLoadState('networkidle');
  const loading = await covers.evaluateAll((all) => all.map((it) => it.loading));
  expect(new Set(loading)).toEqual(new Set(['lazy']));

  const total = (await scriptsOf(page)).reduce((sum, it) => sum + it.transferSize, 0);
  await annotate(`${(total / 1024).toFixed(1)} KiB for ${games.length} games`);
  expect(total).toBeLessThanOrEqual(FRONT_PAGE_BUDGET);
  const paths = asked.map(({ pathname }) => pathname);
  expect(paths.filter((it) => /^\/api\/games\/[^/]+$/.test(it))).toEqual([]);

  // These are in the standard pieces, the forms and the generic table.
  const signs = ['chess_knight', 'spinbutton', 'What you may do meanwhile'];
  const taglines = games.flatMap(({ tagline }) => tagline ?? []);
  const front = await codeOf(page);
  expect([...signs, ...taglines].filter((it) => front.includes(it))).toEqual([]);

  const match = await site.match(['Ann', 'Bob'], { game: 'four' });
  const table = await site.visit(`m/${match.id}?view=generic`);
  await log(table).waitFor();
  const generic = await codeOf(table);
  expect(signs.filter((it) => generic.includes(it))).toEqual(signs);
});

test('assets come compressed, from this host alone, and only once', async () => {
  const page = await playing();
  const first = await assetsOf(page);
  const texts = first.filter(
    (it) => /\.(js|css|svg)$/.test(it.name) && it.decodedBodySize > WORTH_COMPRESSING,
  );
  expect(texts.length).toBeGreaterThan(1);
  const plain = texts.filter((it) => it.encodedBodySize >= it.decodedBodySize);
  expect(plain.map(({ name }) => name)).toEqual([]);
  expect(first.filter(({ name }) => !name.startsWith(site.server.url))).toEqual([]);

  await page.goto(page.url());
  await log(page).waitFor();
  const again = (await assetsOf(page)).filter(({ name }) => texts.some((it) => it.name === name));
  expect(again.length).toBeGreaterThan(1);
  expect(again.filter(({ transferSize }) => transferSize > 0)).toEqual([]);
});

test('the policy allows only our own files, and the page keeps to it', async () => {
  const match = await site.match(['Ann', 'Bob']);
  const page = await site.visit('', { tolerate: /Content Security Policy/ });
  const violations = [];
  await page.exposeFunction('violated', (directive) => violations.push(directive));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (it) => window.violated(it.effectiveDirective)),
  );

  const { headers } = await fetch(`${site.server.url}m/${match.id}`);
  const policy = headers.get('content-security-policy').split(/\s*;\s*/);
  expect(policy).toEqual(
    expect.arrayContaining(["default-src 'self'", "object-src 'none'", "frame-ancestors 'none'"]),
  );
  const sources = policy.flatMap((it) =>
    it
      .replace(/^(img-src.*) data:/, '$1')
      .split(' ')
      .slice(1),
  );
  expect(new Set(sources)).toEqual(new Set(["'self'", "'none'"]));

  await page.reload();
  await page.getByRole('heading').first().waitFor();
  await page.goto(`${site.server.url}m/${match.id}`);
  await log(page).waitFor();
  await site.server.api(`matches/${match.id}/resign`, { seat: 1 }, match.players[1]);
  await sees(page, 'Ann wins');
  expect(violations).toEqual([]);

  await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
  });
  await expect.poll(() => violations).toEqual(['script-src-elem']);
  expect(await page.evaluate(() => window.ran)).toBe(undefined);
});
