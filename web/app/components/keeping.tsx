// Copying and saving. Each takes what stands once all that was typed has taken effect.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import { engine } from "../engine/engine.ts";
import { link, messageOf, words } from "../store/store.ts";
import { warning } from "../store/warning.ts";
import type { BoardLayout } from "../views.ts";

/** The browser has long finished reading a saved file after so many milliseconds. */
const SAVING_TIME = 60_000;

/** Pixels to a unit of the drawing: enough for a slide. */
const PICTURE_SCALE = 3;

export function save(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

/** As PNG, which every slide program takes. */
export async function savePicture({ names }: BoardLayout, stacks: number[][], caption: string) {
  try {
    const svg = await engine.ask(link.peek(), { for: "picture", names, stacks, caption });
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const [width, height] = [image.width * PICTURE_SCALE, image.height * PICTURE_SCALE];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    canvas.toBlob((picture) => picture && save(picture, "hanoi-board.png"));
  } catch (error) {
    warning.value = messageOf(error);
  }
}

/** Resolves to whether the browser allowed it. */
async function copy(text: Promise<string | undefined>) {
  const blob = text.then((found) =>
    found === undefined ? Promise.reject() : new Blob([found], { type: "text/plain" }),
  );
  blob.catch(() => {});
  try {
    // Safari allows copying only within the click, so the text is promised to it there.
    if (window.ClipboardItem) await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    else await navigator.clipboard.writeText(await (await blob).text());
    return true;
  } catch {
    return false;
  }
}

interface KeepingProps {
  /** Resolves to nothing if what was typed before is refused. */
  getText(): Promise<string | undefined>;
  /** Without one it can only be copied. */
  fileName?: string;
  copyLabel?: string;
}

export function Keeping({ getText, fileName, copyLabel }: KeepingProps) {
  const said = useSignal<{ text: string; isProblem?: boolean; uncopied?: string } | null>(null);
  useLayoutEffect(() => void (said.value = null), [link.value]);
  const keeping = (keep: () => Promise<typeof said.value>) => async () => {
    said.value = await keep().catch((error: unknown) => ({ text: messageOf(error), isProblem: true }));
  };
  const copyText = async () => {
    const [say, awaited] = [words.peek(), getText()];
    const [isCopied, text] = await Promise.all([copy(awaited), awaited]);
    if (text === undefined) return null;
    if (isCopied) return { text: say.copied };
    return fileName ? { text: say.notCopied, isProblem: true } : { text: say.copyByHand, uncopied: text };
  };
  const saveText = async () => {
    const text = await getText();
    if (text !== undefined) save(new Blob([text], { type: "text/plain;charset=utf-8" }), fileName!);
    return null;
  };
  const { text, isProblem, uncopied } = said.value ?? {};
  return (
    <div class="row keeping">
      <button type="button" onClick={keeping(copyText)}>
        {copyLabel ?? words.value.copy}
      </button>
      {fileName && (
        <button type="button" onClick={keeping(saveText)}>
          {words.value.save}
        </button>
      )}
      <span class={isProblem ? "problem" : "faint"} role="status">
        {text}
      </span>
      {uncopied && (
        <input
          type="text"
          readOnly
          aria-label={text}
          value={uncopied}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}
