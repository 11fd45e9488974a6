import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import type { Message } from "../../target/hwatu.js";
import { draw } from "./client.js";

interface Moment {
  messages: Message[];
  now: number;
  screen: string[];
}

test("a client with no rules shows what the library works out", () => {
  const moments = execFileSync("java", ["-cp", "../target/classes", "src/test/java/client/Screens.java"], {
    encoding: "utf8",
    maxBuffer: 100_000_000,
  })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Moment);

  for (const { messages, now, screen } of moments) expect(draw(messages, now)).toEqual(screen);

  const shown = moments.flatMap(({ screen }) => screen);
  for (const rare of [/^stop now/, /^announce set-completed/, /^seat [34]: /, /^200 coins/]) {
    expect(shown.filter((line) => rare.test(line)).length, String(rare)).toBeGreaterThan(10);
  }
});
