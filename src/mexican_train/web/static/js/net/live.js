// A WebSocket that keeps coming back.

const LONGEST_WAIT_MS = 4000;

/**
 * @param {string} path under /api
 * @param {(message: View) => void} onMessage
 * @param {(isOnline: boolean) => void} onStatus
 */
export function stayConnected(path, onMessage, onStatus) {
  let failures = 0;
  function connect() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}`);
    socket.onmessage = (event) => {
      failures = 0;
      onStatus(true);
      onMessage(JSON.parse(event.data));
    };
    socket.onclose = () => {
      onStatus(false);
      setTimeout(connect, Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++));
    };
  }
  connect();
}
