// The engine's process under `npm run dev`.
import { build } from '../checkout.mjs';
import { endWithParent, openApp } from '../launch.mjs';

// Never `buildIfStale`: a file that was saved during the last build looks older than that build.
build(['node']);
openApp();
endWithParent();
