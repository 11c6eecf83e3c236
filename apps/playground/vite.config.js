import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // harfbuzzjs finds its WebAssembly beside its own file, so it must be served from where it is.
  optimizeDeps: { exclude: ['harfbuzzjs'] },
});
