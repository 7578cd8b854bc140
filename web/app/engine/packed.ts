// What web/bundle.js has put into the page.

export function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** The same for what follows the app's own script. */
export async function embeddedLater(id: string): Promise<string> {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return embedded(id);
}

/**
 * The number of bytes of padding, and then five digits of base 85 for every four bytes: a sixteenth less than base64.
 * The digits begin at `(`, with `~` in the place of `<`.
 */
export function unpacked(text: string): Response {
  const digits = new TextEncoder().encode(text);
  const bytes = new DataView(new ArrayBuffer(((digits.length - 1) / 5) * 4));
  for (let word = 0, at = 1; at < digits.length; word += 4) {
    let number = 0;
    for (const end = at + 5; at < end; at++) number = (number * 85 + (digits[at] === 126 ? 20 : digits[at] - 40)) | 0;
    bytes.setInt32(word, number);
  }
  const zipped = new Uint8Array(bytes.buffer, 0, bytes.byteLength - Number(text[0]));
  return new Response(new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip")));
}
