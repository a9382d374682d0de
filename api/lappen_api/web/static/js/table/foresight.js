/** Tells everyone when the maker of a table could know the cards. */

import { h } from "../lib/dom.js";
import { _, listOf } from "../lib/i18n.js";

export function foresight({ setup, seats, seat: own }) {
  const known = setup.maker_seats.filter((seat) => seat !== own).map((seat) => seats[seat].name);
  return [
    setup.fixed_shuffle && _("The host chose the shuffle, and can know every card."),
    setup.fixed_deal && _("The host laid out the first round."),
    known.length > 0 && _("The host can see the cards of {names}.", { names: listOf(known) }),
  ].map((sentence) => sentence && h("p", { class: "foresight" }, sentence));
}
