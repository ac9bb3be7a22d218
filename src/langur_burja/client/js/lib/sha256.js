// SHA-256 (FIPS 180-4). Phones on plain http have no `crypto.subtle`.

/** @type {number[]} */
const primes = [];
for (let number = 2; primes.length < 64; number++)
  if (primes.every((prime) => number % prime)) primes.push(number);

// The standard's constants are the first 32 bits after the point of the primes' roots.
const bits = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const ROUNDS = primes.map((prime) => bits(Math.cbrt(prime)));
const START = primes.slice(0, 8).map((prime) => bits(Math.sqrt(prime)));

/** @param {number} word @param {number} by */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {string} text @returns {number[]} The 32 bytes of the hash. */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const blocks = new DataView(padded.buffer);
  blocks.setUint32(padded.length - 4, bytes.length * 8);
  let state = START;
  for (let offset = 0; offset < padded.length; offset += 64) {
    const w = Array.from({ length: 16 }, (_, i) => blocks.getInt32(offset + 4 * i));
    for (let i = 16; i < 64; i++) {
      const [far, near] = [w[i - 15], w[i - 2]];
      const mixed =
        (turn(far, 7) ^ turn(far, 18) ^ (far >>> 3)) + (turn(near, 17) ^ turn(near, 19) ^ (near >>> 10));
      w[i] = (w[i - 16] + w[i - 7] + mixed) | 0;
    }
    let next = state;
    for (let i = 0; i < 64; i++) {
      const [a, b, c, d, e, f, g, last] = next;
      const first = last + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + w[i];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      next = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = state.map((word, i) => (word + next[i]) | 0);
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
}
