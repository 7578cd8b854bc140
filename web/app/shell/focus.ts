// A control that goes away when it is pressed would leave a keyboard or a screen reader at the top of the page.

/** Hands the focus of whatever is removed to the nearest panel that is still there. */
export function keepFocus() {
  let around: HTMLElement[] = [];
  addEventListener("focusin", (event) => (around = event.composedPath().filter((each) => each instanceof HTMLElement)));
  new MutationObserver(() => {
    if (!around.length || around[0].isConnected || document.activeElement !== document.body) return;
    const heir = around.find((each) => each.isConnected && each.matches("section")) ?? document.querySelector("main")!;
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
