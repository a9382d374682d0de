/** The near side of the table, where the player picks cards and makes moves. */

import { writeMove } from "../cards/notation.js";
import { button, fill, h, refill } from "../lib/dom.js";
import { explain, problemLine } from "../lib/frame.js";
import { _ } from "../lib/i18n.js";
import { advice, callButtons, moveButtons, suitPicker } from "./controls.js";
import { joinButton } from "./door.js";
import { Draft } from "./draft.js";
import { OwnCards } from "./own-cards.js";
import { playAgain } from "./scores.js";
import { TurnLine } from "./turn-line.js";

// More events than a few turns make: the bots have gone on without anyone waiting for them.
const FAR_BEHIND = 20;

export class Player {
  #client;
  #feed;
  #table;
  #draft;
  /** The calls that will go with the next play. */
  #said = new Set();
  #isSending = false;
  #turnLine = new TurnLine();
  #cards = new OwnCards((slot) => this.#tap(slot));
  #refusal = problemLine();
  #suits = h("div", {});
  #controls = h("div", { class: "controls" });
  element = h(
    "section",
    { class: "player" },
    this.#turnLine.element,
    this.#cards.element,
    h("div", { class: "above" }, this.#refusal, this.#suits),
    this.#controls,
  );

  constructor(client, feed) {
    this.#client = client;
    this.#feed = feed;
  }

  show(table, events) {
    const hasMoved = JSON.stringify(table.view) !== JSON.stringify(this.#table?.view);
    if (table.view.round !== this.#table?.view.round) this.#said.clear();
    this.#table = table;
    if (hasMoved) {
      const own = events.filter((event) => (event.data.to ?? event.seat) === table.seat);
      const fresh = own.flatMap(({ type, data }) => (type === "deal" ? [] : (data.cards ?? [])));
      this.#draft = new Draft(table.view);
      this.#isSending = false;
      this.#cards.show(this.#draft, table.captions.piles, fresh);
      fill(this.#refusal);
    }
    this.element.dataset.seat = table.seat;
    this.#turnLine.show(table, this.#feed.behind === 0);
    this.#update();
    // On a screen too low for the whole table, the player's own side matters most.
    if (hasMoved && this.#draft.isOwnTurn) this.element.scrollIntoView({ block: "nearest" });
  }

  /** In a game with a `draw`, tapping the stock means that. */
  tapStock() {
    if ("draw" in this.#table.captions.words && this.#mayMove()) this.#send({ word: "draw" });
  }

  #tap(slot) {
    if (!this.#mayMove()) return;
    fill(this.#refusal);
    this.#draft.toggle(slot);
    this.#update();
  }

  #mayMove() {
    const { turn, seat } = this.#table.view;
    if (seat === null || turn === null) return false;
    if (turn !== seat) fill(this.#refusal, _("It is not your turn yet."));
    return turn === seat && !this.#isSending;
  }

  #toggleCall(call) {
    if (!this.#said.delete(call)) this.#said.add(call);
    this.#update();
  }

  #update() {
    const { captions } = this.#table;

    this.#cards.mark(this.#draft);
    this.#turnLine.advise(advice(this.#draft, captions, this.#said));
    this.element.setAttribute("aria-busy", this.#isSending);
    refill(
      this.#suits,
      suitPicker(this.#draft, (move) => this.#send(move)),
    );
    refill(this.#controls, this.#buttons());
  }

  #buttons() {
    const { view, captions } = this.#table;
    if (view.is_over) return playAgain(this.#table, this.#client, this.#refusal);
    const skip = button(_("Skip ahead"), () => this.#feed.skip(), { "data-key": "skip" });
    const isFarBehind = this.#feed.behind > FAR_BEHIND;
    if (!view.active.includes(view.seat))
      return [joinButton(this.#client, this.#table), isFarBehind && skip];
    return [
      callButtons(captions.calls, this.#said, (call) => this.#toggleCall(call)),
      isFarBehind ? skip : moveButtons(this.#draft, captions, (move) => this.#send(move)),
    ];
  }

  async #send(move) {
    if (!this.#mayMove()) return;
    const hadFocus = this.element.querySelector(":focus-visible");
    const calls = move.word ? [] : [...this.#said];
    this.#isSending = true;
    fill(this.#refusal);
    this.#update();
    if (hadFocus) this.#cards.focus();
    try {
      await this.#client.move(writeMove({ ...move, calls }), this.#table.view.version);
      if (!move.word) this.#said.clear();
    } catch (error) {
      this.#refuse(error);
    }
    this.#update();
    this.#feed.refresh();
  }

  #refuse(error) {
    this.#isSending = false;
    // A call at the wrong time is taken back, and the cards stay picked for another try.
    if (error.code === "wrong-call") this.#said.clear();
    else this.#draft.picked = [];
    fill(this.#refusal, explain(error));
  }
}
