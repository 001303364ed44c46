// @ts-check

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

/** @type {(blob: Blob, stream: GenericTransformStream) => Promise<Uint8Array<ArrayBuffer>>} */
const pipe = async (blob, stream) => new Uint8Array(await new Response(blob.stream().pipeThrough(stream)).arrayBuffer());

/** Returns a zlib stream. */
export const deflate = (/** @type {Blob} */ blob) => pipe(blob, new CompressionStream("deflate"));
export const inflate = (/** @type {Blob} */ blob) => pipe(blob, new DecompressionStream("deflate"));
