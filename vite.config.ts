import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { CHUNKS } from './scripts/chunks.ts';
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
    rolldownOptions: {
      output: {
        codeSplitting: { groups: CHUNKS },
        postBanner: EAGER_COMPILE,
      },
    },
  },
});
