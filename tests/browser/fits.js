// Words that their box cuts off or breaks, and labels that lie over one another: a list of faults.
() => {
  const within = document.querySelector("dialog[open]") ?? document.querySelector(".opener[open] + *");
  const name = (element) => `${element.localName} “${element.textContent.trim().slice(0, 30)}”`;
  const seen = [...(within ?? document.body).querySelectorAll("*")].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest(".visually-hidden, .skip-link, .pile, svg, [inert]") &&
      element.getBoundingClientRect().width > 1,
  );
  const labels = seen.filter((element) => element.matches("button, summary, label, .button, dt, .tag, h1, small"));
  const faults = labels
    .filter((element) => element.scrollWidth > element.clientWidth + 1 && element.clientWidth)
    .map((element) => `${name(element)} is cut off`);
  if (within && within.scrollWidth > within.clientWidth + 1) faults.push("the panel scrolls sideways");

  // Large print hyphenates words of 12 letters or more, and a link may break anywhere.
  const range = document.createRange();
  for (const element of seen.filter((each) => !each.closest("pre, code, textarea"))) {
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      for (const word of text.data.matchAll(/(?<!\S)\p{L}{2,11}(?![\p{L}\u00ad])/gu)) {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const lines = new Set([...range.getClientRects()].map((box) => box.top));
        if (lines.size > 1) faults.push(`“${word[0]}” is broken across lines`);
      }
    }
  }

  // What floats is meant to cover what scrolls under it.
  const layerOf = (element) =>
    element && (/fixed|sticky/.test(getComputedStyle(element).position) ? element : layerOf(element.parentElement));
  const boxes = labels.map((element) => [element, element.getBoundingClientRect(), layerOf(element)]);
  for (const [index, [one, a, layer]] of boxes.entries()) {
    for (const [other, b, otherLayer] of boxes.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const isInline = [one, other].some((element) => element.getClientRects().length > 1);
      if (across > 2 && down > 2 && layer === otherLayer && !isInline && !one.contains(other)) {
        faults.push(`${name(one)} overlaps ${name(other)}`);
      }
    }
  }
  return faults;
};
