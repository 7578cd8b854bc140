// The frame around every part.

import { useLayoutEffect, useRef } from "preact/hooks";

import { engine } from "../engine/engine.ts";
import { Calculate } from "../parts/Calculate.tsx";
import { Check } from "../parts/check/Check.tsx";
import { Learn } from "../parts/Learn.tsx";
import { Play } from "../parts/play/Play.tsx";
import { Quiz } from "../parts/Quiz.tsx";
import { Write } from "../parts/write/Write.tsx";
import { page, words } from "../store/store.ts";
import { isBusy } from "../store/turns.ts";
import { warning } from "../store/warning.ts";
import { Header } from "./Header.tsx";

const PARTS = { play: Play, learn: Learn, write: Write, check: Check, calculate: Calculate, quiz: Quiz };

export function App() {
  const part = page.value?.part;
  const Open = part && PARTS[part];
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const above = new ResizeObserver(() => document.body.style.setProperty("--above", `${main.current!.offsetTop}px`));
    for (const box of document.querySelectorAll("header, .refusal")) above.observe(box);
    return () => above.disconnect();
  }, [!part]);
  return (
    <>
      {part && <Header parts={Object.keys(PARTS) as (keyof typeof PARTS)[]} />}
      <Refusal />
      <main ref={main} tabIndex={-1} data-part={part} aria-busy={isBusy}>
        {Open && <Open />}
      </main>
      <Working />
    </>
  );
}

function Refusal() {
  return (
    <div class="refusal" role="alert">
      {warning.value && (
        <div class="notice warning">
          <p>{warning.value}</p>
          <button type="button" onClick={() => (warning.value = null)}>
            {words.value.dismiss}
          </button>
        </div>
      )}
    </div>
  );
}

function Working() {
  return (
    <div class="working" role="status">
      {engine.isSlow.value && (
        <div class="notice">
          <span class="spinner" />
          <p>{words.value.working}</p>
          <button type="button" class="primary" onClick={() => engine.stop()}>
            {words.value.stop}
          </button>
        </div>
      )}
    </div>
  );
}
