// What a page has that is too small to read or to press, or that does not fit: a list of faults.
({ text, control }) => {
  const faults = new Set();
  const say = (element, fault) => {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    faults.add(`${element.localName}.${element.getAttribute("class") ?? ""} “${words}” ${fault}`);
  };
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden, .skip-link, [inert]");
  const hasWords = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isInASentence = (element) =>
    element.localName === "a" &&
    getComputedStyle(element).display === "inline" &&
    element.closest("p, li, dd, td, th, figcaption, small, h1, h2, .deal, .muted")?.textContent.trim() !==
      element.textContent.trim();

  if (document.documentElement.scrollWidth > innerWidth) faults.add("scrolls sideways");
  for (const element of [...document.body.querySelectorAll("*")].filter(isSeen)) {
    const box = element.getBoundingClientRect();
    if (!box.width) continue;
    const scale = element.getScreenCTM?.().a ?? 1; // a chart's labels grow and shrink with it
    for (const part of [null, "::before", "::after"]) {
      const style = getComputedStyle(element, part);
      const size = parseFloat(style.fontSize) * scale;
      const isWritten = part ? /^"\w/.test(style.content) : hasWords(element) || "labels" in element;
      if (isWritten && size > 0 && size < text - 0.05 && !element.matches(".pile button")) {
        say(element, `is printed at ${size.toFixed(1)}px`);
      }
    }
    const isControl = element.matches("a[href], button, summary, select, textarea, input");
    if (isControl && !element.closest(".pile, svg") && !isInASentence(element)) {
      const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
      if (Math.min(width, height) < control - 0.1) {
        say(element, `is ${width.toFixed(0)} by ${height.toFixed(0)}px`);
      }
    }
    const mayScroll = element.closest(".scroller, .plays, .tabs.games, svg, .about, .brand, .site-account");
    const isOff = box.left < -1 || box.right > innerWidth + 1;
    if (isOff && (isControl || hasWords(element)) && !mayScroll) say(element, "is off the side");
    const isButton = element.matches(".tool, .button, .larger-cards, .tabs a");
    if (isButton && element.scrollWidth > element.clientWidth + 1) say(element, "spills");
    // A page tells each still how wide it is, and a wrong figure would squeeze or shrink its cards.
    if (element.matches(".still")) {
      const probe = element.appendChild(document.createElement("div"));
      probe.style.width = "var(--room-x)";
      const told = probe.offsetWidth;
      probe.remove();
      if (Math.abs(told - box.width) > 2) say(element, `is told ${told}px of ${box.width}px`);
    }
  }
  return [...faults];
};
