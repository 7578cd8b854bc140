// What web/bundle.js has put into the page.

export function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** The same for what follows the app's own script. */
export async function embeddedLater(id: string): Promise<string> {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return embedded(id);
}

const VALUES = Uint8Array.from({ length: 127 }, (_, digit) => (digit === 126 ? 20 : digit - 40));

function wordAt(digits: Uint8Array, at: number) {
  const high = ((VALUES[digits[at]] * 85 + VALUES[digits[at + 1]]) * 85 + VALUES[digits[at + 2]]) * 85;
  return (Math.imul(high + VALUES[digits[at + 3]], 85) + VALUES[digits[at + 4]]) | 0;
}

/**
 * The number of bytes of padding, and then five digits of base 85 for every four bytes: a sixteenth less than base64.
 * The digits begin at `(`, with `~` in the place of `<`.
 */
export function unpacked(text: string): Response {
  const digits = new TextEncoder().encode(text);
  const bytes = new DataView(new ArrayBuffer(((digits.length - 1) / 5) * 4));
  // A function that is called often is compiled sooner than a loop that runs long.
  for (let word = 0; word < bytes.byteLength; word += 4) bytes.setInt32(word, wordAt(digits, 1 + (word >> 2) * 5));
  const zipped = new Uint8Array(bytes.buffer, 0, bytes.byteLength - Number(text[0]));
  return new Response(new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip")));
}
