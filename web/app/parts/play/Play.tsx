// Play: a board to move disks on.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { Faint, IconButton, Mounted, Spaced } from "../../components/controls.tsx";
import { Absence } from "../../components/Followed.tsx";
import { savePicture } from "../../components/keeping.tsx";
import { ToTextbook } from "../../components/ToTextbook.tsx";
import { engine } from "../../engine/engine.ts";
import { type Live, useLive } from "../../store/answers.ts";
import { change, messageOf, page, speed, words } from "../../store/store.ts";
import { type Action, Board, type Change, HAND_TRAVEL, type Table, frameAfter, travelAt } from "../../views.ts";
import { celebrate } from "./celebration.ts";
import { Hand } from "./hand.ts";
import { Shortcuts } from "./Shortcuts.tsx";
import { Tools } from "./Tools.tsx";

/** These may take a long search, which the player's next action ends. Any other must never be lost so. */
const SEARCHES: Action["do"][] = ["hint", "assist", "shuffle"];

/** Goes to another puzzle to play it. A game that was left there goes on, or starts again if it is over. */
function playOn(wanted: Change) {
  return change(wanted, async (keys, signal) => {
    const isOver = keys.moves && (await engine.ask(keys, { for: "game", action: null }, { signal })).isSolved;
    return isOver ? { ...keys, step: "0" } : keys;
  });
}

export function Play() {
  const live = useLive(
    (action: Action | null) => ({ for: "game", action }) as const,
    (table) => table.progress,
  );
  return live.answer ? <Game live={live} table={live.answer} /> : <Absence of={live} />;
}

function Game({ live, table }: { live: Live<Action, Table>; table: Table }) {
  const [{ layout, stacks, score, hinted, refused, isSolved }, say] = [table, words.value];
  const stage = useRef<HTMLElement>(null);
  const refusal = useSignal<string | null>(null);
  /** The demonstration under way. */
  const solving = useSignal<AbortController | null>(null);

  const perform = async (action: Action, playback?: AbortController) => {
    try {
      const next = await live.act(action, { mayYield: SEARCHES.includes(action.do), playback });
      if (next?.nextGame) void playOn({ of: "keys", keys: next.nextGame });
      if (action.do === "lift" && (!next || next.refused)) hand.fail(action.from);
      if (!next || action.do === "lift") hand.draw(HAND_TRAVEL);
      return next;
    } catch (error) {
      refusal.value = messageOf(error);
      hand.putBack();
      return undefined;
    }
  };
  const act = (action: Action) => {
    solving.peek()?.abort();
    if (action.do !== "lift") hand.open();
    return perform(action);
  };
  const solve = async () => {
    const playback = (solving.value = new AbortController());
    playback.signal.addEventListener("abort", () => (solving.value = null));
    hand.open();
    while (!playback.signal.aborted) {
      const due = performance.now() + 1000 / speed.peek();
      const next = await perform({ do: "assist" }, playback);
      if (!next || next.isSolved) playback.abort();
      await frameAfter(due);
    }
  };

  const board = useMemo(() => new Board(layout, say, true), [JSON.stringify(layout), say]);
  const reach = {
    board,
    stacks,
    // Asking would replace the hint just when it is needed.
    onLift: (from: number) =>
      hinted?.from === from && !live.isBehind() ? hand.draw(HAND_TRAVEL) : act({ do: "lift", from }),
    onMove: (from: number, to: number) => act({ do: "move", from, to }),
  };
  const hand: Hand = useMemo(() => new Hand(reach), []);
  hand.reach = reach;

  const wasWon = useRef(table.isWon);
  useLayoutEffect(() => {
    const { input } = live;
    if (!input && !live.isBehind()) hand.open();
    hand.draw(!input ? 0 : input.do === "assist" ? travelAt(speed.peek()) : HAND_TRAVEL);
    board.mark("hinted", hinted);
    board.mark("refused", refused);
    refusal.value = null;
    if (input && table.isWon && !wasWon.current) {
      celebrate(stage.current!, layout.colours);
      stage.current?.querySelector<HTMLElement>(".offer button")?.focus({ preventScroll: true });
    }
    wasWon.current = table.isWon;
  }, [board, table]);
  useLayoutEffect(() => () => solving.peek()?.abort(), []);

  const remark = refusal.value ? { tone: "bad", words: refusal.value } : table.remark;
  return (
    <div class="play" aria-busy={live.isStale}>
      <section ref={stage} class="panel stage" aria-label={say.board} data-ending={table.isWon ? "good" : ""}>
        <div class="heading">
          <div>
            <h2>{page.value.title}</h2>
            <Faint lines={page.value.terms} />
            <ToTextbook />
          </div>
          <dl class="score">
            {score.map(([label, figure]) => (
              <div>
                <dt>{label}</dt>
                <dd class={figure.length > 6 ? "is-long" : undefined}>
                  <Spaced text={figure} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
        <div class="reach" {...hand.listeners}>
          <Mounted node={board.root} />
        </div>
        <div class="outcome">
          <p class="remark" aria-live={solving.value ? "off" : "polite"} data-tone={remark?.tone ?? "plain"}>
            {remark?.words}
          </p>
          <div class="offer">
            {isSolved && table.canGrow && (
              <button type="button" class="primary" onClick={() => playOn({ of: "oneDisk", more: true })}>
                {say.oneMore}
              </button>
            )}
            {isSolved && table.canUndo && (
              <button type="button" onClick={() => act({ do: "restart" })}>
                {say.again}
              </button>
            )}
          </div>
        </div>
        <IconButton
          name="picture"
          class="round snapshot"
          label={say.savePicture}
          onClick={() => savePicture(layout, stacks, page.peek().title)}
        />
      </section>
      <Tools
        table={table}
        act={act}
        isSolving={solving.value !== null}
        onSolve={() => (solving.peek() ? solving.peek()?.abort() : solve())}
      />
      <Shortcuts names={layout.names} hand={hand} act={act} />
    </div>
  );
}
