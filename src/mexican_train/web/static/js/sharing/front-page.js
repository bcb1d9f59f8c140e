// The tunnel's news, on the front page.

import { byId, h, render } from "../ui/dom.js";
import { followTunnel, newsOf } from "./news.js";

followTunnel((sharing) => {
  const news = newsOf(sharing);
  byId("sharing").hidden = !news;
  render(byId("sharing"), news && [h("p", { role: "status" }, news.text), news.answer]);
});
