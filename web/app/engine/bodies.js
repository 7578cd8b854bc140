// Takes the bodies of a WebAssembly module's functions out and puts them back: see web/split.js.

const CODE_SECTION = 10;
const HEADER_BYTES = 8;

/** No locals, and then `unreachable`. */
export const STUB = Uint8Array.of(0x00, 0x00, 0x0b);

export class Cursor {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** In unsigned LEB128. */
  number() {
    let number = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7)
      number |= ((byte = this.bytes[this.at++]) & 0x7f) << shift;
    return number;
  }

  /** Bytes that follow their length. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** Several of those, which follow their number. */
  list() {
    return Array.from({ length: this.number() }, () => this.sized());
  }
}

/**
 * @param {number} number
 * @returns {number[]}
 */
export function leb128(number) {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...leb128(number >> 7)];
}

/** @param {ArrayLike<number>[]} pieces */
export function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

/** @param {Uint8Array[]} bodies */
export function listed(bodies) {
  return joined([leb128(bodies.length), ...bodies.flatMap((body) => [leb128(body.length), body])]);
}

/**
 * @param {Uint8Array} module
 * @param {(body: Uint8Array, index: number) => Uint8Array} replace
 */
export function withBodies(module, replace) {
  const cursor = new Cursor(module, HEADER_BYTES);
  while (cursor.number() !== CODE_SECTION) cursor.sized();
  const before = module.subarray(0, cursor.at);
  const code = listed(new Cursor(cursor.sized()).list().map(replace));
  return joined([before, leb128(code.length), code, module.subarray(cursor.at)]);
}

/**
 * @param {Uint8Array} core
 * @param {Uint8Array} rest a list with a body for each stub, and an empty one for each other function
 */
export function whole(core, rest) {
  const bodies = new Cursor(rest).list();
  return withBodies(core, (body, index) => (bodies[index].length ? bodies[index] : body));
}
