"""Where the parts of a page are."""

PARTS = ".bar-buttons, .stage .seat, .turn, .centre, .patterns li, .pad .button"
BOXES = """(parts) => [...document.querySelectorAll(parts)].map((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  return { name: part.className || part.textContent, left, top, right, bottom };
})"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 1 and down > 1
