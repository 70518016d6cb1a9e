import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  builder: {},
  environments: {
    node: {
      consumer: 'server',
      build: {
        outDir: 'dist/node',
        target: 'node20',
        rolldownOptions: {
          input: {
            index: 'electron/engine/index.ts',
            worker: 'electron/engine/jobs/worker.ts',
            cli: 'electron/cli/main.ts',
          },
          output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
