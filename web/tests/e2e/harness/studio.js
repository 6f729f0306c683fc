import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { BINARY } from './server.js';

/** `rondel studio` on a folder of its own. `program` names another executable beside that one. */
export class Studio {
  folder = mkdtempSync(join(tmpdir(), 'rondel-studio-'));
  #binary;
  #child;

  constructor({ program } = {}) {
    this.#binary = program ? join(dirname(BINARY), program) : BINARY;
  }

  async start() {
    const flags = ['--listen', '127.0.0.1:0', '--playtest-listen', '127.0.0.1:0'];
    this.#child = spawn(this.#binary, ['studio', this.folder, ...flags], {
      env: { ...process.env, BROWSER: 'none' },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    for await (const line of createInterface(this.#child.stdout)) {
      this.url = line.split(' ').at(-1);
      return this;
    }
    throw new Error('the studio did not start');
  }

  async kill() {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  read(name) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  rename(name, other) {
    renameSync(join(this.folder, name), join(this.folder, other));
  }

  /** Runs another command of the executable in the folder. */
  run(...words) {
    return spawnSync(this.#binary, words, { cwd: this.folder, encoding: 'utf8' });
  }
}

/** The page of one of the tables, such as that of `Seat 1`. */
export const tableOf = (page, name) => page.frameLocator(`iframe[title="${name}"]`);

export const editorOf = (page, file) => page.getByRole('textbox', { name: file, exact: true });

export const shownMove = (page) => page.locator('[data-part=move]');

/** Selects the first `words` in the file that is open, by the editor's own search. */
export async function select(page, file, words) {
  await editorOf(page, file).press('Control+Home');
  await page.keyboard.press('Control+f');
  await page.getByRole('textbox', { name: 'Find' }).fill('');
  await page.keyboard.type(words);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
}

export async function replace(page, file, words, others) {
  await select(page, file, words);
  await page.keyboard.insertText(others);
}

export async function botsPlay(page, moves) {
  await page.getByLabel('How many').fill(String(moves));
  await page.getByRole('button', { name: 'Bots play' }).click();
}
