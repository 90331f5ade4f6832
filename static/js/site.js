/** What every page needs: one intention has one effect, and a new intention has its own. */

import { fieldsNamed } from "./dom.js";
import { ignoreEchoes } from "./echoes.js";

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
