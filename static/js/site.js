/** What every page needs: one effect for each intention, local times, and buttons that copy. */

import { fieldsNamed } from "./dom.js";
import { ignoreEchoes } from "./echoes.js";
import { keepTimesLocal } from "./times.js";
import "./copy.js";

/** The server gives a form that it has seen its first answer. After Back, it is meant anew. */
function renewForms() {
  for (const field of fieldsNamed(document, "once")) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const random = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    field.value = field.value.replace(/^[^.]*/, random);
  }
}

addEventListener("pageshow", (event) => event.persisted && renewForms());
ignoreEchoes();
keepTimesLocal();
