// The studio's page is built apart, so that no file that players are served has any of it.

import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const here = (path: string): string => resolve(import.meta.dirname, path);

export default defineConfig({
  base: './',
  plugins: [svelte({ configFile: here('../svelte.config.js') })],
  build: {
    outDir: here('../dist-studio'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // It is only ever loaded from this computer.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: { input: [here('index.html'), here('table.html')] },
  },
});
