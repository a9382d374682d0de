/** The start page: choose a game, its house rules and the seats, and make the table. */

import { cardFace } from "../cards/faces.js";
import { call, persist } from "../lib/api.js";
import { button, field, fill, h, select } from "../lib/dom.js";
import { problemLine, reporting, showPaper } from "../lib/frame.js";
import { _, ngettext } from "../lib/i18n.js";
import { markdown } from "../lib/markdown.js";
import { openSheet } from "../lib/sheet.js";
import { TableClient } from "../table/client.js";
import { HouseRules } from "./house-rules.js";
import { SeatPlan } from "./seat-plan.js";

const FAN = ["7H", "JS", "QD", "KC", "8H"];
const TURN_SECONDS = [30, 60, 120, 300];

export async function showStart() {
  const games = await persist(() => call("GET", "/games"));
  const setup = h("div", {});
  const choose = (game) => fill(setup, setupForm(game));
  showPaper(
    h("div", { class: "fan", "aria-hidden": "true" }, FAN.map(cardFace)),
    h("h2", {}, _("Start a table")),
    h(
      "fieldset",
      {},
      h("legend", {}, _("Game")),
      games.map((game) => gameChoice(game, choose)),
    ),
    setup,
  );
}

function gameChoice(game, choose) {
  const radio = h("input", { type: "radio", name: "game", onchange: () => choose(game) });
  const players = _("{fewest}–{most} players", {
    fewest: game.min_players,
    most: game.max_players,
  });
  return field([game.title, " ", h("i", {}, players)], radio, game.summary);
}

function setupForm(game) {
  const houseRules = new HouseRules(game);
  const seatPlan = new SeatPlan(game);
  const turnSeconds = select([["", _("No limit")], ...TURN_SECONDS.map(timeChoice)], "");
  const problem = problemLine();
  const start = h("button", { class: "button primary" }, _("Start the table"));

  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    await reporting(problem, async () => {
      const client = await TableClient.create({
        game: game.name,
        seats: seatPlan.seats,
        variants: houseRules.variants,
        options: houseRules.options,
        turn_seconds: Number(turnSeconds.value) || null,
      });
      location.assign(client.link);
    });
    start.disabled = false;
  }

  const readRules = () => openSheet(game.title, markdown(game.rules));
  return h(
    "form",
    { onsubmit },
    button(_("Read the rules of {game}", { game: game.title }), readRules),
    houseRules.element,
    seatPlan.element,
    field(_("Time for a turn"), turnSeconds, _("When it runs out, a bot makes the move.")),
    problem,
    start,
  );
}

function timeChoice(seconds) {
  const label =
    seconds < 60
      ? ngettext("{count} second", "{count} seconds", seconds)
      : ngettext("{count} minute", "{count} minutes", seconds / 60);
  return [seconds, label];
}
