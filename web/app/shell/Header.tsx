// The top of the page: its name, its parts, the puzzle, the language and what to do.

import { IconButton } from "../components/controls.tsx";
import { openOption } from "../store/options.ts";
import { goTo, isMarkingClass, page, switchLanguage, words } from "../store/store.ts";
import type { Part } from "../views.ts";
import { Guide } from "./Guide.tsx";
import { MoreOptions } from "./MoreOptions.tsx";
import { PuzzleBar } from "./PuzzleBar.tsx";

export function Header({ parts }: { parts: Part[] }) {
  const isOpen = openOption.value !== null;
  // A small screen shows the bar only where the puzzle is the question, or on demand.
  const needsBar = isOpen || page.value.part === "calculate" || page.value.part === "check";
  return (
    <header class={needsBar ? "needs-bar" : undefined}>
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
      <button
        type="button"
        id="language"
        lang={page.value.languageTag === "en" ? "zh-Hans" : "en"}
        onClick={switchLanguage}
      >
        {words.value.otherLanguage}
      </button>
      {!isMarkingClass.value && (
        <>
          <IconButton
            id="options"
            name="more"
            label={words.value.moreOptions}
            aria-controls="more"
            aria-expanded={isOpen}
            onClick={() => (openOption.value = isOpen ? null : {})}
          />
          <PuzzleBar />
          <MoreOptions />
          <Guide />
        </>
      )}
    </header>
  );
}
