// One line on what to do here, and the way to the next station of a newcomer's path.

import { LEARN_ROOMS, isLesson, isOwnProgram } from "../store/keys.ts";
import { goTo, link, page, words } from "../store/store.ts";
import { type Keys, type Page, type Part, phrase } from "../views.ts";

type Screen = Exclude<Part, "learn" | "write"> | "plan" | "steps" | "algorithm" | "lesson" | "blanks" | "own";

const PATH: Screen[] = ["play", "plan", "steps", "blanks", "quiz"];

const STATIONS = {
  plan: ["learn", LEARN_ROOMS.plan],
  steps: ["learn", LEARN_ROOMS.steps],
  blanks: ["write", { mode: "blanks", calls: "" }],
  quiz: ["quiz", {}],
  own: ["write", { mode: "own" }],
} satisfies Record<string, [Part, Keys]>;

const NEXT: Partial<Record<Screen, keyof typeof STATIONS>> = {
  play: "plan",
  plan: "steps",
  steps: "blanks",
  blanks: "quiz",
  quiz: "own",
  algorithm: "plan",
  lesson: "blanks",
};

function screenOf({ part, toTextbook }: Page, keys: Keys): Screen {
  if (part === "write") return isOwnProgram(keys) ? "own" : "blanks";
  if (part !== "learn") return part;
  if (isLesson(keys)) return "lesson";
  return toTextbook ? "algorithm" : keys.calls ? "plan" : "steps";
}

export function Guide() {
  const [say, screen] = [words.value, screenOf(page.value, link.value)];
  const [number, next] = [PATH.indexOf(screen) + 1, NEXT[screen]];
  const goOn = ([part, keys]: [Part, Keys]) =>
    goTo(part, { ...page.peek().toTextbook, ...keys }).then(() => scrollTo(0, 0));
  return (
    <div class="guide" role="group" aria-label={say.guide}>
      <p>
        {number > 0 && <b>{`${number}/${PATH.length} `}</b>}
        {say[`do_${screen}`]}
      </p>
      {next && (
        <button type="button" id="next" onClick={() => goOn(STATIONS[next])}>
          {phrase(say.next, { what: say[`to_${next}`] })}
        </button>
      )}
    </div>
  );
}
