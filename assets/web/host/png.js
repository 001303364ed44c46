// @ts-check

// A frame as a PNG file. A canvas would make one, but a browser that resists fingerprinting reads
// it back as stripes, and Go's encoder would add a tenth to the download. Four bits a pixel keep
// the file small enough to go uncompressed.

import { frameHeight, frameWidth } from "./display.js";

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

/** @param {number[]} bytes */
function adler32(bytes) {
  let low = 1, high = 0;
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high << 16 | low;
}

/**
 * Returns a zlib stream of one stored block.
 * @param {number[]} bytes fewer than 65,536
 */
function zlibStored(bytes) {
  const size = [bytes.length & 0xff, bytes.length >> 8];
  return [0x78, 0x01, 0x01, ...size, ...size.map((byte) => byte ^ 0xff), ...bytes, ...bigEndian(adler32(bytes))];
}

/** @param {string} type @param {number[]} data */
function pngChunk(type, data) {
  const body = [...charCodes(type), ...data];
  return [...bigEndian(data.length), ...body, ...bigEndian(crc32(body))];
}

/**
 * @param {Uint8ClampedArray<ArrayBuffer>} rgba a frame, which has at most 15 colours
 * @returns {Blob}
 */
export function encodePNG(rgba) {
  const pixels = new Uint32Array(rgba.buffer), colours = [...new Set(pixels)];
  /** @type {number[]} */
  const lines = [];
  for (let i = 0; i < pixels.length; i += 2) {
    if (i % frameWidth === 0) lines.push(0); // this line has no filter
    lines.push(colours.indexOf(pixels[i]) << 4 | colours.indexOf(pixels[i + 1]));
  }
  const bitsPerPixel = 4, paletted = 3;
  const file = [
    ...charCodes("\x89PNG\r\n\x1a\n"),
    ...pngChunk("IHDR", [...bigEndian(frameWidth), ...bigEndian(frameHeight), bitsPerPixel, paletted, 0, 0, 0]),
    ...pngChunk("PLTE", colours.flatMap((abgr) => bigEndian(abgr).reverse().slice(0, 3))),
    ...pngChunk("IDAT", zlibStored(lines)),
    ...pngChunk("IEND", []),
  ];
  return new Blob([Uint8Array.from(file)], { type: "image/png" });
}
