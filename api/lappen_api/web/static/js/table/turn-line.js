/** The line above the hand: whose turn it is, what to do, and how long is left. */

import { secondsUntil } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { standingCalls } from "./calls.js";
import { verdict } from "./scores.js";
import { pointsOf } from "./seats.js";

export class TurnLine {
  #turn = h("b", {});
  #advice = h("span", {});
  #clock = h("span", { class: "clock", role: "timer" });
  #standing = h("span", { class: "standing" });
  #timer;
  element = h(
    "div",
    { class: "turn-line" },
    h("p", { role: "status" }, this.#turn, " ", this.#advice),
    this.#clock,
    this.#standing,
  );

  /** A deadline is always the present turn's, so it is shown only if this table `isPresent`. */
  show(table, isPresent) {
    const { view, seat, captions } = table;
    const isOwnTurn = seat !== null && view.turn === seat;
    this.element.classList.toggle("own-turn", isOwnTurn);
    document.title = isOwnTurn ? `${_("Your turn!")} · ${captions.title}` : captions.title;
    setText(this.#turn, whoseTurn(table));
    fill(
      this.#standing,
      seat === null ? _("You are watching") : [standingCalls(view, seat), pointsOf(view, seat)],
    );
    this.#countDown(isPresent && view.turn !== null ? table.deadline : null);
  }

  advise(text) {
    setText(this.#advice, text);
  }

  #countDown(deadline) {
    clearInterval(this.#timer);
    const tick = () => fill(this.#clock, deadline && minutesAndSeconds(secondsUntil(deadline)));
    tick();
    if (deadline) this.#timer = setInterval(tick, 1000);
  }
}

function whoseTurn(table) {
  const { view, seats } = table;
  if (view.is_over) return table.next_table ? _("A new match has begun.") : verdict(table);
  if (view.turn === null) return _("Round {number} is over", { number: view.round });
  return view.turn === view.seat ? _("Your turn!") : _("Waiting for {name}", seats[view.turn]);
}

// A screen reader repeats a status line whenever it is written, even with the same words.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
