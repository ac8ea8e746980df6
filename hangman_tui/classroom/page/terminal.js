// Fits textual-serve's terminal to a phone or a laptop, and gives it a connection that comes back.

import { Seat } from "./seat.js";

const element = document.querySelector("#terminal");
const status = document.querySelector("#status");
const field = () => element.querySelector("textarea");
// The size of a cell of Roboto Mono, in font sizes.
const CELL = { width: 0.6, height: 1.33 };

function fontSize() {
  const [columns, rows] = innerWidth < innerHeight ? [42, 32] : [82, 25];
  const size = Math.min(innerWidth / columns / CELL.width, innerHeight / rows / CELL.height);
  return Math.max(10, Math.min(Math.floor(size), 32));
}

// The terminal keeps a hidden field in focus, which would raise a phone's keyboard at every tap.
function setTyping(typing) {
  const mode = typing ? "text" : "none";
  if (field().inputMode !== mode) {
    field().inputMode = mode;
    field().blur();
  }
  field().focus();
}

function showStatus(text) {
  status.textContent = text;
  status.hidden = !text;
}

// textual.js opens one WebSocket and offers no way to open another, so it is handed this instead.
window.WebSocket = class extends Seat {
  constructor(url) {
    super(url, element.dataset, { setTyping, showStatus });
    status.addEventListener("click", () => this.comeBack());
    // The terminal's font is fixed once it is open.
    screen.orientation?.addEventListener("change", () => this.isOpen && location.reload());
  }
};

// The system keyboard covers the bottom of the page, so the game takes the room above it.
visualViewport.addEventListener("resize", () => {
  element.style.height = `${visualViewport.height * visualViewport.scale}px`;
  dispatchEvent(new Event("resize"));
});

// The terminal would swallow the browser's own keys for reloading and the full screen.
function leaveToTheBrowser(event) {
  if (["F5", "F11"].includes(event.key) || (event.ctrlKey && event.key === "r")) {
    event.stopPropagation();
  }
}
addEventListener("keydown", leaveToTheBrowser, { capture: true });

// Where Chromium emulates a phone, this size is wrong, and the terminal would be drawn three times
// too large. Without it the terminal works the size out, as it does in Safari.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

const openTerminal = window.onload;
window.onload = async () => {
  // The terminal measures its cells once, so the font must be there first.
  await document.fonts.load('1em "Roboto Mono"').catch(() => {});
  element.dataset.fontSize = fontSize();
  openTerminal();
  field().autocomplete = "off";
  setTyping(false);
};
