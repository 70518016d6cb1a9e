// `npm start`: from a fresh clone to the open app. Arguments after `--` go to `second-opinion open`.
import { buildIfStale, installIfStale } from './checkout.mjs';
import { endWithParent, openApp } from './launch.mjs';

installIfStale();
buildIfStale();

// npm moves to the package's folder, but a file name means what it meant where the user typed it.
process.chdir(process.env.INIT_CWD ?? '.');
openApp();
endWithParent();
