// The tests run on the built page, served as the README's command serves it, in the system's Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = 8391;

/** @param {string[]} names the first of which that is installed is taken */
export function onThePath(...names) {
  return names
    .flatMap((name) => (process.env["PATH"] ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((file) => existsSync(file));
}

// Chrome comes before Chromium, which has no usable sandbox on Ubuntu 24.04.
const BROWSER = onThePath("google-chrome", "chromium");

export default defineConfig({
  testDir: "test",
  outputDir: "../target/page-tests",
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 1,
  use: {
    baseURL: `http://localhost:${PORT}/`,
    locale: "en-US",
    serviceWorkers: "block",
    viewport: { width: 360, height: 640 },
    launchOptions: { executablePath: process.env["CHROMIUM"] ?? BROWSER },
  },
  webServer: { command: `java src/main/java/serve/Serve.java ../target/page ${PORT}`, port: PORT },
});
