// What is demanded of the class. Nothing else on the page changes it.

import { Box, Choice, Field, Panel, Tick } from "../../components/controls.tsx";
import { Keeping } from "../../components/keeping.tsx";
import { engine } from "../../engine/engine.ts";
import { queryOf } from "../../store/address.ts";
import { useWork } from "../../store/answers.ts";
import { changed } from "../../store/keys.ts";
import { link, messageOf, words } from "../../store/store.ts";
import { inTurn } from "../../store/turns.ts";
import { warning } from "../../store/warning.ts";
import type { Key, Keys } from "../../views.ts";
import { keysOfClass } from "./marks.ts";
import { set, settings } from "./record.ts";

const REQUIREMENTS = ["recursion", "total", "input"] as const;

/** Resolves to whether the change could be made. */
function demand(changes: () => Keys) {
  const task = async () => {
    const assignment = changed(settings.peek().assignment, changes());
    await engine.ask({ lang: link.peek().lang, ...assignment }, { for: "demands" }, { isPressing: true });
    await set({ assignment });
    return true;
  };
  return inTurn(task, { needsDraft: false }).catch((error: unknown) => !(warning.value = messageOf(error)));
}

function required(): string[] {
  return settings.value.assignment["mark-require"]?.split(",") ?? [];
}

export function Assignment() {
  const [say, keys] = [words.value, keysOfClass()];
  const inWords = useWork(
    (signal) => engine.ask(keys, { for: "demands" }, { signal, isPressing: true }),
    [JSON.stringify(keys)],
  );
  const choice = (key: Key, label: string, options: [string, string][]) => (
    <Field label={label}>
      <Choice
        id={key}
        isWeighty
        options={options}
        value={keys[key] ?? ""}
        onChoose={(value) => demand(() => ({ [key]: value }))}
      />
    </Field>
  );
  const box = (key: Key, label: string, placeholder: string) => (
    <Box
      id={key}
      label={label}
      inputMode="text"
      placeholder={placeholder}
      value={keys[key] ?? ""}
      onCommit={(text) => demand(() => ({ [key]: text }))}
    />
  );
  const toggle = (toggled: string, isOn: boolean) =>
    demand(() => ({
      "mark-require": REQUIREMENTS.filter((each) => (each === toggled ? isOn : required().includes(each))).join(","),
    }));
  const forStudents = async () =>
    new URL(`#${queryOf(changed({ part: "write", mode: "own" }, keysOfClass()))}`, location.href).href;
  return (
    <Panel kind="assignment" heading={say.assignment}>
      <div class="demands">
        {choice("mark-task", say.task, [
          ["", say.task_either],
          ["moves", say.task_moves],
          ["count", say.task_count],
        ])}
        {box("mark-disks", say.diskCount, "1..5")}
        {box("mark-to", say.goalPeg, say.anyGoal)}
        {box("mark-input", say.typedInput, "{disks}")}
        {box("mark-format", say.exactFormat, say.task_either)}
        {box("mark-names", say.option_names, "A,B,C")}
        {choice("mark-pegs", say.pegCount, [
          ["", say.task_either],
          ...["3", "4", "5"].map((pegs): [string, string] => [pegs, pegs]),
        ])}
        {choice("mark-rules", say.rules, [
          ["", say.rule_classic],
          ["adjacent", say.rule_adjacent],
          ["cyclic", say.rule_cyclic],
        ])}
      </div>
      <div class="row">
        {REQUIREMENTS.map((each) => (
          <Tick
            key={each}
            label={say[`require_${each}`]}
            isOn={required().includes(each)}
            onToggle={(isOn) => toggle(each, isOn)}
          />
        ))}
      </div>
      <p class="faint" aria-busy={inWords.isStale}>
        {inWords.answer ?? inWords.problem}
      </p>
      <Keeping getText={() => inTurn(forStudents)} copyLabel={say.copyAssignment} />
    </Panel>
  );
}
