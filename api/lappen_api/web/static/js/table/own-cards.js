/** The player's hand and own piles, as buttons that pick a card. */

import { cardBack, cardFace } from "../cards/faces.js";
import { h, refill } from "../lib/dom.js";
import { _, cardName } from "../lib/i18n.js";

export class OwnCards {
  element = h("div", { class: "own-cards", onkeydown: (event) => this.#onKey(event) });
  #buttons = new Map();
  #onTap;

  constructor(onTap) {
    this.#onTap = onTap;
  }

  /** Lays out the slots of a draft. The `fresh` cards have just come into the hand. */
  show(draft, captions, fresh) {
    this.#buttons = new Map(draft.slots.map((slot) => [slot, this.#button(slot, draft, fresh)]));
    const names = new Set(draft.slots.map(({ pile }) => pile));
    const buttonsIn = (name) =>
      draft.slots.filter(({ pile }) => pile === name).map((slot) => this.#buttons.get(slot));
    const group = (name, kind, ...rest) =>
      h(
        "div",
        { class: kind, role: "group", "aria-label": captions.piles[name] },
        buttonsIn(name),
        rest,
      );
    const laid = [...names]
      .filter((name) => name !== "hand")
      .map((name) =>
        group(name, "own-pile", h("small", { "aria-hidden": "true" }, captions.piles[name])),
      );
    this.element.classList.toggle("choosing", draft.moves.length > 0 && draft.isAboutOwnCards);
    refill(
      this.element,
      laid.length > 0 && h("div", { class: "own-piles" }, laid),
      group("hand", "hand"),
    );
    const buttons = [...this.#buttons.values()];
    const playable = buttons.find((each) => each.classList.contains("playable"));
    this.#makeTabStop(
      buttons.find((each) => each === document.activeElement) ?? playable ?? buttons[0],
    );
  }

  /** Lifts the picked cards. */
  mark(draft) {
    for (const [slot, button] of this.#buttons) {
      button.setAttribute("aria-pressed", draft.picked.includes(slot));
    }
  }

  /** Takes the focus from a button that is about to go away. */
  focus() {
    this.element.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  #button(slot, draft, fresh) {
    const isPlayable = draft.playable.has(slot);
    const name = slot.card ? cardName(slot.card) : _("face-down card {number}", slot);
    const classes = ["slot", isPlayable && "playable", fresh.includes(slot.card) && "fresh"];
    return h(
      "button",
      {
        type: "button",
        class: classes.filter(Boolean).join(" "),
        "aria-label": isPlayable ? _("{card}, playable", { card: name }) : name,
        "data-key": slot.key,
        "data-card": slot.card,
        onclick: () => this.#onTap(slot),
        onfocus: (event) => this.#makeTabStop(event.target),
      },
      slot.card ? cardFace(slot.card) : cardBack(),
    );
  }

  // All the cards are one stop for Tab, and the arrow keys move among them.
  #makeTabStop(stop) {
    for (const button of this.#buttons.values()) button.tabIndex = button === stop ? 0 : -1;
  }

  #onKey(event) {
    const buttons = [...this.#buttons.values()];
    const here = buttons.indexOf(event.target);
    const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (there === undefined) return;
    event.preventDefault();
    buttons.at(there % buttons.length).focus();
  }
}
