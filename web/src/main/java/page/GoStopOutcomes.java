package page;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
                        sales(table, voice),
                        voice)
                : goStop(outcome, (GoStopRules) round.rules(), (GoStopResult) result, seats, List.of(), voice);
    }

    /** {@code seats} has the table's seat for each seat of the result. */
    private static Fields goStop(
            Fields outcome,
            GoStopRules rules,
            GoStopResult result,
            List<Integer> seats,
            List<String> sales,
            Speech voice) {
        Function<Integer, String> who = seat -> voice.who(seats.get(seat));
        List<Fields> receipts = new ArrayList<>();
        result.bill().ifPresent(bill -> {
            Stream<Integer> parties = Stream.concat(Stream.of(result.winner().getAsInt()), result.losers().stream());
            receipts.add(Receipts.of(bill, parties.map(who).collect(Collectors.toList()), voice));
        });
        for (int i = 0; i < result.forfeitBills().size(); i++) {
            List<String> names = List.of(
                    who.apply(result.forfeitPayees().get(i)),
                    who.apply(result.endedBy().getAsInt()));
            receipts.add(Receipts.of(result.forfeitBills().get(i), names, voice));
        }
        List<String> notes = new ArrayList<>(sales);
        for (int seat = 0; seat < seats.size(); seat++) {
            if (result.openingBonus(seat) > 0) {
                String points = voice.points(result.openingBonus(seat));
                notes.add(who.apply(seat)
                        + voice.say(
                                ": 첫 차례 보너스, 상대마다 " + points,
                                ": an opening bonus of " + points + " from each opponent"));
            }
        }
        result.winner().ifPresent(seat -> outcome.put("winner", seats.get(seat)));
        long next = ScoreCalculator.of(rules).standingFactor(result.nextNagari(), result.nextPushes());
        if (next > 1) {
            notes.add(voice.say(
                    "다음 판에 나는 사람은 " + next + "배를 받습니다.", "Whoever wins the next round is paid ×" + next + "."));
        }
        OptionalInt named = result.winner().isPresent() ? result.winner() : result.endedBy();
        outcome.put(
                "headline", (named.isPresent() ? who.apply(named.getAsInt()) + ": " : "") + voice.name(result.kind()));
        return outcome.objects("receipts", receipts).texts("notes", notes);
    }

    private static List<String> sales(GwangpalgiResult result, Speech voice) {
        List<Long> figures = result.saleFigures();
        return IntStream.range(0, figures.size())
                .filter(seat -> figures.get(seat) != 0)
                .mapToObj(seat ->
                        voice.who(seat) + voice.say(": 광 값 ", ": sale of gwang ") + Speech.signed(figures.get(seat)))
                .collect(Collectors.toList());
    }
}
