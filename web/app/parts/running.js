// What Learn, Write and Check share: a stepper that lives as long as its part.

import { Stepper, choice } from "../views.js";

/** @import { Context, Frame, Options } from "../requests.d.ts" */

/**
 * @param {AbortSignal} signal
 * @param {ConstructorParameters<typeof Stepper>[0]} options
 */
export function stepperUntil(signal, options) {
  const stepper = new Stepper(options);
  addEventListener("keydown", (event) => stepper.onKey(event), { signal });
  signal.addEventListener("abort", () => stepper.player.pause());
  return stepper;
}

/**
 * @param {Context} context
 * @param {Frame} frame
 */
export function rememberPlace(context, { at: { step, event } }) {
  context.remember({ step: step === "0" ? null : step, event: event ? `${event}` : null });
}

/**
 * @param {Context} context
 * @param {Options} codes
 */
export function codeChoice(context, codes) {
  if (!codes.length) return null;
  const select = choice(codes, context.link.code ?? codes[0][0], {
    id: "code",
    "aria-label": context.words.codeLanguage,
  });
  select.addEventListener("change", () => context.reopen({ code: select.value }));
  return select;
}
