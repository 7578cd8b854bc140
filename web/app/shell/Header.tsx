// The top of the page: its name, its parts, the puzzle and the language.

import { useLayoutEffect, useRef } from "preact/hooks";

import { goTo, isMarkingClass, page, switchLanguage, words } from "../store/store.ts";
import type { Part } from "../views.ts";
import { MoreOptions, PuzzleBar } from "./PuzzleBar.tsx";

export function Header({ parts }: { parts: Part[] }) {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const header = root.current!;
    new ResizeObserver(() => document.body.style.setProperty("--above", `${header.clientHeight}px`)).observe(header);
  }, []);
  return (
    <header ref={root}>
      <h1>
        <span class="logo" aria-hidden="true">
          <i />
          <i />
          <i />
        </span>
        <span>{words.value.name}</span>
      </h1>
      <nav aria-label={words.value.parts}>
        {parts.map((part) => (
          <button
            key={part}
            type="button"
            id={`to-${part}`}
            aria-current={part === page.value.part && "page"}
            onClick={() => goTo(part)}
          >
            {words.value[`part_${part}`]}
          </button>
        ))}
      </nav>
      {isMarkingClass.value ? <div class="puzzle-bar" /> : <PuzzleBar />}
      <button
        type="button"
        id="language"
        lang={page.value.languageTag === "en" ? "zh-Hans" : "en"}
        onClick={switchLanguage}
      >
        {words.value.otherLanguage}
      </button>
      {!isMarkingClass.value && <MoreOptions />}
    </header>
  );
}
