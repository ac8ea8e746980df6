// A connection to the host that opens itself again. To textual.js it looks like one WebSocket.

const Socket = WebSocket;
const RETRY_MS = 1500;
const PING_MS = 3000;
// The host limits inputs, and a moving pointer or a dragged window would use them all up.
const POINTER_MS = 50;
const RESIZE_MS = 150;
const POINTER_MOVE = /^\x1b\[<3[2-5];/;
// After these, only the pupil brings the game back. Two tabs would otherwise fight for the seat.
const FINAL = ["TAKEN_OVER", "IDLE", "REMOVED", "ENDED"];

// Calls `send` at most once in each interval, with the latest value.
function throttled(send, interval) {
  let timer, latest;
  return (value) => {
    latest = value;
    timer ??= setTimeout(() => {
      timer = undefined;
      send(latest);
    }, interval);
  };
}

export class Seat extends EventTarget {
  constructor(url, { widest, tallest, reasons }, page) {
    super();
    this.url = new URL(url, location);
    this.largest = { width: widest, height: tallest };
    this.reasons = JSON.parse(reasons);
    this.page = page;
    this.size = this.withinLimits(Object.fromEntries(this.url.searchParams));
    this.sendPointer = throttled((message) => this.transmit(message), POINTER_MS);
    this.sendSize = throttled(() => this.transmit(["resize", this.size]), RESIZE_MS);
    this.connect();
    setInterval(() => this.ping(), PING_MS);
    document.addEventListener("visibilitychange", () => this.retry());
    addEventListener("online", () => this.retry());
  }

  get isOpen() {
    return this.socket?.readyState === Socket.OPEN;
  }

  withinLimits({ width, height }) {
    return {
      width: Math.min(width, this.largest.width),
      height: Math.min(height, this.largest.height),
    };
  }

  // textual.js calls this. Its own pings, and its news of the focus, are not needed.
  send(json) {
    const [kind, value] = JSON.parse(json);
    if (kind === "resize") {
      this.size = this.withinLimits(value);
      this.sendSize();
    } else if (kind === "stdin" && POINTER_MOVE.test(value)) {
      this.sendPointer([kind, value]);
    } else if (kind === "stdin") {
      this.transmit([kind, value]);
      if (this.reason === "IDLE") this.comeBack();
    }
  }

  transmit(message) {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  connect() {
    const url = new URL(this.url);
    url.protocol = url.protocol.replace("http", "ws");
    url.search = new URLSearchParams(this.size);
    this.reason = undefined;
    this.silences = 0;
    this.socket = new Socket(url);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      this.page.setTyping(false);
      if (url.search !== `?${new URLSearchParams(this.size)}`) this.sendSize();
    };
    this.socket.onmessage = ({ data }) => this.receive(data);
    this.socket.onclose = ({ code }) => this.closed(code);
  }

  receive(data) {
    this.silences = 0;
    if (typeof data === "string") {
      const [kind, value] = JSON.parse(data);
      if (kind === "typing") this.page.setTyping(value);
    } else {
      this.page.showStatus("");
      this.dispatchEvent(new MessageEvent("message", { data }));
    }
  }

  // A connection that has gone with the Wi-Fi or a phone's sleep does not always say so.
  ping() {
    if (!this.socket) return;
    if (++this.silences > 2) this.closed();
    else this.transmit(["ping"]);
  }

  closed(code) {
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
    const usual = Object.values(this.reasons).find(([name]) => name === "RESTART");
    const [reason, text] = this.reasons[code] ?? usual;
    this.reason = reason;
    this.page.showStatus(text);
    if (FINAL.includes(reason)) return;
    setTimeout(() => this.retry(), code in this.reasons ? RETRY_MS / 5 : RETRY_MS);
    if (!(code in this.reasons)) this.leaveIfRefused();
  }

  retry() {
    if (!this.socket && !document.hidden && !FINAL.includes(this.reason)) this.connect();
  }

  comeBack() {
    if (this.reason === "REMOVED") location.reload();
    else if (!this.socket && this.reason !== "ENDED") this.connect();
  }

  // A WebSocket hides why it failed. If the seat or the class has gone, the host's page says so.
  async leaveIfRefused() {
    const answer = await fetch(this.url).catch(() => undefined);
    if (answer?.headers.has("X-Hangman") && [403, 404].includes(answer.status)) location.reload();
  }
}
