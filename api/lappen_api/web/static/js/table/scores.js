/** The score sheet: after a round, on request, and at the end of the match. */

import { smallCard } from "../cards/faces.js";
import { button, h } from "../lib/dom.js";
import { problemLine, reporting } from "../lib/frame.js";
import { _, listOf } from "../lib/i18n.js";
import { openSheet, whenClosed } from "../lib/sheet.js";

// With a time limit, the sheet must not hide a turn that is running out.
const SHARE_OF_A_TURN = 0.25;

/** Resolves when the sheet is put away. `deal` is the events that followed the round. */
export function showRoundScores(table, deal) {
  const title = _("Round {number} is over", { number: table.view.last_round.round });
  const farewells = deal.filter(({ type }) => type === "eliminated");
  const body = [scoreTable(table), farewells.map(({ text }) => h("p", {}, text))];
  const sheet = openSheet(title, body, { closeLabel: _("Next round") });
  const seconds = table.setup.turn_seconds;
  if (seconds) setTimeout(() => sheet.close(), 1000 * SHARE_OF_A_TURN * seconds);
  return whenClosed(sheet);
}

export function showScores(table) {
  openSheet(_("Scores"), scoreTable(table));
}

export function showResult(table, client) {
  const problem = problemLine();
  const actions = [playAgain(table, client, problem)].filter(Boolean);
  openSheet(verdict(table), [scoreTable(table), problem], { actions });
}

export function verdict({ view, seats }) {
  if (view.winners.length === 1 && view.winners[0] === view.seat) return _("You won!");
  return _("{names} won!", { names: listOf(view.winners.map((seat) => seats[seat].name)) });
}

/** A button that starts the rematch, or follows the others to it. A spectator can only follow. */
export function playAgain(table, client, problem) {
  if (table.seat === null && !client.isHost && !table.next_table) return null;
  const go = async () => location.assign((await client.rematch(table)).link);
  const label =
    table.seat === null && table.next_table ? _("Watch the next match") : _("Play again");
  return button(label, () => reporting(problem, go), { class: "button primary" });
}

function scoreTable({ view, seats }) {
  const round = view.last_round;
  const heading = (text) => h("th", { scope: "col" }, text);
  const byTotal = [...seats].sort((one, other) => view.scores[one.seat] - view.scores[other.seat]);
  const row = ({ seat, name }) =>
    h(
      "tr",
      { class: seat === view.seat && "own" },
      h("th", { scope: "row" }, name, tag(view, seat), round && cardsLeft(round.hands[seat])),
      round && h("td", {}, round.points[seat] > 0 && "+", round.points[seat]),
      h("td", {}, view.scores[seat]),
    );
  const headings = [_("Player"), round && _("Round {number}", { number: round.round }), _("Total")];
  return h(
    "table",
    { class: "scores" },
    h("caption", {}, _("The lowest total wins.")),
    h("thead", {}, h("tr", {}, headings.filter(Boolean).map(heading))),
    h("tbody", {}, byTotal.map(row)),
  );
}

function tag(view, seat) {
  if (view.winners.includes(seat)) return h("span", { class: "tag" }, _("Winner"));
  return view.losers.includes(seat) && h("span", { class: "tag quiet" }, _("Loser"));
}

function cardsLeft(cards) {
  return h("div", { class: "small-cards" }, cards.map(smallCard));
}
