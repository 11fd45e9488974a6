// Takes the README's picture: the deck, beside a round on a phone. The page must be served at its usual address.
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { cardsIn, clickOnce, key, myTurn, open } from "./test/page.js";

const ADDRESS = "http://localhost:8000/";

const browser = await chromium.launch(config.use?.launchOptions);
const phone = await browser.newPage({
  baseURL: ADDRESS,
  locale: "en-US",
  viewport: { width: 390, height: 680 },
  deviceScaleFactor: 2,
});
await open(phone, "play");
await key(phone, "start").click();
for (let clicks = 0; clicks < 5; clicks++) {
  await clickOnce(phone);
}
await myTurn(phone);
await phone.mouse.move(0, 0);
const screen = (await phone.screenshot({ animations: "disabled" })).toString("base64");

const lesson = await browser.newPage({ baseURL: ADDRESS });
await open(lesson, "learn?months");
const codes = [...(await cardsIn(lesson, ".topics")), "J1", "J2", "J3", "back"];

const sheet = await browser.newPage({ viewport: { width: 1230, height: 540 } });
await sheet.setContent(`
  <body style="margin: 0; height: 540px; display: flex; gap: 26px; align-items: center; justify-content: center; background: #f3e9d6">
    <div style="display: grid; grid: repeat(4, 96px) / auto-flow 64px; gap: 10px 3px">
      ${codes.map((code) => `<img width="64" src="${ADDRESS}cards/${code}.svg">`).join("")}
    </div>
    <img width="280" style="border: 7px solid #201816; border-radius: 20px" src="data:image/png;base64,${screen}">
  </body>`);
await sheet.screenshot({ path: "../docs/picture.png" });
await browser.close();
