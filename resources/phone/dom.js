// Building the page. Text only ever goes in as text.

export const words = {}; // the host's, in this browser's language

const MARKS = ["red", "turned", "taken", "latest", "drawn", "hinted", "chosen", "blocked", "ready"];
const shownFrom = new WeakMap();

/** `what` is a tag and its classes, as in "div.row.wide". Children that are null or false are left out. */
export function el(what, ...children) {
  const [tag, ...classes] = what.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export function button(classes, pressed, ...children) {
  const node = el(`button.${classes}`, ...children);
  node.type = "button";
  node.addEventListener("click", pressed);
  return node;
}

/** Rebuilds a part only when its data has changed, so that news never takes a button from under a finger. */
export function patch(node, data, build) {
  const text = JSON.stringify(data);
  if (shownFrom.get(node) !== text) {
    const focus = [...node.querySelectorAll("button")].indexOf(document.activeElement);
    shownFrom.set(node, text);
    node.replaceChildren(...[build()].flat(2).filter(Boolean));
    node.querySelectorAll("button")[focus]?.focus({ preventScroll: true });
  }
}

export function tile(shown, pressed) {
  const marks = MARKS.filter((mark) => shown[mark]);
  const classes = ["tile", shown.face < 0 ? "back" : `f${shown.face}`, ...marks].join(".");
  const node = pressed ? button(classes, pressed) : el(`span.${classes}`);
  if (!pressed) node.setAttribute("role", "img");
  node.setAttribute("aria-label", (shown.red ? words.redFaces : words.faces)[shown.face] ?? words.hiddenFace);
  return shown.caption ? el("span.captioned", node, shown.caption) : node;
}

export function tiles(shown, classes = "") {
  return (
    shown?.length > 0 &&
    el(
      `span.tiles.${classes}`,
      shown.map((each) => tile(each)),
    )
  );
}

export function toast(text) {
  const shelf = document.getElementById("toasts");
  const node = el("p", text);
  shelf.replaceChildren(...[...shelf.children].filter((each) => each.textContent !== text).slice(-2), node);
  setTimeout(() => node.remove(), 3000);
}
