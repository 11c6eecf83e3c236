import { readFile } from 'node:fs/promises';
import { drawCard } from '../../card.js';

export const dynamic = 'force-static';
export const GET = async () => new Response(await drawCard(await readFile('public/font.woff2')));
