import { readFileSync } from 'node:fs';
import { drawCard } from './card.js';

drawCard(readFileSync(0)).then((svg) => process.stdout.write(svg));
