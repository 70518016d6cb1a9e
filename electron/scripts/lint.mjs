// `npm run lint`: Biome, and then the arrows between folders.
import { root, runTool } from './checkout.mjs';
import { importFaults } from './import-rules.mjs';

const tidy = runTool('@biomejs/biome', ['check', '--error-on-warnings', '.']);
const faults = importFaults(root);
for (const fault of faults) console.error(fault);
process.exitCode = tidy && faults.length === 0 ? 0 : 1;
