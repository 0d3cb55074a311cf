// The size of a printed sheet's type: the largest that fits on one side, or failing that on two.

const LEAST_PT = 9;
const MOST_PT = 14;
const STEP_PT = 0.25;
/** Inside the margins of print.css: the width of A4, and a little under the height of Letter. */
const WIDTH = "186mm";
const SIDE_PX = 940;
/** A row is never split, so a side that is followed by another may end this much short. */
const BREAK_PX = 170;

export function fitToPaper() {
  const { documentElement: root, body } = document;
  const [forPaper, forScreen] = ["print", "screen"].map((medium) =>
    [...document.styleSheets].find(({ media }) => media.mediaText === medium),
  );
  if (!forPaper || !forScreen) return;
  const sidesAt = (/** @type {number} */ pt) => {
    root.style.setProperty("--type", `${pt}pt`);
    return Math.ceil((body.offsetHeight - BREAK_PX) / (SIDE_PX - BREAK_PX));
  };

  // Paper cannot be measured, so the screen wears its styles between two frames.
  forPaper.media.mediaText = "all";
  forScreen.disabled = true;
  body.style.width = WIDTH;
  const sides = Math.min(2, sidesAt(LEAST_PT));
  let pt = MOST_PT;
  while (sidesAt(pt) > sides && pt > LEAST_PT) pt -= STEP_PT;
  body.style.width = "";
  forPaper.media.mediaText = "print";
  forScreen.disabled = false;
}
