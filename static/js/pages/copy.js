/** Buttons that copy the text of the element named by `data-copies`. */

for (const button of document.querySelectorAll("[data-copies]")) {
  const source = document.getElementById(button.dataset.copies);
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = "Copied";
    } catch {
      // Browsers lend the clipboard only to HTTPS pages and localhost.
      getSelection().selectAllChildren(source);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
    }
    setTimeout(() => (button.textContent = label), 2500);
  });
}
