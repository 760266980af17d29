// What runs in a worker: it passes requests to the WebAssembly of `crates/web`.

/**
 * The worker's whole program. It is sent there as text, so it can use nothing from around it.
 * The first message is the compiled library, and each later one a request.
 */
export function work() {
  /** @type {{memory: WebAssembly.Memory, make_room: (length: number) => number, answer: () => void}} */
  let library;

  // Addresses arrive as signed numbers, and the memory has a new buffer whenever it has grown.
  const bytesAt = (/** @type {number} */ start, /** @type {number} */ length) =>
    new Uint8Array(library.memory.buffer, start >>> 0, length);

  const worker = {
    milliseconds: () => performance.now(),
    reply(/** @type {number} */ start, /** @type {number} */ length, /** @type {number} */ ok) {
      postMessage({ ok: ok !== 0, json: new TextDecoder().decode(bytesAt(start, length)) });
    },
  };

  addEventListener("message", ({ data }) => {
    try {
      if (typeof data !== "string") {
        library = /** @type {typeof library} */ (new WebAssembly.Instance(data, { worker }).exports);
        return;
      }
      const request = new TextEncoder().encode(data);
      bytesAt(library.make_room(request.length), request.length).set(request);
      library.answer();
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  });
}
