package io.github.hwatu.ppong;

import io.github.hwatu.game.support.Node;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Makes a result again from its parts. It names no card, so each hand's sum is taken as sent, and all else follows from
 * the rules.
 */
final class PpongResultReader {
    private final PpongRules rules;
    private final Node result;
    private final PpongResultKind kind;
    private final List<? extends Node> scores;
    final PpongEnding ending;

    PpongResultReader(PpongRules rules, Node result) {
        this.rules = rules;
        this.result = result;
        this.kind = result.get("kind").kind(PpongResultKind.values());
        this.scores = result.get("scores").items(rules.players(), rules.players());
        this.ending = switch (kind) {
            case PPONG -> PpongEnding.ppong(seat(result, "endedBy", rules));
            case BAGAJI -> PpongEnding.bagaji(seat(result, "endedBy", rules), seat(result, "discarder", rules));
            case COMBINATION -> PpongEnding.combination(seat(result, "endedBy", rules));
            case STOP, FAILED_STOP -> PpongEnding.stop(seat(result, "endedBy", rules));
            case EXHAUSTED -> PpongEnding.exhausted();
        };
    }

    private static int seat(Node result, String key, PpongRules rules) {
        return result.get(key).seat(rules.players());
    }

    /** A result alone does not say who led, so this takes a leader who would bring about its next leader. */
    PpongResult read() {
        int next = seat(result, "nextLeader", rules);
        return read(rules.nextLeader() == NextLeader.NEXT ? (next + rules.players() - 1) % rules.players() : next);
    }

    PpongResult read(int leader) {
        result.check(() -> PpongCalculator.of(rules).requireFitsTable(ending));

        return new PpongResult(ending, Lists.tabulate(scores.size(), this::score), leader, rules.nextLeader());
    }

    private PpongScore score(int seat) {
        if (seat != ending.seat) {
            return new PpongScore(
                    seat == ending.discarder ? PpongReason.BAGAJI : PpongReason.HAND_SUM,
                    sum(seat),
                    penalty(seat),
                    null);
        }
        return switch (kind) {
            case PPONG, BAGAJI, EXHAUSTED -> new PpongScore(PpongReason.OUT, 0, 0, null);
            case COMBINATION -> combination(scores.get(seat));
            case STOP, FAILED_STOP -> stop(seat);
        };
    }

    private int penalty(int seat) {
        if (seat == ending.discarder) {
            return rules.bagajiPenalty();
        }
        return seat == ending.seat && kind == PpongResultKind.FAILED_STOP ? rules.failedStopPenalty() : 0;
    }

    private int sum(int seat) {
        return scores.get(seat).get("points").number(penalty(seat), penalty(seat) + 12 * rules.handSize())
                - penalty(seat);
    }

    private PpongScore combination(Node score) {
        Combination combination = score.get("combination").kind(Combination.values());
        int points = score.get("points").number(Integer.MIN_VALUE, 0);
        // Only a straight scores by its months.
        score.get("points")
                .requireFit(IntStream.rangeClosed(1, 7)
                        .anyMatch(lowest -> combination.score(Lists.tabulate(6, i -> lowest + i), rules) == points));
        return new PpongScore(PpongReason.COMBINATION, points, 0, combination);
    }

    private PpongScore stop(int seat) {
        boolean failed = kind == PpongResultKind.FAILED_STOP;
        int sum = !failed && rules.stopScores() == StopScores.ZERO ? 0 : sum(seat);
        boolean isMatched = IntStream.range(0, scores.size()).anyMatch(other -> other != seat && sum(other) <= sum);
        scores.get(seat).get("points").requireFit(sum <= rules.stopLimit() && isMatched == failed);
        return new PpongScore(failed ? PpongReason.FAILED_STOP : PpongReason.STOP, sum, penalty(seat), null);
    }
}
