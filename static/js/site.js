/** What every page needs: one effect for each intention, menus, local times, and buttons that copy. */

import { previewPreferences } from "./appearance.js";
import { fieldsNamed } from "./dom.js";
import { ignoreEchoes } from "./echoes.js";
import { randomId } from "./ids.js";
import { listenToMenus } from "./menus.js";
import { keepTimesLocal } from "./times.js";
import { forgiveTrembles } from "./trembles.js";
import "./copy.js";

/** The server gives a form that it has seen its first answer. After Back, it is meant anew. */
function renewForms() {
  for (const field of fieldsNamed(document, "once")) {
    field.value = field.value.replace(/^[^.]*/, randomId());
  }
}

addEventListener("pageshow", (event) => event.persisted && renewForms());
ignoreEchoes();
forgiveTrembles();
listenToMenus();
keepTimesLocal();
previewPreferences();
