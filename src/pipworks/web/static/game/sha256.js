/**
 * SHA-256 and its HMAC, as in FIPS 180-4 and RFC 2104. Browsers offer their own only on https and
 * on localhost, and the dice must be checkable from a phone on a room's network too.
 */

const BLOCK = 64;
const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor),
);
const fractionBits = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));

/** @type {(word: number, ...places: number[]) => number} */
const rotations = (word, ...places) =>
  places.reduce((mixed, by) => mixed ^ ((word >>> by) | (word << (32 - by))), 0);

/** @param {Uint8Array} bytes */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
  const words = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  words.setUint32(padded.length - 4, bytes.length * 8);
  let state = START;
  for (let start = 0; start < padded.length; start += BLOCK) {
    const w = Array.from({ length: 16 }, (_, index) => words.getInt32(start + 4 * index));
    let [a, b, c, d, e, f, g, h] = state;
    ROUNDS.forEach((constant, t) => {
      if (t >= 16) {
        const early = rotations(w[t - 15], 7, 18) ^ (w[t - 15] >>> 3);
        const late = rotations(w[t - 2], 17, 19) ^ (w[t - 2] >>> 10);
        w[t] = (w[t - 16] + early + w[t - 7] + late) | 0;
      }
      const first = h + rotations(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + constant + w[t];
      const second = rotations(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    });
    state = [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
  }
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const inner = sha256(Uint8Array.from([...block.map((byte) => byte ^ 0x36), ...message]));
  return sha256(Uint8Array.from([...block.map((byte) => byte ^ 0x5c), ...inner]));
}
