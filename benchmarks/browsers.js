// The players of the browser benchmark, built on hands.js. They time themselves from the end of
// the frame's painting, and so do not share the page's own stamp.

(() => {
  /** A message posted inside a frame is handled once that frame has been painted. */
  function painted() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => {
      port1.onmessage = () => resolve(performance.now());
    });
  }

  // Whose turn it is shows one frame after the card.
  const flip = () => requestAnimationFrame(() => setTimeout(hands.press, 0, ".flip.ready"));

  /** Slap every card, after each of `reactions` in turn. */
  window.race = (reactions) => {
    const presses = [];
    hands.onShowing(async ({ showing, card }) => {
      if (!card) return flip();
      const seen = await painted();
      const slap = () => {
        const at = hands.press(".pad .slap");
        presses.push({ showing, ms: at - seen, at: performance.timeOrigin + at });
      };
      setTimeout(slap, reactions[presses.length % reactions.length]);
    });
    window.results = () =>
      presses
        .map((press) => ({ ...press, verdict: hands.heard.get(press.showing).verdict }))
        .filter(({ verdict }) => verdict);
  };

  /** Keep the game going, and time each card from its message to its painted frame. */
  window.timeDrawing = () => {
    const times = [];
    hands.onShowing(async ({ showing, card }) => {
      if (card) times.push((await painted()) - hands.heard.get(showing).at);
      flip();
    });
    window.results = () => times;
  };
})();
