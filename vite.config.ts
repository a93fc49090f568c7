import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { EAGER_COMPILE } from './scripts/eager-compile.ts';
import { localeParts } from './scripts/locale-parts.ts';
import { precompress } from './scripts/precompress.ts';

export default defineConfig({
  root: 'src/web',
  publicDir: '../../public',
  plugins: [react(), localeParts(), precompress()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    manifest: true,
    // The page's content policy allows no fonts in data addresses.
    assetsInlineLimit: 0,
    // What every page needs is one file, which compresses better than its two dozen parts.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] },
        postBanner: EAGER_COMPILE,
      },
    },
  },
});
