// A table: every seat's tiles, the player's hand, and buttons for the moves that the host offers.

import { button, el, patch, tile, tiles, words } from "./dom.js";

const TILE_WIDTHS = [44, 38, 34, 31, 28, 26, 24, 22, 20]; // in pixels; when the last is too large, the seats scroll

export class TableScreen {
  constructor(room) {
    this.room = room;
    this.raised = null; // which of the player's tiles
    this.seats = el("div.seats");
    this.indicators = el("div.indicators");
    this.guide = el("div.guide-strip");
    this.note = el("p.note");
    this.actions = el("div.actions");
    this.hand = el("div.hand");
    this.note.setAttribute("aria-live", "polite");
    this.indicators.setAttribute("role", "group");
    this.indicators.setAttribute("aria-label", words.indicators);
    this.parts = [this.seats, this.guide, el("div.asking", this.note, this.actions), this.hand];
  }

  show(sight) {
    if (sight.turn !== this.sight?.turn) this.raised = null;
    const stepped = sight.view.step !== this.sight?.view.step;
    this.sight = sight;
    const { view, people } = sight;
    while (this.seats.children.length < view.seats.length) this.seats.append(el("section.seat"));
    this.seats.dataset.count = view.seats.length;
    // The others in the order of play, and then the player, just above their own hand.
    [...view.seats.slice(1), view.seats[0]].forEach((seat, at) => {
      const node = this.seats.children[at];
      const { note, computer } = people[seat.person];
      node.classList.toggle("active", seat.active);
      patch(node, [seat, note], () => seatOf(seat, computer ? "" : note));
    });
    patch(this.indicators, view.indicators, () => tiles(view.indicators));
    this.showOwn();
    if (stepped) this.seats.querySelector(".latest")?.scrollIntoView({ block: "nearest" });
  }

  /** The tiles on the table are as large as will fit. Within a hand they only shrink, so that they do not flicker. */
  fit() {
    const { view } = this.sight;
    const room = String([innerWidth, innerHeight, view.heading, Boolean(view.sheet), this.room.guided]);
    if (room !== this.fitted?.room) this.fitted = { room, width: innerWidth / 11 };
    for (const width of TILE_WIDTHS.filter((each) => each <= Math.max(this.fitted.width, TILE_WIDTHS.at(-1)))) {
      this.fitted.width = width;
      this.seats.style.setProperty("--tile", `${width}px`);
      if (this.seats.scrollHeight <= this.seats.clientHeight) break;
    }
  }

  showOwn() {
    const { view, moves } = this.sight;
    const given = view.own.flatMap((each) => each.moves);
    const ofRaised = view.own[this.raised]?.moves ?? [];
    const offered = moves.filter(({ id }) => ofRaised.includes(id) || !given.includes(id));
    const guide = view.guide && (view.guide[ofRaised[0]] ?? view.guide[""]);
    const offer = moves.length > 0 && view.offered;
    this.note.className = `note ${view.note.voice}`;
    this.hand.classList.toggle("asked", given.length > 0);
    patch(this.note, [view.note, offer], () => [offer && tile(offer), el("span", view.note.text)]);
    patch(this.guide, guide, () => guide && guideOf(guide));
    patch(this.actions, [offered, view.hint], () => offered.map((move) => this.moveButton(move)));
    patch(this.hand, [view.own, view.guide, view.hint, this.raised], () =>
      view.own.map((each, at) => this.ownTile(each, at)),
    );
    this.fit();
  }

  moveButton({ id, action, label, tiles: shown }) {
    const classes = [action, action === "pass" ? "" : "primary", id === this.sight.view.hint ? "hinted" : ""];
    return button(classes.join("."), () => this.room.move(id), label, tiles(shown));
  }

  ownTile(shown, at) {
    const { view, moves } = this.sight;
    const marks = {
      chosen: at === this.raised,
      hinted: shown.moves.includes(view.hint),
      ready: shown.moves.length > 1,
      blocked: shown.moves.length === 0 && moves.some(({ action }) => action === "discard"),
    };
    const node = tile({ ...shown, ...marks }, () => {
      if (at === this.raised && shown.moves.length > 0) this.room.move(shown.moves[0]);
      else this.raised = at === this.raised ? null : at;
      this.showOwn();
    });
    node.setAttribute("aria-pressed", marks.chosen);
    const badge = view.guide?.[shown.moves[0]]?.badge;
    if (badge) {
      node.appendChild(el("span.badge", badge.text)).style.borderColor = badge.colour;
      node.setAttribute("aria-description", badge.spoken);
    }
    return node;
  }
}

function seatOf({ name, wind, tags, score, call, tiles: held, melds, bonus, discards }, note) {
  const labels = [wind, ...tags, note].filter(Boolean).map((text) => el("span.tag", text));
  const laid = [tiles(held), ...melds.map((meld) => tiles(meld)), tiles(bonus, "bonus")].filter(Boolean);
  return [
    el("h2", el("b", name), labels, call && el("strong.call", call), el("span.score", score)),
    laid.length > 0 && el("div.laid", laid),
    el(
      "div.river",
      discards.map((each) => tile(each)),
    ),
  ];
}

function guideOf({ head, detail, tiles: helping, warnings, safety }) {
  return [
    el(
      "p",
      el("b", head),
      el("span", detail),
      safety && el("span.advice", safety),
      warnings.map((text) => el("span.warning", text)),
    ),
    tiles(helping),
  ];
}
