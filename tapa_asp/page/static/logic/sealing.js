// A file to play recognises the finish by a hash of the whole solution.
//
// The hash is SHA-256. It is worked out here, since browsers withhold their own from a page that comes by plain http.

/** @import { Shading } from "../types.js" */

import { withLinksShaded } from "./hinting.js";
import { SHADED } from "./puzzles.js";

const BLOCK_BYTES = 64;
const ROUNDS = 64;

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime !== 0)) primes.push(number);
  }
  return primes;
}

/**
 * Return the first 32 bits after the point.
 * @param {number} number
 */
function fractionBits(number) {
  return Math.floor((number % 1) * 2 ** 32);
}

/**
 * @param {number} word
 * @param {number} bits
 */
function rotated(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/**
 * Return the bytes of a text, filled up to whole blocks that end with its length.
 * @param {string} text
 */
function padded(text) {
  const bytes = new TextEncoder().encode(text);
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const view = new DataView(blocks.buffer);
  view.setBigUint64(blocks.length - 8, BigInt(bytes.length * 8));
  return view;
}

/**
 * Return a word for each round, from the block that starts at this byte.
 * @param {DataView} blocks
 * @param {number} start
 */
function scheduleOf(blocks, start) {
  const words = new Uint32Array(ROUNDS);
  for (let index = 0; index < 16; index++) words[index] = blocks.getUint32(start + 4 * index);
  for (let index = 16; index < ROUNDS; index++) {
    const early = words[index - 15];
    const late = words[index - 2];
    const earlyMix = rotated(early, 7) ^ rotated(early, 18) ^ (early >>> 3);
    const lateMix = rotated(late, 17) ^ rotated(late, 19) ^ (late >>> 10);
    words[index] = words[index - 16] + earlyMix + words[index - 7] + lateMix;
  }
  return words;
}

/**
 * Return the SHA-256 of a text, in hexadecimal. The letters are those of the standard, FIPS 180-4.
 * @param {string} text
 */
export function sha256(text) {
  const primes = firstPrimes(ROUNDS);
  const constants = primes.map((prime) => fractionBits(Math.cbrt(prime)));
  const hash = Uint32Array.from(primes.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));
  const blocks = padded(text);
  for (let start = 0; start < blocks.byteLength; start += BLOCK_BYTES) {
    const state = hash.slice();
    for (const [round, word] of scheduleOf(blocks, start).entries()) {
      const [a, b, c, d, e, f, g, h] = state;
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const t1 = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + choice + constants[round] + word;
      const t2 = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + majority;
      state.set([t1 + t2, a, b, c, d + t1, e, f, g]);
    }
    for (const [index, word] of state.entries()) hash[index] += word;
  }
  return Array.from(hash, (word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * Return the hash of the shaded cells and of the marks that hold, as page/play/playables.py makes it.
 * @param {Shading} shading
 * @param {string} salt
 */
export function sealOf(shading, salt) {
  const { answer, marks } = withLinksShaded(shading);
  const shaded = Object.keys(answer).filter((key) => answer[key] === SHADED);
  const holding = Object.keys(marks).filter((mark) => marks[mark]);
  const names = [...shaded, ...holding].sort();
  return sha256([salt, ...names].join("\n"));
}
