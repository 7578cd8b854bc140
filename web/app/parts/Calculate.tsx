// Calculate: the count, one step, and the list of moves.

import type { ComponentChildren } from "preact";

import { Box, Choice, Faint, Field, Panel, Scroller, Spaced, submitting } from "../components/controls.tsx";
import { FigureView } from "../components/Document.tsx";
import { Problem } from "../components/Followed.tsx";
import { Keeping } from "../components/keeping.tsx";
import { type Followed, askInTurn, retry, useAnswer } from "../store/answers.ts";
import { link, page, remember, words } from "../store/store.ts";
import { commitDraft } from "../store/turns.ts";
import { type Key, type Numeral, phrase } from "../views.ts";

export function Calculate() {
  const [{ title, terms }, say] = [page.value, words.value];
  const formats = useAnswer({ for: "formats" }).answer ?? [];
  const count = useAnswer({ for: "count" });
  const remainder = useAnswer({ for: "remainder" }, ["mod"]);
  const sought = useAnswer({ for: "seek" }, ["step"]);
  const list = useAnswer({ for: "list", isWhole: false }, ["format", "range"]);
  const format = link.value.format ?? "arrow";
  return (
    <div class="calculate">
      <Panel kind="count" heading={say.count}>
        <Faint lines={[title, ...terms]} />
        <Result of={count}>
          {(numeral) => (
            <>
              <NumeralView numeral={numeral} label={say.count} />
              <Keeping fileName="hanoi-count.txt" getText={async () => (await askInTurn({ for: "count" }))?.digits} />
            </>
          )}
        </Result>
        <Asking>
          <KeyBox name="mod" label={say.modulus} example="1e9+7" />
        </Asking>
        <Result of={remainder}>{(numeral) => <NumeralView numeral={numeral} label={say.modulus} />}</Result>
      </Panel>
      <Panel kind="seek" heading={say.seek}>
        <Asking>
          <KeyBox name="step" label={say.stepK} example="5, 2^63, last" />
        </Asking>
        <Result of={sought}>
          {({ what, figure }) => (
            <>
              <p class="what">
                <Spaced text={what} />
              </p>
              <FigureView figure={figure} />
              <Keeping
                fileName="hanoi-position.txt"
                getText={async () => (await askInTurn({ for: "seek" }))?.position}
              />
            </>
          )}
        </Result>
      </Panel>
      <Panel kind="list" heading={say.list}>
        <Asking>
          <Field label={say.format}>
            <Choice
              aria-label={say.format}
              options={formats.some(([name]) => name === format) ? formats : [...formats, [format, format]]}
              value={format}
              onChoose={(chosen) => remember({ format: chosen })}
            />
          </Field>
          <KeyBox name="range" label={say.range} example="1..100" />
        </Asking>
        <Result of={list} isQuiet>
          {({ text, note }) => (
            <>
              <Scroller label={say.list}>
                <pre>{text}</pre>
              </Scroller>
              <Faint lines={[note]} />
              <Keeping
                fileName="hanoi-moves.txt"
                getText={async () => (await askInTurn({ for: "list", isWhole: true }))?.text}
              />
            </>
          )}
        </Result>
      </Panel>
    </div>
  );
}

interface ResultProps<Answer> {
  of: Followed<Answer | null>;
  /** Whether it is too long for a screen reader to recite. */
  isQuiet?: boolean;
  children(answer: Answer): ComponentChildren;
}

function Result<Answer>({ of, isQuiet, children }: ResultProps<Answer>) {
  return (
    <div class="result" aria-live={isQuiet ? "off" : "polite"} aria-busy={of.isStale}>
      {of.answer ? children(of.answer) : <Problem of={of} />}
    </div>
  );
}

function Asking({ children }: { children: ComponentChildren }) {
  return (
    <form class="joined" onSubmit={submitting(() => commitDraft().then(retry))}>
      {children}
      <button>{words.value.calculate}</button>
    </form>
  );
}

function KeyBox({ name, label, example }: { name: Key; label: string; example: string }) {
  return (
    <Box
      name={name}
      label={label}
      inputMode="text"
      placeholder={phrase(words.value.example, { example })}
      value={link.value[name] ?? ""}
      onCommit={(text) => remember({ [name]: text })}
    />
  );
}

function NumeralView({ numeral: { shown, notes }, label }: { numeral: Numeral; label: string }) {
  return (
    <>
      <Scroller label={label}>
        <p class={shown.length > 30 ? "numeral is-long" : "numeral"}>
          <Spaced text={shown} />
        </p>
      </Scroller>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
    </>
  );
}
