// Builds the package in the folder given, for a script that runs it next.
import { build } from './set-up.js';

build(process.argv[2]);
