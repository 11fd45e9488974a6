// A client with no rule of the game in it. It draws a table from a room's messages alone.
import type { Message } from "../../target/hwatu.js";

/** The lines of the screen once these messages have come, at this time on the host's clock. */
export function draw(messages: Message[], now: number): string[] {
  const latest = messages.at(-1);
  if (!latest?.board || !latest.stakes) return [];
  const { board, stakes, timeLeft, ifStopped, viewer } = latest;

  const lines = [
    ...board.seats.flatMap(({ score }, seat) => score.lines.map((line) => `seat ${seat}: ${line.id} ${line.points}`)),
    ...messages.flatMap((message) => message.cues).map((cue) => `announce ${cue.kind} for seat ${cue.seat}`),
    `${stakes.coinsPerPoint * board.factor} coins a point`,
  ];
  if (timeLeft !== null) lines.push(`${latest.clockHeld ? timeLeft : timeLeft - (now - latest.time)} ms left`);
  if (ifStopped && viewer !== null) lines.push(`stop now for ${ifStopped.nets[viewer] ?? 0}`);
  return lines;
}
