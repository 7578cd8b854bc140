// Starts the app.

import { Engine } from "./engine.js";
import { calculate } from "./parts/calculate.js";
import { check } from "./parts/check.js";
import { learn } from "./parts/learn.js";
import { play } from "./parts/play.js";
import { quiz } from "./parts/quiz.js";
import { write } from "./parts/write.js";
import { Shell } from "./shell.js";

Engine.start().then((engine) => {
  const shell = new Shell(engine, { play, learn, write, check, calculate, quiz });
  addEventListener("hashchange", () => shell.followAddress());
  return shell.followAddress();
});
