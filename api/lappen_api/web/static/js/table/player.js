/** The near side of the table, where the player picks cards and makes moves. */

import { writeMove } from "../cards/notation.js";
import { button, fill, h, refill } from "../lib/dom.js";
import { explain, problemLine } from "../lib/frame.js";
import { _ } from "../lib/i18n.js";
import { Calls } from "./calls.js";
import { advice, moveButtons, suitPicker } from "./controls.js";
import { joinButton } from "./door.js";
import { Draft } from "./draft.js";
import { OwnCards } from "./own-cards.js";
import { playAgain } from "./scores.js";
import { TurnLine } from "./turn-line.js";

// More events than a lap of the table makes: the bots have gone on with nobody to wait for.
const FAR_BEHIND = 30;

export class Player {
  #client;
  #feed;
  #table;
  #draft;
  #calls;
  #isSending = false;
  #turnLine = new TurnLine();
  #cards = new OwnCards((slot) => this.#tap(slot));
  #refusal = problemLine();
  #suits = h("div", {});
  #moves = h("span", {});
  // What can be pressed while the others move is never made anew, or a tap on it could be lost.
  #skip = button(_("Skip ahead"), () => this.#feed.skip());

  constructor(client, feed, calls) {
    this.#client = client;
    this.#feed = feed;
    this.#calls = new Calls(calls, () => this.#update());
    this.element = h(
      "section",
      { class: "player" },
      this.#turnLine.element,
      this.#cards.element,
      h("div", { class: "above" }, this.#refusal, this.#suits),
      h("div", { class: "controls" }, this.#calls.element, this.#moves, this.#skip),
    );
  }

  /** @param {import("./feed.js").Step} step */
  show({ table, events }) {
    const [before, view] = [this.#table?.view, table.view];
    this.#table = table;
    this.element.dataset.seat = table.seat;
    this.#calls.element.hidden = !isPlaying(view);
    this.#skip.hidden = this.#feed.behind < FAR_BEHIND;
    this.#turnLine.show(table, this.#feed.behind === 0);
    if (view.round !== before?.round || !isPlaying(view)) this.#calls.clear();
    // Someone sitting down must not undo a pick.
    const hasChanged = JSON.stringify(view) !== JSON.stringify(before);
    if (hasChanged) this.#startDraft(cardsReceived(events, table.seat));
    this.#update();
    // On a screen too low for the whole table, the player's own side matters most.
    if (hasChanged && this.#draft.isOwnTurn) this.element.scrollIntoView({ block: "nearest" });
  }

  /** In a game with a `draw`, tapping the stock means that. */
  tapStock() {
    if ("draw" in this.#table.captions.words) this.#send({ word: "draw" });
  }

  #startDraft(freshCards) {
    this.#draft = new Draft(this.#table.view);
    this.#isSending = false;
    this.#cards.show(this.#draft, this.#table.captions.piles, freshCards);
    fill(this.#refusal);
  }

  #tap(slot) {
    if (!this.#checkTurn()) return;
    this.#draft.toggle(slot);
    this.#update();
  }

  /** Whether the player may act now. If it is too early, the player is told so. */
  #checkTurn() {
    const isEarly = isPlaying(this.#table.view) && !this.#draft.isOwnTurn;
    fill(this.#refusal, isEarly && _("It is not your turn yet."));
    return this.#draft.isOwnTurn && !this.#isSending;
  }

  #update() {
    const send = (move) => this.#send(move);
    this.#cards.mark(this.#draft);
    this.#turnLine.advise(advice(this.#draft, this.#table.captions, this.#calls.said));
    refill(this.#suits, suitPicker(this.#draft, send));
    refill(this.#moves, this.#buttons(send));
  }

  #buttons(send) {
    const { view, captions } = this.#table;
    if (view.is_over) return playAgain(this.#table, this.#client, this.#refusal);
    return isPlaying(view)
      ? moveButtons(this.#draft, captions, send)
      : joinButton(this.#client, this.#table);
  }

  async #send(move) {
    if (!this.#checkTurn()) return;
    this.#isSending = true;
    // The button will soon be gone, and a keyboard must not lose its place.
    if (this.element.querySelector(":focus-visible")) this.#cards.focus();
    const calls = move.word ? [] : this.#calls.said;
    try {
      await this.#client.move(writeMove({ ...move, calls }), this.#table.view.version);
      if (!move.word) this.#calls.clear();
    } catch (error) {
      this.#refuse(error);
    }
    this.#update();
    this.#feed.refresh();
  }

  #refuse(error) {
    this.#isSending = false;
    // A call at the wrong time is taken back, and the cards stay picked for another try.
    if (error.code === "wrong-call") this.#calls.clear();
    else this.#draft.picked = [];
    fill(this.#refusal, explain(error));
  }
}

function isPlaying(view) {
  return view.turn !== null && view.active.includes(view.seat);
}

function cardsReceived(events, seat) {
  return events
    .filter(({ type, data, seat: mover }) => type !== "deal" && (data.to ?? mover) === seat)
    .flatMap(({ data }) => data.cards ?? []);
}
