// Quiz: questions to answer on the screen, or to print with their key.

import { useSignal } from "@preact/signals";

import { Box, Faint, TextInput, submitting } from "../components/controls.tsx";
import { CopyLink } from "../components/CopyLink.tsx";
import { Absence } from "../components/Followed.tsx";
import { askInTurn, useAnswer, useWhenFresh } from "../store/answers.ts";
import { kept } from "../store/kept.ts";
import { change, messageOf, words } from "../store/store.ts";
import { type Question, type Sheet, phrase } from "../views.ts";

/** A number that is easy to say aloud in class. */
const SEEDS = 10_000;

interface Attempt {
  /** A typed number, or the index of an option. */
  given: string;
  last?: { given: string; isRight: boolean };
  wasFirstRight?: boolean;
}

/** By the identity of the sheet and the index of the question. */
const attempts = kept<Record<string, Attempt | undefined>>("attempts", {});

export function Quiz() {
  const followed = useAnswer({ for: "quiz" }, ["seed"]);
  const [{ answer: sheet, isStale }, say] = [followed, words.value];
  const printSheet = useWhenFresh(followed, () => print());
  if (!sheet) return <Absence of={followed} />;
  const { questions, roundLength } = sheet;
  const tried = questions.map((_, index) => attempts.value[`${sheet.identity} ${index}`]?.wasFirstRight);
  const setSeed = (seed: string) => change({ of: "keys", keys: { seed } });
  const tally =
    tried.some((wasRight) => wasRight !== undefined) &&
    phrase(say.quizScore, { right: tried.filter(Boolean).length, all: questions.length });
  const retake = () => {
    const others = Object.entries(attempts.peek()).filter(([place]) => !place.startsWith(`${sheet.identity} `));
    attempts.value = Object.fromEntries(others);
    scrollTo(0, 0);
  };
  const takeAnother = () => setSeed(`${1 + Math.floor(Math.random() * (SEEDS - 1))}`).then(() => scrollTo(0, 0));
  return (
    <div class="quiz" aria-busy={isStale}>
      <div class="panel quiz-top">
        <h2>{sheet.title}</h2>
        <Faint lines={[sheet.settings, ...sheet.terms]} />
      </div>
      <div class="questions">
        {questions.map((question, index) => {
          const roundEnd = (Math.floor(index / roundLength) + 1) * roundLength;
          const awaited = tried.slice(0, roundEnd).includes(undefined) ? roundEnd : null;
          return <QuestionView key={index} place={`${sheet.identity} ${index}`} {...{ question, index, awaited }} />;
        })}
      </div>
      <div class="panel row quiz-end">
        <p class="tally" role="status">
          {tally}
        </p>
        {tally && (
          <button type="button" onClick={retake}>
            {say.retake}
          </button>
        )}
        <button type="button" onClick={takeAnother}>
          {say.newQuiz}
        </button>
      </div>
      <div class="panel row quiz-tools">
        <Box id="seed" label={say.seed} value={sheet.seed} onCommit={(seed) => !seed || setSeed(seed)} />
        <button type="button" onClick={printSheet}>
          {say.print}
        </button>
        <CopyLink />
      </div>
      <Paper sheet={sheet} />
    </div>
  );
}

interface QuestionProps {
  question: Question;
  index: number;
  place: string;
  /** The number of questions to be tried before its explanation gives nothing away, unless they have been. */
  awaited: number | null;
}

function QuestionView({ question: { text, options, answer, why }, index, place, awaited }: QuestionProps) {
  const [{ given, last, wasFirstRight }, say] = [attempts.value[place] ?? { given: "" }, words.value];
  const problem = useSignal<string | null>(null);
  const note = (changes: Partial<Attempt>) => {
    problem.value = null;
    attempts.value = { ...attempts.peek(), [place]: { given, ...attempts.peek()[place], ...changes } };
  };
  const submit = async () => {
    try {
      const isRight = await askInTurn({ for: "mark", question: index, answer: given });
      const first = attempts.peek()[place]?.wasFirstRight ?? isRight;
      if (isRight !== undefined) note({ last: { given, isRight }, wasFirstRight: first });
    } catch (error) {
      problem.value = messageOf(error);
    }
  };
  const tone = last?.given === given ? (last.isRight ? "good" : "bad") : undefined;
  const verdict = tone === "bad" ? say.quizWrong : wasFirstRight ? say.quizRight : say.quizRightLate;
  return (
    <form class="panel question" data-tone={tone} onSubmit={submitting(submit)}>
      <fieldset>
        <legend>
          <small>{phrase(say.question, { number: index + 1 })}</small>
          {text}
        </legend>
        {options.map((option, value) => (
          <label class="option">
            <input
              type="radio"
              name="answer"
              checked={given === `${value}`}
              onChange={() => note({ given: `${value}` })}
            />
            {option}
          </label>
        ))}
        {!options.length && (
          <TextInput
            label={say.yourAnswer}
            inputMode="numeric"
            value={given}
            onText={(typed) => note({ given: typed })}
          />
        )}
      </fieldset>
      <button>{say.submit}</button>
      <div class="why" aria-live="polite">
        {problem.value && <p class="problem">{problem.value}</p>}
        {tone && <p data-tone={tone}>{verdict}</p>}
        {last && awaited && <p class="faint">{phrase(say.quizWhyLater, { last: awaited })}</p>}
        {last && !awaited && (
          <ul>
            {[...why, phrase(say.quizAnswer, { answer })].map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        )}
      </div>
    </form>
  );
}

/** The sheet and its key, which are seen only in print. */
function Paper({ sheet: { title, settings, terms, questions } }: { sheet: Sheet }) {
  return (
    <div class="paper">
      <h2>{title}</h2>
      <p class="rule">{words.value.pupil}</p>
      <Faint lines={[settings, ...terms]} />
      <ol>
        {questions.map(({ text, options }) => (
          <li>
            {text}
            <p class={options.length ? "boxes" : "rule"}>
              {options.map((option) => (
                <span>☐ {option}</span>
              ))}
            </p>
          </li>
        ))}
      </ol>
      <section class="key">
        <h2>
          {title} · {words.value.key}
        </h2>
        <Faint lines={[settings]} />
        <ol>
          {questions.map(({ answer, why }) => (
            <li>
              <b>{answer}</b>
              <p>{why.join(" ")}</p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
