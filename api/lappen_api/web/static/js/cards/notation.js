/** Reads and writes the notation of cards and moves, which is the same in every game. */

export const SUITS = ["C", "D", "H", "S"];

const CARD = /^(?:(10|[2-9JQKA])([CDHS])|(red|black)-joker)$/;

/**
 * @typedef {object} Move
 * @property {?string} word The word that it begins with, or null for a play of cards.
 * @property {string[]} cards
 * @property {?string} suit The suit that a play names.
 * @property {?number} number A position, as in `flip 2`.
 * @property {string[]} calls
 */

/** A joker has neither rank nor suit. */
export function readCard(card) {
  const [, rank, suit, jokerColour] = card.match(CARD);
  return { rank, suit, colour: jokerColour ?? (suit === "D" || suit === "H" ? "red" : "black") };
}

/** @returns {Move} */
export function readMove(text) {
  const move = { word: null, cards: [], suit: null, number: null, calls: [] };
  for (const [index, token] of text.split(" ").entries()) {
    const [card, suit] = token.split("=");
    if (CARD.test(card)) Object.assign(move, { cards: [...move.cards, card], suit: suit ?? null });
    else if (index === 0) move.word = token;
    else if (/^-?\d+$/.test(token)) move.number = Number(token);
    else move.calls.push(token);
  }
  return move;
}

/** @param {Partial<Move>} move */
export function writeMove({ word, cards = [], suit, number, calls = [] }) {
  const play = cards.join(" ") + (suit ? `=${suit}` : "");
  return [word, play, number?.toString(), ...calls].filter(Boolean).join(" ");
}
