// Draws the icons in public/ from the logo: node tools/icons.js

import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import UPNG from 'upng-js';
import { launch } from '../tests/e2e/harness/browser.js';

const here = (path) => resolve(import.meta.dirname, '..', path);
const logo = readFileSync(here('src/ui/rondel.svg'), 'utf8');
const [disc, ground] = /<circle [^>]*fill="(#\w+)"\/>/.exec(logo);

const ICONS = [
  ['icon-192', 192, logo, 'none'],
  ['icon-512', 512, logo, 'none'],
  // A phone cuts its own shape from this one.
  ['icon-full', 512, logo.replace('0 0 32 32', '-3 -3 38 38'), ground],
  // Android shows only its outline.
  ['badge', 96, logo.replace(disc, ''), 'none'],
];

const browser = await launch();
for (const [name, size, svg, background] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid; background: ${background}">${svg}`);
  const pixels = UPNG.toRGBA8(UPNG.decode(await page.screenshot({ omitBackground: true })));
  writeFileSync(here(`public/${name}.png`), Buffer.from(UPNG.encode(pixels, size, size, 64)));
}
await browser.close();
