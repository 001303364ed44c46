// @ts-check

// A frame as a PNG file. A canvas would make one, but a browser that resists fingerprinting reads
// it back as stripes, and Go's encoder would add to the download.

import { deflate } from "./bytes.js";

/** @param {number} n @returns {number[]} */
const bigEndian = (n) => [24, 16, 8, 0].map((shift) => n >>> shift & 0xff);

/** @param {string} text @returns {number[]} */
const charCodes = (text) => [...text].map((char) => char.charCodeAt(0));

/** @param {number[]} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** @param {string} type @param {number[]} data */
function pngChunk(type, data) {
  const body = [...charCodes(type), ...data];
  return [...bigEndian(data.length), ...body, ...bigEndian(crc32(body))];
}

/** @param {ImageData} image */
export async function encodePNG({ data, width, height }) {
  const unfiltered = Uint8Array.of(0), bitsPerSample = 8, rgba = 6;
  const lines = Array.from({ length: height }, (_, y) => [unfiltered, data.subarray(4 * width * y, 4 * width * (y + 1))]);
  const packed = await deflate(new Blob(lines.flat()));
  return Uint8Array.from([
    ...charCodes("\x89PNG\r\n\x1a\n"),
    ...pngChunk("IHDR", [...bigEndian(width), ...bigEndian(height), bitsPerSample, rgba, 0, 0, 0]),
    ...pngChunk("IDAT", [...packed]),
    ...pngChunk("IEND", []),
  ]);
}
