import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { STREAMED_FILE } from './src/scene/render/streamed-files.ts';

/** The worker's own, for the one function here that runs in it. */
declare const caches: { keys(): Promise<string[]>; delete(name: string): Promise<boolean> };

const streamedFiles = readdirSync('public', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => STREAMED_FILE.test(file))
  .sort();
const streamedHash = streamedFiles.reduce(
  (hash, file) => hash.update(readFileSync(`public/${file}`)),
  createHash('sha256'),
);

// src/ui/offline.ts registers the worker, and decides when an update may take over.
const offline = VitePWA({
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'The Lord of the Rings Stratego',
    short_name: 'Stratego',
    description: 'A 3D tabletop game of hidden armies. An unofficial fan work.',
    display: 'standalone',
    background_color: '#0b0705',
    theme_color: '#0b0705',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    // All that `low` needs, since the default leaves out models and fonts. No browser with WebGL2 needs .woff.
    globPatterns: ['**/*'],
    globIgnores: ['**/*.{woff,map,br,gz,webmanifest}', ...streamedFiles],
    // The rest is stored as it is used. Those files keep their names, so each edition has a cache of its own.
    runtimeCaching: [
      {
        urlPattern: STREAMED_FILE,
        handler: 'CacheFirst',
        options: {
          cacheName: `lotr-stratego-streamed-${streamedHash.digest('hex').slice(0, 12)}`,
          plugins: [
            {
              cacheDidUpdate: async ({ cacheName }) => {
                for (const name of await caches.keys())
                  if (name.startsWith('lotr-stratego-streamed-') && name !== cacheName)
                    await caches.delete(name);
              },
            },
          ],
        },
      },
    ],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    // The one page answers under any parameters. Other addresses, such as the server's, go to the network.
    ignoreURLParametersMatching: [/.*/],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

// The fonts' licence asks to travel with them.
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    const texts = ['alegreya', 'cinzel', 'uncial-antiqua'].map((font) =>
      readFileSync(`node_modules/@fontsource/${font}/LICENSE`, 'utf8'),
    );
    this.emitFile({ type: 'asset', fileName: 'licences/fonts.txt', source: texts.join('\n\n') });
  },
};

export default defineConfig({
  // Relative addresses let the built page work under any sub-path.
  base: './',
  plugins: [react(), fontLicences, offline],
  worker: { format: 'es' },
  build: { target: 'es2022', chunkSizeWarningLimit: 1900, license: { fileName: 'licences/libraries.txt' } },
});
