// A WebSocket that notices when it has died, and keeps coming back.

const PING_EVERY_MS = 5000;
const PATIENCE_MS = 4000;
const LONGEST_WAIT_MS = 4000;
const NO_SUCH_THING = 4404;

// The part of this file's address that changes with each release.
const BUILD = new URL(import.meta.url).pathname.split("/")[2];

/**
 * @template Message
 * @param {string} path under /api
 * @param {(message: Message, isFirst: boolean) => void} onMessage first, that is, on its socket
 * @param {(isOnline: boolean) => void} onStatus
 * @param {boolean} [reportsLooking] whether to tell the server when the page is in sight
 */
export function stayConnected(path, onMessage, onStatus, reportsLooking = false) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let watchdog = 0;
  let retry = 0;

  function connect() {
    clearTimeout(retry);
    let isFirst = true;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}`);
    expectAnswer();
    socket.onopen = () => socket?.send("ping");
    socket.onclose = ({ code }) => (code === NO_SUCH_THING ? location.reload() : giveUp());
    socket.onmessage = ({ data }) => {
      stopWaiting();
      const message = JSON.parse(data);
      if ("pong" in message) return message.pong === BUILD || location.reload();
      failures = 0;
      onStatus(true);
      onMessage(message, isFirst);
      isFirst = false;
      reportLooking();
    };
  }

  function reportLooking() {
    if (reportsLooking && socket?.readyState === WebSocket.OPEN)
      socket.send(document.hidden ? "hidden" : "seen");
  }

  // A dead connection can stay "open" for many minutes, so only an answer proves it alive.
  function expectAnswer() {
    watchdog ||= setTimeout(giveUp, PATIENCE_MS * Math.min(3, 1 + failures));
  }

  function stopWaiting() {
    clearTimeout(watchdog);
    watchdog = 0;
  }

  function hangUp() {
    stopWaiting();
    clearTimeout(retry);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = null;
  }

  function giveUp() {
    hangUp();
    onStatus(false);
    // Spread out, so that a restarted server isn't met by every page at once.
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2);
    retry = setTimeout(connect, wait);
  }

  function ping() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    expectAnswer();
  }

  const wake = () => (socket ? ping() : connect());
  setInterval(ping, PING_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  document.addEventListener("visibilitychange", reportLooking);
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  addEventListener("pagehide", hangUp);
  connect();
}
