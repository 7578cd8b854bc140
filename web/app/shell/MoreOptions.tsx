// The puzzle, typed in full. Its texts depend on each other, so the form follows the rule of a `Box` as a whole.

import { useSignal } from "@preact/signals";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";

import { TextInput, commitOnLeaving, submitting } from "../components/controls.tsx";
import { openOption } from "../store/options.ts";
import { change, link, page, words } from "../store/store.ts";
import { commitDraft, holdDraft } from "../store/turns.ts";
import { type Keys, type Page, phrase } from "../views.ts";

/** The keys that can be typed in full, each with an example. */
const TYPED = [
  ["start", "3/2,1/"],
  ["to", "B"],
  ["names", "X,Y,Z"],
  ["rules", "AB,BC,CA"],
  ["costs", "0,1,5/1,0,1/5,1,0"],
] as const;

export function MoreOptions() {
  const [form, asked] = [useRef<HTMLFormElement>(null), openOption.value];
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>(`[name=${asked?.key}]`)?.focus(), [asked]);

  const drafts = useSignal<{ texts: Keys; refusedOn?: Page } | null>(null);
  const apply = useCallback(async () => {
    const typed = drafts.peek();
    if (!typed) return true;
    const keys = Object.fromEntries(Object.entries(typed.texts).map(([key, text]) => [key, text.trim()]));
    const isDone = await change({ of: "keys", keys });
    if (drafts.peek() !== typed) return isDone;
    drafts.value = isDone ? null : { ...typed, refusedOn: page.peek() };
    if (!isDone) holdDraft(apply);
    return isDone;
  }, []);
  // A refused text stays to be mended, until the person goes on to something else.
  const refusedOn = drafts.value?.refusedOn;
  const isGivenUp = refusedOn !== undefined && (!asked || refusedOn !== page.value);
  useLayoutEffect(() => void (isGivenUp && (drafts.value = null)), [isGivenUp]);

  const onFocusOut = ({ relatedTarget }: FocusEvent) =>
    refusedOn || form.current!.contains(relatedTarget as Node) || commitOnLeaving(apply);
  return (
    <form
      ref={form}
      class="panel more"
      id="more"
      hidden={!asked}
      onSubmit={submitting(commitDraft)}
      onFocusOut={onFocusOut}
    >
      {TYPED.map(([key, example]) => (
        <TextInput
          key={key}
          name={key}
          label={words.value[`option_${key}`]}
          placeholder={phrase(words.value.example, { example })}
          value={drafts.value?.texts[key] ?? link.value[key] ?? ""}
          onText={(text) => {
            drafts.value = { texts: { ...drafts.value?.texts, [key]: text } };
            holdDraft(apply);
          }}
        />
      ))}
      <button class="primary">{words.value.apply}</button>
    </form>
  );
}
