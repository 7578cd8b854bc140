import { useLayoutEffect, useRef } from "preact/hooks";

import { Icon, Said } from "../../components/controls.tsx";
import { words } from "../../store/store.ts";
import type { Remark } from "../../views.ts";

interface LaunchProps {
  onRun(): unknown;
  outcome: Remark | null;
}

/** The button that runs a program, and how the run ended. */
export function Launch({ onRun, outcome }: LaunchProps) {
  const [remark, isAwaited] = [useRef<HTMLParagraphElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (!outcome || !isAwaited.current) return;
    isAwaited.current = false;
    // On a phone it may lie below the screen. Somebody who is typing again is left alone.
    if (!document.activeElement?.matches("select, input, [contenteditable]"))
      remark.current!.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  const run = () => {
    isAwaited.current = true;
    onRun();
  };
  return (
    <div class="launch">
      <button type="button" class="primary" id="run" onClick={run}>
        <Icon name="play" />
        {words.value.run}
      </button>
      <p ref={remark} class="remark" data-tone={outcome?.tone ?? "plain"}>
        <Said text={outcome?.words} />
      </p>
    </div>
  );
}
