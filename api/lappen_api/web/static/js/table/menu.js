/** The sheets behind the buttons in the bar: the rules, and the settings. */

import { field, fill, h } from "../lib/dom.js";
import { languagePicker, problemLine, reporting } from "../lib/frame.js";
import { _ } from "../lib/i18n.js";
import { markdown } from "../lib/markdown.js";
import { openSheet } from "../lib/sheet.js";
import { invitation } from "./invitation.js";
import { pacePicker } from "./pace.js";

export function showRules(client) {
  const text = h("div", { class: "rules" });
  const problem = problemLine();
  openSheet(_("Rules"), [text, problem]);
  const withoutTitle = (rules) => rules.replace(/^# .*/, "");
  reporting(problem, async () => fill(text, markdown(withoutTitle(await client.rules()))));
}

export function showMenu(client, seatList) {
  openSheet(_("Menu"), [
    field(_("Language"), languagePicker()),
    field(_("Pace"), pacePicker(), _("How fast the moves of the others are shown.")),
    seatList.element,
    invitation(client.link),
    h("a", { class: "button", href: "/" }, _("Start a new table")),
  ]);
}
