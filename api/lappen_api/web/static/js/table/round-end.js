/** The last look at a round. The server never has it, since it deals the next round at once. */

/** The table as it was before the round's last move, with the cards of that move on the pile. */
export function lastLook(before, events) {
  const table = structuredClone(before);
  const { view } = table;
  const result = events.at(-1).data;
  const pile = view.piles.find(({ name }) => name === "pile");
  const played = events.findLast(({ type }) => type === "play")?.data.cards ?? [];
  pile.cards.push(...played);
  pile.size += played.length;
  for (const seat of result.finished) {
    view.hand_sizes[seat] = 0;
    if (seat === view.seat) view.hand = [];
    for (const own of view.piles)
      if (own.owner === seat) Object.assign(own, { size: 0, cards: [] });
  }
  Object.assign(view, { turn: null, legal_moves: [], details: {} });
  table.captions.notes = [];
  return table;
}
