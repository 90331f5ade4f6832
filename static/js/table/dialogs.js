/** The table's dialogs. Without scripts they open by the browser's own `command` attribute. */

export function listenToDialogs() {
  document.addEventListener("click", ({ target }) => {
    if (target.matches("dialog")) target.close(); // its backdrop
    if (target.closest("[popover] button")) target.closest("[popover]").hidePopover();
    const button = target.closest("[commandfor]");
    if (button && !("commandForElement" in button)) {
      const dialog = document.getElementById(button.getAttribute("commandfor"));
      if (button.getAttribute("command") === "close") dialog.close();
      else dialog.showModal();
    }
  });
}

/** Puts the server's question. Going ahead sends the same fields again, confirmed. */
export function askToConfirm(question, fields) {
  const dialog = document.getElementById("confirm");
  const inputs = Object.entries(fields).map(([name, value]) =>
    Object.assign(document.createElement("input"), { type: "hidden", name, value }),
  );
  dialog.querySelector("[data-fields]").replaceChildren(...inputs);
  dialog.querySelector("p").textContent = question;
  dialog.showModal();
}
