import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions } from 'vite';

const inRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const manifest = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));
const installed = ['electron', ...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })];
// zod is installed for the library's types. Every thread loads it, and a bundle loads far faster than its many files.
const external = installed.filter((name) => name !== 'zod');
/** The notices that bundled packages ask for. */
const license = { fileName: 'third-party-licences.md' };

/** CommonJS in one flat folder, so that `__dirname` is the build folder in every chunk. */
function commonJs(outDir: string, entries: Record<string, string>): EnvironmentOptions {
  return {
    consumer: 'server',
    // Whatever is not installed with the package must be bundled into it.
    resolve: { external, noExternal: true },
    // Or the charts' worker would run React's slow development build.
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: inRoot(outDir),
      emptyOutDir: true,
      target: 'node20',
      license,
      reportCompressedSize: false,
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, inRoot(path)])),
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
}

const environmentsOfPart: Record<string, string[]> = { node: ['node', 'preload'], renderer: ['client'] };

export default defineConfig({
  root: inRoot('renderer'),
  publicDir: false,
  plugins: [react()],
  environments: {
    client: {
      build: {
        outDir: inRoot('dist/renderer'),
        emptyOutDir: true,
        license,
        reportCompressedSize: false,
        // The page is read from the local disk, where a chunk's size hardly matters.
        chunkSizeWarningLimit: 4000,
      },
    },
    node: commonJs('dist/node', {
      index: 'electron/engine/index.ts',
      worker: 'electron/engine/worker.ts',
      cli: 'electron/cli/main.ts',
      'builtin-judge': 'electron/engine/judges/builtin/worker.ts',
      main: 'electron/main.ts',
    }),
    // A sandboxed preload cannot require our chunks, so it is built alone, into one file.
    preload: commonJs('dist/preload', { preload: 'electron/preload.ts' }),
  },
  builder: {
    async buildApp(builder) {
      const parts = process.env.BUILD_PARTS?.split(',') ?? Object.keys(environmentsOfPart);
      for (const name of parts.flatMap((part) => environmentsOfPart[part] ?? [])) {
        const environment = builder.environments[name];
        if (environment) await builder.build(environment);
      }
    },
  },
});
