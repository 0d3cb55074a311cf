// Put into a page before it loads: finds text that is not in the pseudo-language, or is clipped.

(() => {
  const SPOKEN = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  /** The pseudo-language accents every one of these letters. */
  const PLAIN = /[aceinosuy]/i;
  const WORD = /\p{L}{2,}/gu;
  const CODE = /^[A-Z]{5}$/;
  const ADDRESS = /127\.0\.0\.\S+/g;
  const SLACK_PX = 1.5;

  const screen = () => ({ left: 0, right: document.documentElement.clientWidth });

  function* textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.data.trim() && !node.parentElement.closest("script, style, noscript")) yield node;
    }
  }

  function nameOf(element) {
    const classes = element.closest("[class]:not([class=''])")?.classList ?? [];
    return `${element.localName} in .${[...classes].join(".")}`;
  }

  function untranslated(names) {
    const texts = [...textsIn(document)].map((node) => [node.parentElement, node.data]);
    for (const name of SPOKEN) {
      for (const each of document.querySelectorAll(`[${name}]`)) {
        texts.push([each, each.getAttribute(name)]);
      }
    }
    const isPlain = (word) => PLAIN.test(word) && !names.includes(word) && !CODE.test(word);
    return texts
      .filter(
        ([element, text]) =>
          !element.matches("option[lang]") && text.replace(ADDRESS, "").match(WORD)?.some(isPlain),
      )
      .map(([element, text]) => `untranslated: ${text.trim()} (${nameOf(element)})`);
  }

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** A line's box is taller than its letters, so a third of it may stick out. */
  function sticksOut(line, box, scrollsDown) {
    const slack = Math.min(line.width, line.height) / 3 + SLACK_PX;
    const across = line.left < box.left - SLACK_PX || line.right > box.right + SLACK_PX;
    return (
      across || (!scrollsDown && (line.top < box.top - slack || line.bottom > box.bottom + slack))
    );
  }

  /** Text must stay within whatever cuts it off, its button or panel, and the screen. */
  function leavesItsBox(node) {
    const lines = linesOf(node);
    let pinned = false;
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      const drawn = style.borderLeftWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      const scrolls = ["auto", "scroll"].includes(style.overflowY);
      const holds = style.overflowX !== "visible" || (drawn && !pinned);
      if (holds && lines.some((line) => sticksOut(line, box.getBoundingClientRect(), scrolls))) {
        return true;
      }
      if (scrolls || style.position === "fixed") break;
      pinned ||= style.position === "absolute";
    }
    return lines.some((line) => sticksOut(line, screen(), true));
  }

  function breaksAWord(node) {
    // A capital from `::first-letter` has a box of its own.
    return [...node.data.matchAll(WORD)].some(({ 0: word, index }) => {
      const [first, ...rest] = linesOf(node, index, index + word.length);
      return rest.some(({ top }) => top > first.top + first.height / 2);
    });
  }

  function hidesItsChoice(select) {
    const copy = select.cloneNode();
    copy.append(new Option(select.selectedOptions[0]?.text));
    copy.style.cssText = "position: fixed; width: auto; min-width: 0; max-width: none";
    select.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    return needed > select.offsetWidth + SLACK_PX;
  }

  const forScreenReaders = (element) =>
    element !== null &&
    (element.matches(".visually-hidden") ||
      getComputedStyle(element).clipPath === "inset(50%)" ||
      forScreenReaders(element.parentElement));

  function clipped() {
    const seen = (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !forScreenReaders(element) &&
      element.getBoundingClientRect().width > 0;
    const texts = [...textsIn(document.body)].filter((node) => seen(node.parentElement));
    const named = (fault) => (node) =>
      `${fault}: ${node.data.trim()} (${nameOf(node.parentElement)})`;
    return [
      ...texts.filter(leavesItsBox).map(named("clipped")),
      ...texts.filter(breaksAWord).map(named("broken word")),
      ...[...document.querySelectorAll("select")]
        .filter((select) => seen(select) && hidesItsChoice(select))
        .map((select) => named("clipped")(select.selectedOptions[0].firstChild)),
      ...[...document.querySelectorAll(".button")]
        .filter(
          (button) => seen(button) && sticksOut(button.getBoundingClientRect(), screen(), true),
        )
        .map((button) => `off the screen: ${button.ariaLabel ?? button.textContent}`),
      ...[document.documentElement, ...document.querySelectorAll("dialog[open]")]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => `scrolls sideways: ${box.localName}`),
    ];
  }

  // Calls and notes come and go between two readings, so they are measured as they come.
  const passing = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node.matches?.(".news, .toast"))) passing.push(...clipped());
  }).observe(document, { subtree: true, childList: true });

  window.proofread = (names) => [
    ...(document.documentElement.lang === "en-XA" ? untranslated(names) : []),
    ...clipped(),
    ...passing.splice(0),
  ];
})();
