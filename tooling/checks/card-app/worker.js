import { drawCard } from './card.js';

export default {
  fetch: async (request) => new Response(await drawCard(await request.arrayBuffer())),
};
