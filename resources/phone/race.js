// A race: the player's board under everybody's progress. Two touches make a pair if the host lists it as a move.

import { button, el, patch, tile, toast, words } from "./dom.js";

const ASPECT = 4 / 3;
const WALL = 0.14; // a tile's side, in widths of its face
const COMFORTABLE = 44; // pixels
const SVG = "http://www.w3.org/2000/svg";

export class RaceScreen {
  constructor(room) {
    this.room = room;
    this.chosen = null; // a place
    this.ways = []; // of taking the two tiles just touched
    this.touches = []; // made while the host has yet to confirm a pair
    this.zoomed = false;
    this.lanes = el("div.lanes");
    this.board = el("div.board");
    this.count = el("div.count");
    this.felt = el("div.felt", this.board, this.count);
    this.note = el("p.note");
    this.actions = el("div.actions");
    this.note.setAttribute("aria-live", "polite");
    this.parts = [this.lanes, this.felt, el("div.asking", this.note, this.actions)];
  }

  show(sight) {
    const { view, seat, turn } = sight;
    const moved = this.sight && String(view.board?.steps) !== String(this.sight.view.board?.steps);
    if (turn !== this.sight?.turn) Object.assign(this, { chosen: null, ways: [], leaving: [] });
    this.sight = sight;
    patch(this.lanes, view.racers, () => view.racers.map((racer, at) => laneOf(racer, at === seat)));
    patch(this.note, view.note, () => view.note);
    patch(this.count, view.count, () => view.count > 0 && el("b", view.count));
    this.showBoard();
    if (moved && view.board?.route.length > 0) this.trace(view.board.route);
    while (this.touches.length > 0 && !this.room.waiting) this.touch(this.touches.shift());
  }

  showBoard() {
    const { view, moves } = this.sight;
    const { board } = view;
    const fitting = board ? this.fit(board) : null;
    const others = moves.filter(({ pair }) => !pair);
    const small = fitting?.width < 0.75 * COMFORTABLE;
    patch(this.actions, [others, this.ways, small, this.zoomed, view.note], () => [
      this.ways.map(({ id, label }) => button("way", () => this.room.move(id), label)),
      small && this.zoomButton(),
      others.map(({ id, action, label }) => button(view.note ? "primary" : action, () => this.room.move(id), label)),
    ]);
    this.layout = board && this.fit(board);
    if (small && this.zoomed) this.layout.width = COMFORTABLE;
    patch(this.board, [board, this.layout], () => (board ? this.lay(board) : []));
    const hinted = moves.find(({ id }) => id === view.hint)?.pair ?? [];
    for (const node of this.board.querySelectorAll("button")) {
      const place = Number(node.dataset.place);
      node.classList.toggle("chosen", place === this.chosen);
      node.classList.toggle("hinted", hinted.includes(place));
      node.classList.toggle("leaving", this.leaving.includes(place));
      node.setAttribute("aria-pressed", place === this.chosen);
    }
  }

  zoomButton() {
    const node = button("zoom", () => Object.assign(this, { zoomed: !this.zoomed }).showBoard(), words.zoom);
    node.setAttribute("aria-pressed", this.zoomed);
    return node;
  }

  /** The width of a tile's face, and whether rows and columns are swapped to make it larger. */
  fit({ size: [across, down, layers], turnable }) {
    const spare = layers ? WALL * (layers + 2) : 0.7;
    const widthFor = (x, y) =>
      Math.floor(
        Math.min(this.felt.offsetWidth / (x / 2 + spare), this.felt.offsetHeight / ((y / 2) * ASPECT + spare), 80),
      );
    const turned = turnable && widthFor(down, across) > widthFor(across, down);
    return { turned, spare, width: turned ? widthFor(down, across) : widthFor(across, down) };
  }

  /** Of a face's top left corner, from steps of half a tile. */
  corner(x, y, z) {
    const { turned, spare, width } = this.layout;
    const [across, down] = turned ? [y, x] : [x, y];
    const inset = (spare - WALL + WALL * this.sight.view.board.size[2]) / 2 - WALL * z;
    return [(across / 2 + inset) * width, ((down / 2) * ASPECT + inset) * width];
  }

  lay({ size, style, tiles, stones }) {
    const { turned, spare, width } = this.layout;
    const [across, down] = turned ? [size[1], size[0]] : size;
    const put = (node, x, y, z) => {
      const [left, top] = this.corner(x, y, z);
      Object.assign(node.style, { left: `${left}px`, top: `${top}px`, zIndex: 1000 * z + x + y });
      return node;
    };
    const playable = ([place, x, y, z, face, blocked]) => {
      const node = put(
        tile({ face, blocked }, () => this.touch(place)),
        x,
        y,
        z,
      );
      node.dataset.place = place;
      node.classList.toggle("raised", z > 0);
      if (face < 0) node.setAttribute("aria-hidden", true);
      if (face < 0 || blocked) node.tabIndex = -1;
      return node;
    };
    this.board.className = `board ${style}`;
    this.board.style.setProperty("--tile", `${width * (1 + WALL)}px`);
    this.board.style.width = `${(across / 2 + spare) * width}px`;
    this.board.style.height = `${((down / 2) * ASPECT + spare) * width}px`;
    return [stones.map((spot) => put(el("span.stone"), ...spot)), tiles.map(playable)];
  }

  touch(place) {
    if (this.room.waiting) {
      this.touches.push(place);
      return;
    }
    const { view, moves } = this.sight;
    const [touched, first] = [place, this.chosen].map((at) => view.board.tiles.find(([each]) => each === at));
    if (!touched || !moves.some(({ pair }) => pair)) return;
    const ways =
      first === touched ? [] : moves.filter(({ pair }) => pair?.includes(place) && pair.includes(this.chosen));
    const plain = ways.length === 1 ? ways[0] : ways.find(({ label }) => !label);
    this.ways = plain ? [] : ways;
    if (plain) {
      Object.assign(this, { leaving: plain.pair, chosen: null });
      this.room.move(plain.id);
    } else if (ways.length === 0 && (touched[5] || (first !== touched && first?.[4] === touched[4]))) {
      toast(view.board.refusal);
    } else if (ways.length === 0) {
      this.chosen = first === touched ? null : place;
    }
    this.showBoard();
  }

  trace(route) {
    const { width } = this.layout;
    const [columns, rows] = this.sight.view.board.size;
    const within = (cell, end) => Math.min(Math.max(2 * cell, -1.3), end - 0.7); // the ring is narrower than a tile
    const points = route.map(([row, column]) => this.corner(within(column, columns), within(row, rows), 0));
    const drawing = document.createElementNS(SVG, "svg");
    const line = drawing.appendChild(document.createElementNS(SVG, "polyline"));
    line.setAttribute("points", points.map(([x, y]) => [x + width / 2, y + (width * ASPECT) / 2]).join(" "));
    drawing.classList.add("route");
    this.board.append(drawing);
    setTimeout(() => drawing.remove(), 450);
  }
}

function laneOf({ name, share, left }, own) {
  const bar = Object.assign(el("progress"), { value: share });
  bar.setAttribute("aria-label", name);
  return el(own ? "div.lane.own" : "div.lane", el("b", name), el("span", left), bar);
}
