// TeaVM's class library is not the JDK's, and can differ in silence. So each build of the page is held to the JVM on the test vectors.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, open, test } from "./page.js";

const ANSWERS = "target/page-answers";
const CALLS_AT_A_TIME = 200;

test.beforeAll(() => {
  const run = `-Drun=web.Answers src/test/resources/vectors ${ANSWERS}`;
  execFileSync("./mvnw", ["--quiet", "--batch-mode", "--file=web", "exec:exec", run], { cwd: "..", stdio: "inherit" });
});

/**
 * Runs in the page. It starts a worker as the page does, and gives back its answer to each call.
 * @param {{ engine: string, calls: string[][] }} errand
 */
async function ask({ engine, calls }) {
  const boot = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
  const worker = new Worker(new URL(`worker.js?${engine}`, boot.src));
  /** @type {string[]} */
  const answers = [];
  for (const call of calls) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(call, [port2]);
    /** @type {MessageEvent<string>} */
    const answer = await new Promise((resolve) => (port1.onmessage = resolve));
    answers.push(answer.data);
    port1.close();
  }
  worker.terminate();
  return answers;
}

for (const engine of ["wasm", "js"]) {
  test(`the ${engine} build replays, counts and settles the test vectors as the JVM does`, async ({ page }) => {
    const lines = readFileSync(`../${ANSWERS}/${engine}.jsonl`, "utf8").trim().split("\n");
    await open(page, "learn");

    for (let from = 0; from < lines.length; from += CALLS_AT_A_TIME) {
      /** @type {unknown} */
      const read = JSON.parse(`[${lines.slice(from, from + CALLS_AT_A_TIME).join()}]`);
      const onTheJvm = /** @type {{ call: string[], answer: string }[]} */ (read);

      const answers = await page.evaluate(ask, { engine, calls: onTheJvm.map(({ call }) => call) });

      expect(onTheJvm.map(({ call }, at) => ({ call, answer: answers[at] }))).toEqual(onTheJvm);
    }
    expect(lines.length).toBeGreaterThan(2000);
  });
}
