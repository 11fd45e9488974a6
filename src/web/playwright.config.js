// The tests run on the built page, served as the README's command serves it, in the system's Chromium.
import { defineConfig } from "@playwright/test";

const PORT = 8391;

export default defineConfig({
  testDir: "test",
  outputDir: "../../target/page-tests",
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 1,
  use: {
    baseURL: `http://localhost:${PORT}/`,
    locale: "en-US",
    viewport: { width: 360, height: 640 },
    launchOptions: { executablePath: process.env["CHROMIUM"] ?? "/usr/bin/chromium" },
  },
  webServer: { command: `java server/serve/Serve.java ../../target/page ${PORT}`, port: PORT },
});
