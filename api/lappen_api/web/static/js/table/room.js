/** The table in play: the bar, the felt, the log of moves, and the player's own side. */

import { button, fill, h } from "../lib/dom.js";
import { showPage } from "../lib/frame.js";
import { _ } from "../lib/i18n.js";
import { flyCards } from "./flights.js";
import { showMenu, showRules } from "./menu.js";
import { middleOf } from "./piles.js";
import { Player } from "./player.js";
import { showScores } from "./scores.js";
import { SeatList } from "./seat-list.js";
import { otherSeats } from "./seats.js";

const LOG_LENGTH = 200;

export class Room {
  #client;
  #feed;
  #table;
  #player;
  #seatList;
  #lastPlay = [];
  #heading = h("span", {});
  #felt = h("section", { class: "felt" });
  #log = h("div", { class: "log", role: "log", "aria-label": _("Moves"), tabindex: 0 });
  #main = h("main", { class: "room" });

  constructor(client, feed) {
    this.#client = client;
    this.#feed = feed;
    this.#seatList = new SeatList(client);
  }

  /** @param {import("./feed.js").Step} step */
  show({ table, events }) {
    const { view, captions } = table;
    // What came before the room was opened goes in the log, but is not acted out.
    const news = this.#player ? events : [];
    if (!this.#player) this.#open(captions);
    this.#table = table;
    this.#lastPlay = events.findLast(({ type }) => type === "play")?.data.cards ?? this.#lastPlay;
    this.#main.dataset.version = view.version;
    fill(
      this.#heading,
      captions.title,
      h("small", {}, _("Round {number}", { number: view.round })),
    );
    fill(
      this.#felt,
      otherSeats(table, news),
      middleOf(table, this.#lastPlay, () => this.#player.tapStock()),
      h("p", { class: "notes" }, captions.notes.join(" ")),
    );
    this.#seatList.show(table);
    this.#player.show({ table, events: news });
    this.#write(events);
    flyCards(this.#main, news);
  }

  #open(captions) {
    this.#player = new Player(this.#client, this.#feed, captions.calls);
    fill(this.#main, this.#felt, this.#log, this.#player.element);
    showPage(this.#heading, this.#tools(), this.#main);
    new ResizeObserver(() => this.#showLatest()).observe(this.#log);
  }

  #tools() {
    return h(
      "nav",
      {},
      button(_("Rules"), () => showRules(this.#client)),
      button(_("Scores"), () => showScores(this.#table)),
      button(_("Menu"), () => showMenu(this.#client, this.#seatList)),
    );
  }

  #write(events) {
    const log = this.#log;
    log.append(...events.filter(({ text }) => text).map(({ text }) => h("p", {}, text)));
    while (log.childElementCount > LOG_LENGTH) log.firstElementChild.remove();
    this.#showLatest();
  }

  #showLatest() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
