// The small things that several parts use.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";

import { commitDraft, holdDraft } from "../store/turns.ts";
import { ICONS, setSpacedText } from "../views.ts";

type Children = { children?: ComponentChildren };
type InputProps = Pick<ComponentProps<"input">, "id" | "name" | "placeholder" | "inputMode" | "autocapitalize">;

export function submitting(act: () => unknown) {
  return (event: Event) => {
    event.preventDefault();
    act();
  };
}

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton({
  name,
  label,
  ...rest
}: { name: keyof typeof ICONS; label: string } & Omit<ComponentProps<"button">, "name">) {
  return (
    <button type="button" class="round" title={label} aria-label={label} {...rest}>
      <Icon name={name} />
    </button>
  );
}

export function Field({ label, children }: { label: string } & Children) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Panel({ kind, heading, children }: { kind: string; heading: string } & Children) {
  return (
    <section class={`panel ${kind}`} aria-label={heading}>
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

/** A box that scrolls, by keyboard too. */
export function Scroller({ label, children }: { label: string } & Children) {
  return (
    <div class="scroller" tabIndex={0} role="group" aria-label={label}>
      {children}
    </div>
  );
}

export function Faint({ lines }: { lines: (string | null)[] }) {
  return lines.map((line) => line && <p class="faint">{line}</p>);
}

/** A sentence in which backticks mark code. */
export function Said({ text = "" }: { text?: string }) {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? <code>{piece}</code> : piece));
}

/** A text whose long numbers are spaced in threes. */
export function Spaced({ text }: { text: string }) {
  const root = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => setSpacedText(root.current!, text), [text]);
  return <span ref={root} />;
}

/** An element that a plain module looks after. */
export function Mounted({ node }: { node: Element }) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current!.replaceChildren(node), [node]);
  return <div ref={root} class="mounted" />;
}

export function Tick({ label, isOn, onToggle }: { label: string; isOn: boolean; onToggle(isOn: boolean): void }) {
  return (
    <label class="option">
      <input type="checkbox" checked={isOn} onChange={(event) => onToggle(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** Shows what a person has entered until it has taken effect or been refused, and then the store's value again. */
function useDraft(onCommit: (text: string) => unknown) {
  const [draft, latest] = [useSignal<{ text: string } | null>(null), useRef(onCommit)];
  latest.current = onCommit;
  const commit = useCallback(async () => {
    const entered = draft.peek();
    const outcome = entered && (await latest.current(entered.text.trim()));
    if (draft.peek() === entered) draft.value = null;
    return outcome;
  }, []);
  return [draft, commit] as const;
}

export function Choice({
  options,
  value,
  onChoose,
  isWeighty,
  ...rest
}: {
  options: [value: string, label: string][];
  value: string;
  onChoose(value: string): unknown;
  /** Whether the options that the keys pass on their way must not take effect. It then follows the rule of a `Box`. */
  isWeighty?: boolean;
} & Pick<ComponentProps<"select">, "id" | "class" | "aria-label" | "disabled">) {
  const [draft, commit] = useDraft(() => onChoose(draft.peek()!.text));
  const isKeyDown = useRef(false);
  const onChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    draft.value = { text: currentTarget.value };
    if (isWeighty && isKeyDown.current) holdDraft(commit);
    else void commit();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    // A list that drops down takes the later keys for itself.
    isKeyDown.current = true;
    setTimeout(() => (isKeyDown.current = false));
    if (event.key !== "Enter" || !isWeighty || !draft.peek()) return;
    event.preventDefault();
    void commitDraft(commit);
  };
  return (
    <select
      value={draft.value?.text ?? value}
      onChange={onChange}
      onKeyDown={onKeyDown}
      onBlur={() => commitOnLeaving(commit)}
      {...rest}
    >
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function TextInput({
  label,
  onText,
  ...rest
}: { label: string; value: string; onText(text: string): void } & InputProps &
  Pick<ComponentProps<"input">, "onBlur" | "onKeyDown">) {
  return (
    <Field label={label}>
      <input
        type="text"
        aria-label={label}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onText(event.currentTarget.value)}
        {...rest}
      />
    </Field>
  );
}

let isPressed = false;
addEventListener("pointerdown", () => (isPressed = true), true);
for (const type of ["pointerup", "pointercancel", "keydown"]) addEventListener(type, () => (isPressed = false), true);

/** A change may move what is being pressed, and so lose the click. */
function afterPress(act: () => void) {
  if (!isPressed) return act();
  const over = new AbortController();
  const onRelease = () => {
    over.abort();
    setTimeout(act);
  };
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, onRelease, over);
}

export function commitOnLeaving(commit: () => unknown) {
  afterPress(() => void commitDraft(commit));
}

/** A box whose text takes effect on Enter, on leaving it, or before whatever is done next. */
export function Box({
  value,
  onCommit,
  freesKeys,
  ...rest
}: {
  label: string;
  value: string;
  /** Gives or resolves to false if the text is refused. */
  onCommit(text: string): unknown;
  /** Whether Enter hands the keyboard back to the board. */
  freesKeys?: boolean;
} & InputProps) {
  const [draft, commit] = useDraft(onCommit);
  return (
    <TextInput
      inputMode="numeric"
      value={draft.value?.text ?? value}
      onText={(text) => {
        draft.value = { text };
        holdDraft(commit);
      }}
      onBlur={() => commitOnLeaving(commit)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        void commitDraft();
        if (freesKeys) event.currentTarget.blur();
      }}
      {...rest}
    />
  );
}
