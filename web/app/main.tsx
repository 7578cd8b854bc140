// Starts the app.

import { render } from "preact";

import { App } from "./shell/App.tsx";
import { keepFocus } from "./shell/focus.ts";
import { followAddress, learnWords } from "./store/store.ts";

void learnWords().then(() => {
  document.querySelector(".unsupported")?.remove();
  render(<App />, document.body.appendChild(document.createElement("div")));
});
keepFocus();
addEventListener("popstate", followAddress);
followAddress();
