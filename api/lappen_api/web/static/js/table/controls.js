/** The buttons that make a move of the picked cards, and the words that say what to do. */

import { smallCard, suitBadge } from "../cards/faces.js";
import { writeMove } from "../cards/notation.js";
import { button, h } from "../lib/dom.js";
import { _, cardName, listOf, ngettext } from "../lib/i18n.js";
import { shout } from "./calls.js";

export function moveButtons(draft, captions, onMove) {
  const offers = draft.offers.map(({ word, move }) =>
    moveButton(word, move, draft, captions, onMove),
  );
  if (!draft.mayPlay) return offers;
  const play = draft.suits.length === 0 ? draft.play : null;
  const attributes = { class: "button primary", disabled: !play, "data-key": "play" };
  return [offers, button(_("Play"), () => onMove(play), attributes)];
}

function moveButton(word, move, draft, captions, onMove) {
  const needsPick = !move || draft.isPickable(move);
  const label = [captions.words[word] ?? _("Play"), !needsPick && argumentsOf(move)];
  return button(label, () => onMove(move), {
    class: needsPick || draft.playable.size === 0 ? "button primary" : "button",
    disabled: !move,
    "data-key": needsPick ? word : writeMove(move),
  });
}

function argumentsOf({ cards, number }) {
  return [cards.map(smallCard), number !== null && ` ${number}`];
}

export function suitPicker(draft, onMove) {
  const choose = (suit) =>
    button(suitBadge(suit), () => onMove({ ...draft.play, suit }), { "data-key": `suit:${suit}` });
  const attributes = { class: "suit-picker", role: "group", "aria-label": _("Name a suit.") };
  return draft.suits.length > 0 && h("div", attributes, draft.suits.map(choose));
}

/** What the player should do next. */
export function advice(draft, captions, said) {
  const calls = listOf(said.map(shout));
  const waiting = draft.offers.find(({ move }) => !move);
  if (draft.suits.length > 0) return _("Name a suit.");
  if (calls) return _("Your next play calls {calls}", { calls });
  if (waiting) return pickFor(captions.words[waiting.word], draft.sizeOf(waiting.word));
  if (!draft.isOwnTurn || !draft.mayPlay) return "";
  if (draft.hasOrder) return _("On top: {card}.", { card: cardName(draft.play.cards.at(-1)) });
  if (draft.isComplete) return _("Now press “Play”.");
  if (draft.playable.size === 0) return _("No card can be played.");
  return draft.picked.length === 0 ? _("Tap a card.") : "";
}

function pickFor(word, size) {
  if (size === null) return _("Pick cards for “{word}”.", { word });
  return ngettext("Pick a card for “{word}”.", "Pick {count} cards for “{word}”.", size, { word });
}
