// The frame of the page: joining, the lobby, the bar, sheets and the review. The host sends all rules and words.

import { button, el, patch, tiles, toast, words } from "./dom.js";
import { Line, recall, remember } from "./line.js";
import { RaceScreen } from "./race.js";
import { TableScreen } from "./table.js";

const SCREENS = { table: TableScreen, race: RaceScreen };
const SHEET_AFTER_MS = 1400; // so that the last move is seen
const [screen, sheet, menu, trouble] = ["screen", "sheet", "menu", "trouble"].map((id) => document.getElementById(id));
const code = location.hash.slice(1);
const heardReactions = new Map();

let line = null;
let sight = null; // the latest view
let game = null; // what is on show of the game that `sight` is of

const room = {
  guided: recall("guide") === "on",
  move: (id) => line.move(sight.turn, id),
  get waiting() {
    return Boolean(line.unanswered);
  },
};

function showPlain(data, build) {
  game = sight = null;
  screen.className = "plain";
  patch(sheet, null, () => []);
  patch(screen, data, () => [el("h1", document.title), build()]);
}

function showWelcome(complaint) {
  showPlain({ complaint, at: Date.now() }, () => {
    const name = Object.assign(el("input"), { value: recall("name"), maxLength: 24, required: true });
    name.autocomplete = "nickname";
    const form = el("form", el("label", words.name, name), el("button.primary", words.join));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      remember("name", name.value);
      join();
    });
    return [
      tiles([{ face: 18 }, { face: 9 }, { face: 27 }, { face: 33 }], "fan"),
      complaint ? el("p.warning", complaint) : el("p", words.invitation),
      form,
    ];
  });
}

function join() {
  showPlain("joining", () => el("p", words.joining));
  line.join();
}

function showLobby({ title, people, seat }) {
  const row = ({ name, note, computer }, at) =>
    el(
      at === seat ? "li.own" : computer ? "li.faint" : "li",
      el("b", name),
      el("span", at === seat ? words.you : note),
    );
  showPlain({ title, people }, () => [
    el("h2", title),
    el("ol.people", people.map(row)),
    el("p", words.waitingForStart),
  ]);
}

function showGame(message) {
  if (game?.playing !== message.playing) {
    const parts = { heading: el("div.heading"), timer: el("div.timer"), tools: el("div.tools") };
    game = { ...parts, playing: message.playing, screen: new SCREENS[message.view.kind](room) };
    screen.className = message.view.kind;
    const header = el("header", game.heading, game.screen.indicators, game.timer, game.tools);
    patch(screen, { at: Date.now() }, () => [header, game.screen.parts]);
    sight = null;
  }
  if (message.over && !game.review && (!sight?.over || game.rejoined)) line.send({ type: "ask", what: "review" });
  if (!message.view.sheet) {
    Object.assign(game, { folded: false, lingering: false });
  } else if (sight && !sight.view.sheet) {
    const shown = Object.assign(game, { lingering: true });
    setTimeout(() => Object.assign(shown, { lingering: false }) === game && draw(), SHEET_AFTER_MS);
  }
  if (message.moves.length > 0 && sight?.moves.length === 0) navigator.vibrate?.(30);
  sight = message;
  Object.assign(game, { heardAt: performance.now(), rejoined: false });
  draw();
}

function draw() {
  const { view, title, helped, moves } = sight;
  const disabled = moves.length === 0 || Boolean(view.hints?.spent);
  const hint = view.hints?.label ?? words.hint;
  patch(game.heading, [view.heading, view.wall], () => [el("b", view.heading || title), el("span", view.wall)]);
  patch(game.tools, [helped, hint, disabled, room.guided, Boolean(view.sheet)], () => [
    view.sheet && button("primary", () => fold(false), words.scoreSheet),
    helped && !view.sheet && Object.assign(button("hint", askHint, hint), { disabled }),
    helped && !view.sheet && "guide" in view && guideButton(),
    button("react", () => showMenu(!menu.firstChild), words.react),
  ]);
  game.screen.show(sight);
  drawSheet();
  tick();
}

function askHint() {
  line.send({ type: "ask", what: "hint" });
}

function guideButton() {
  const toggle = () => {
    room.guided = !room.guided;
    remember("guide", room.guided ? "on" : "");
    line.send({ type: "ask", what: room.guided ? "guide" : "no-guide" });
  };
  const node = button("guide", toggle, words.guide);
  node.setAttribute("aria-pressed", room.guided);
  return node;
}

function showMenu(shown) {
  const react = (reaction) => {
    line.send({ type: "react", reaction });
    showMenu(false);
  };
  const choices = Object.entries(words.reactions).map(([key, text]) => button("", () => react(key), text));
  menu.replaceChildren(...(shown ? choices : []));
}

function fold(folded) {
  Object.assign(game, { folded, lingering: false });
  draw();
}

function drawSheet() {
  const { view, moves, over } = sight;
  const shown = view.sheet && !game.folded && !game.lingering ? view.sheet : null;
  const reviewing = (on) => () => Object.assign(game, { reviewing: on }) && draw();
  screen.inert = Boolean(shown);
  patch(sheet, shown && [shown, moves, game.reviewing, game.reviewing && game.review], () => {
    if (!shown) return [];
    if (game.reviewing) return card(reviewOf(game.review), button("primary", reviewing(false), words.back));
    const waiting = moves.length === 0 && el("p.faint", over ? words.rematch : words.waitingForOthers);
    return card(
      [sheetOf(shown), waiting],
      moves.map((move) => button("primary", () => room.move(move.id), move.label)),
      over && button("primary", reviewing(true), words.review),
      button("", () => fold(true), words.lookAtTable),
    );
  });
}

function card(content, ...buttons) {
  const node = el("section.card", el("div.content", content.flat(2)), el("div.buttons", ...buttons));
  node.setAttribute("role", "dialog");
  node.setAttribute("aria-label", node.querySelector("h2").textContent);
  return node;
}

function sheetOf({ final, title, text, hands, standings, footnote }) {
  const line = (classes) => (cells) =>
    el(
      `tr.${classes}`,
      cells.map((cell) => el("td", cell)),
    );
  const hand = ({ name, groups, rows, lines, total }) =>
    el(
      "div.scored",
      name && el("h3", name),
      el(
        "div.groups",
        groups.map((group) => tiles(group)),
      ),
      rows.map((row) => el("div.groups.labelled", row.label, tiles(row.tiles))),
      el("table.lines", lines.map(line("")), line("total")(total)),
    );
  const placed = ({ place, name, detail, change, figure, own }) =>
    line(own ? "own" : "")([place, el("div.who", el("span", name), detail && el("small", detail)), change, figure]);
  return [
    el("h2", final || title),
    final && el("h3", title),
    text && el("p", text),
    el("div.columns", hands.map(hand), el("table.standings", standings.map(placed))),
    footnote && el("p.faint", footnote),
  ];
}

function reviewOf(sections) {
  const item = (each) =>
    el("div.finding", each.heading && el("b", each.heading), tiles(each.tiles), el("p", each.text));
  const found = sections?.map(({ title, items }) => [el("h3", title), ...items.map(item)]);
  return [el("h2", words.review), found ?? el("p", words.reviewing)];
}

function tick() {
  if (!game || !sight) return;
  const passed = (performance.now() - game.heardAt) / 1000;
  const { seconds, clock } = sight;
  const whole = Math.floor(clock + passed);
  const left = Math.max(Math.ceil(seconds - passed), 0);
  const time = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  game.timer.textContent = seconds !== null ? left : clock !== null ? time : "";
  game.timer.title = seconds !== null ? words.secondsLeft : words.time;
  game.timer.classList.toggle("urgent", seconds !== null && left <= 5);
}

function showReactions(people) {
  for (const { name, reaction, reactions = 0 } of people) {
    if (reaction && reactions > heardReactions.get(name)) {
      toast(words.said.replace(/\{(\w+)\}/g, (_, key) => (key === "name" ? name : words.reactions[reaction])));
    }
    heardReactions.set(name, reactions);
  }
}

function hear(message) {
  const finished = sight?.over; // a host may well go away then
  trouble.textContent = message.type === "lost" && !finished ? words.reconnecting : "";
  if (message.people) showReactions(message.people);
  if (message.type === "seated") {
    if (game) game.rejoined = true;
    if (room.guided) line.send({ type: "ask", what: "guide" });
  } else if (message.type === "lobby") {
    screen.inert = false;
    showLobby(message);
  } else if (message.type === "view") {
    showGame(message);
  } else if (message.type === "review" && game) {
    game.review = message.sections;
    draw();
  } else if (message.type === "refused" && finished) {
    toast(message.reason);
  } else if (message.type === "refused") {
    screen.inert = false;
    const reason = el("p.warning", message.reason);
    if (message.closed) showPlain(message, () => reason);
    else if (line.known) showPlain(message, () => [reason, button("primary", join, words.tryAgain)]);
    else showWelcome(message.reason);
  }
}

Object.assign(words, await (await fetch("words.json")).json());
document.documentElement.lang = words.language.replace("_", "-");
addEventListener("hashchange", () => location.reload());
addEventListener("resize", () => game && draw());
setInterval(tick, 250);
line = new Line(code, words.language, hear);
if (!code) showPlain("no code", () => el("p.warning", words.noCode));
else if (line.known) join();
else showWelcome("");
