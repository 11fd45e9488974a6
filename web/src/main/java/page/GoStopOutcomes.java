package page;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.text.ReceiptLine;
import io.github.hwatu.text.ReceiptLineKind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a round of 맞고, 고스톱 or 광팔기 came out. */
final class GoStopOutcomes {
    private GoStopOutcomes() {}

    static Fields of(Fields outcome, Round<?> round, Speech voice) {
        Result result = round.result().get();
        List<Integer> seats =
                IntStream.range(0, result.figures().size()).boxed().collect(Collectors.toList());
        outcome.objects(
                "seats",
                seats,
                seat -> Outcomes.seat(
                        voice.who(seat), Speech.signed(result.figures().get(seat)), "", List.of()));
        return result instanceof GwangpalgiResult table
                ? goStop(
                        outcome,
                        ((GwangpalgiRules) round.rules()).goStop(),
                        table.play(),
                        table.playing(),
                        voice.wording.receiptLines(table),
                        voice)
                : goStop(
                        outcome,
                        (GoStopRules) round.rules(),
                        (GoStopResult) result,
                        seats,
                        voice.wording.receiptLines((GoStopResult) result),
                        voice);
    }

    /** {@code seats} has the table's seat for each seat of the result. */
    private static Fields goStop(
            Fields outcome,
            GoStopRules rules,
            GoStopResult result,
            List<Integer> seats,
            List<ReceiptLine> lines,
            Speech voice) {
        List<String> notes = lines.stream()
                .filter(line -> line.kind() == ReceiptLineKind.REMARK)
                .map(ReceiptLine::label)
                .collect(Collectors.toCollection(ArrayList::new));
        result.winner().ifPresent(seat -> outcome.put("winner", seats.get(seat)));
        long next = ScoreCalculator.of(rules).standingFactor(result.nextNagari(), result.nextPushes());
        if (next > 1) {
            notes.add(voice.say(
                    "다음 판에 나는 사람은 " + next + "배를 받습니다.", "Whoever wins the next round is paid ×" + next + "."));
        }
        OptionalInt named = result.winner().isPresent() ? result.winner() : result.endedBy();
        outcome.put(
                "headline",
                (named.isPresent() ? voice.who(seats.get(named.getAsInt())) + ": " : "") + voice.name(result.kind()));
        return outcome.objects("receipts", Receipts.ofARound(lines)).texts("notes", notes);
    }
}
