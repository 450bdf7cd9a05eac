// The line to the host. A phone sleeps and reloads, so coming back is the usual case.

const PROTOCOL = 1;
const RETRY_MS = 700;
const PULSE_MS = 4000;
const SILENT_PULSES = 2;
const remembered = new Map(); // for a browser that stores nothing

export function recall(key) {
  try {
    return remembered.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function remember(key, value) {
  remembered.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // It lasts until the page is closed.
  }
}

function newTicket() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Line {
  /** `heard` gets each message, and {type: "lost"} when the line drops. */
  constructor(code, language, heard) {
    Object.assign(this, { code, language, heard, socket: null, wanted: false, quiet: 0, unanswered: null });
    setInterval(() => this.takePulse(), PULSE_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.takePulse());
  }

  get known() {
    return Boolean(recall(`ticket ${this.code}`));
  }

  join() {
    if (!this.known) remember(`ticket ${this.code}`, newTicket());
    this.wanted = true;
    this.open();
  }

  forget() {
    remember(`ticket ${this.code}`, "");
    remember(`token ${this.code}`, "");
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** One move for each turn. It is sent again after a drop, which the turn's number makes harmless. */
  move(turn, id) {
    if (!this.unanswered) {
      this.unanswered = { type: "move", turn, id };
      this.send(this.unanswered);
    }
  }

  open() {
    const earlier = this.socket;
    const socket = new WebSocket(`ws://${location.host}/play`);
    Object.assign(this, { socket, quiet: 0 });
    earlier?.close();
    socket.onopen = () => {
      const { code, language } = this;
      const [ticket, token] = [recall(`ticket ${code}`), recall(`token ${code}`) || null];
      this.send({ type: "join", protocol: PROTOCOL, code, name: recall("name"), ticket, token, language });
    };
    socket.onmessage = (event) => socket === this.socket && this.receive(JSON.parse(event.data));
    socket.onclose = () => {
      if (socket !== this.socket || !this.wanted) return;
      this.heard({ type: "lost" });
      setTimeout(() => socket === this.socket && this.wanted && this.open(), RETRY_MS);
    };
  }

  receive(message) {
    this.quiet = 0;
    if (message.type === "seated") {
      remember(`token ${this.code}`, message.token);
      if (this.unanswered) this.send(this.unanswered);
    } else if (message.type === "refused") {
      this.wanted = false;
      if (message.forget || !recall(`token ${this.code}`)) this.forget();
    } else if (message.type !== "review" && message.turn !== this.unanswered?.turn) {
      this.unanswered = null;
    }
    this.heard(message);
  }

  takePulse() {
    if (!this.wanted || document.hidden) return;
    this.quiet += 1;
    if (this.quiet > SILENT_PULSES) {
      this.heard({ type: "lost" });
      this.open();
    } else if (recall(`token ${this.code}`)) {
      this.send({ type: "ask", what: "view" });
    }
  }
}
