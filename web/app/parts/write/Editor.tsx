// The editor as a component. Its script is unpacked and run only when it is first needed.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

import type * as Script from "../../editor/editor.ts";
import { embeddedLater, unpacked } from "../../engine/packed.ts";
import { words } from "../../store/store.ts";

declare const editorScript: typeof Script;

/** There is only ever one, so that Undo still works after a visit to another part. */
let loading: Promise<Script.Editor> | undefined;

async function load() {
  const textContent = await unpacked(await embeddedLater("editor")).text();
  document.head.append(Object.assign(document.createElement("script"), { textContent }));
  return new editorScript.Editor();
}

interface EditorProps {
  text: string;
  language?: string;
  /** Nothing while the run is that of an earlier text. */
  marks: Script.Marks | null;
  onEdit: Script.OnEdit;
}

export function Editor({ text, language = "python", marks, onEdit }: EditorProps) {
  const [root, editor, latest] = [useRef<HTMLDivElement>(null), useSignal<Script.Editor | null>(null), useRef(onEdit)];
  latest.current = onEdit;
  useLayoutEffect(() => {
    void (loading ??= load()).then((loaded) => {
      if (root.current) loaded.attach(root.current, (...edit) => latest.current(...edit));
      editor.value = loaded;
    });
  }, []);
  const [made, { yourProgram, programHint }] = [editor.value, words.value];
  useLayoutEffect(() => made?.configure(language, yourProgram, programHint), [made, language, programHint]);
  useLayoutEffect(() => made?.setText(text), [made, text]);
  useLayoutEffect(() => made?.mark(marks), [made, JSON.stringify(marks)]);
  return <div ref={root} class="editor" aria-busy={!made} />;
}
