import { change, page, words } from "../store/store.ts";

/** The way back from a shuffle, or from other pegs or rules. */
export function ToTextbook() {
  const keys = page.value.toTextbook;
  return (
    keys && (
      <button type="button" class="to-textbook" onClick={() => change({ of: "keys", keys })}>
        {words.value.toTextbook}
      </button>
    )
  );
}
