package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import java.util.OptionalInt;

/** What a seat wins and loses, and its chance of winning the round: as it is judged, or as it came out. */
record Outlook(float win, float loss, float chance) {
    static Outlook of(Judge judge) {
        return new Outlook(judge.win, judge.loss, judge.chance);
    }

    /** The network's amounts leave out the opening bonuses. */
    static Outlook of(GoStopRound over, int seat, Judge judge, Caps caps) {
        GoStopResult result = over.result().orElseThrow();
        float net = (float) (caps.net(result, seat) - judge.bonuses(over, seat));
        return new Outlook(Math.max(0, net), Math.max(0, -net), result.winner().equals(OptionalInt.of(seat)) ? 1 : 0);
    }

    /** Keeps a share of this outlook, and takes the rest from another. */
    Outlook blend(float kept, Outlook other) {
        float taken = 1 - kept;
        return new Outlook(
                kept * win + taken * other.win, kept * loss + taken * other.loss, kept * chance + taken * other.chance);
    }
}
