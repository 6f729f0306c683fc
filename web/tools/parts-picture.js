// Pictures a sheet of the standard pieces: `node web/tools/parts-picture.js docs/parts.png`.

import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import UPNG from 'upng-js';
import { build } from 'vite';
import { launch } from '../tests/e2e/harness/browser.js';

/** A palette keeps the file small. */
const COLOURS = 256;

const [path] = process.argv.slice(2);
if (!path) throw new Error('give the path of the picture to write');

// As a library, the sheet is one script and one style sheet, with its font inside.
const lib = { entry: 'tools/parts-sheet.js', formats: ['iife'], name: 'sheet' };
const [{ output }] = await build({
  root: resolve(import.meta.dirname, '..'),
  logLevel: 'warn',
  build: { lib, write: false },
});

const browser = await launch();
try {
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  await page.addStyleTag({ content: output.find((it) => it.fileName.endsWith('.css')).source });
  await page.addScriptTag({ content: output.find((it) => it.isEntry).code });
  await page.evaluate('document.fonts.load("1em Fraunces")');
  const image = UPNG.decode(await page.locator('main').screenshot());
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS);
  writeFileSync(path, new Uint8Array(small));
} finally {
  await browser.close();
}
