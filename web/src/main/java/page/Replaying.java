package page;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Coach;
import io.github.hwatu.bot.Estimate;
import io.github.hwatu.bot.Review;
import io.github.hwatu.bot.ReviewedChoice;
import io.github.hwatu.bot.ReviewedClaim;
import io.github.hwatu.game.Round;
import io.github.hwatu.text.RecordReader;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rounds of a record's text, a move at a time and from any seat. */
final class Replaying {
    /** The last text that was read, so that it is not replayed for each step. */
    private static Map<String, List<RoundRecord>> latest = Map.of();

    private final Request request;
    private final List<RoundRecord> records;

    Replaying(Request request) {
        String text = request.text("text");
        this.request = request;
        this.records = latest.containsKey(text) ? latest.get(text) : read(text);
    }

    private static List<RoundRecord> read(String text) {
        List<RoundRecord> records = new ArrayList<>();
        RecordReader reader = RecordReader.of(new ByteArrayInputStream(text.getBytes(UTF_8)));
        try {
            for (Optional<RoundRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
                records.add(next.get());
            }
        } catch (IOException notFromAnArray) {
            throw new IllegalStateException(notFromAnArray);
        }
        if (records.isEmpty()) {
            throw Request.refusal("이 글에는 판의 기록이 없습니다", "the text has no record of a round");
        }
        latest = Map.of(text, records);
        return records;
    }

    private Speech voice(RoundRecord record) {
        return voice(record, request.voice());
    }

    private static Speech voice(RoundRecord record, Speech plain) {
        return record.tag("opponent").isPresent()
                ? plain.amongBots(record.round().rules().players())
                : plain;
    }

    Fields open() {
        List<Fields> warnings = new ArrayList<>();
        for (RoundRecord record : records) {
            record.warnings().forEach(warning -> warnings.add(Doubts.of(warning, request.voice())));
        }
        return new Fields()
                .objects("warnings", warnings)
                .objects(
                        "rounds",
                        records,
                        record -> new Fields()
                                .put("game", voice(record).game(record.round().rules()))
                                .texts(
                                        "names",
                                        IntStream.range(
                                                        0,
                                                        record.round().rules().players())
                                                .mapToObj(voice(record)::who)
                                                .collect(Collectors.toList()))
                                .put("moves", record.round().moveCount())
                                .put("isOver", record.round().isOver()));
    }

    Fields step() {
        RoundRecord record = records.get(request.number("round"));
        Round<?> round = record.round().at(request.number("at"));
        int seat = request.number("seat");
        Fields step = new Fields()
                .put("scene", Scenes.of(round.viewFor(seat), voice(record)))
                .objects("beats", Beats.of(round, seat, voice(record)))
                .texts("told", Beats.toldSoFar(round, seat, voice(record)));
        if (!round.isOver()) {
            return step;
        }
        payout(record).ifPresent(payout -> step.put("payout", payout));
        return step.put("outcome", Outcomes.of(round, voice(record)));
    }

    /** A record whose coins are too many to count can still be stepped through, in points. */
    private Optional<Fields> payout(RoundRecord record) {
        try {
            return record.settlement().map(settlement -> Payouts.of(settlement, voice(record)));
        } catch (IllegalArgumentException tooLarge) {
            return Optional.empty();
        }
    }

    Fields review(DoubleConsumer progress) {
        RoundRecord record = records.get(request.number("round"));
        Coach coach = Coach.standard()
                .withEffort(request.effort())
                .withCaps(record.terms()
                        .map(terms -> Caps.of(terms, record.purses()))
                        .orElse(Caps.none()));
        Review<?> review = coach.review(record.round(), request.number("seat"), progress);
        return new Fields()
                .put("ko", told(review, voice(record, new Speech(Wording.korean()))))
                .put("en", told(review, voice(record, new Speech(Wording.english()))));
    }

    private Fields told(Review<?> review, Speech voice) {
        List<Fields> mistakes = new ArrayList<>();
        for (ReviewedChoice<?> choice : review.mistakes()) {
            mistakes.add(mistake(choice.moveCount(), choice.cost())
                    .put("made", Choices.of(choice.made(), choice.view(), voice))
                    .put(
                            "best",
                            Choices.of(choice.best(), choice.view(), voice)
                                    .put("why", voice.reasons(choice.reasons()))
                                    .put(
                                            "odds",
                                            PagePart.of(choice.view().rules()).odds(choice, request.effort(), voice))));
        }
        Fields claim = Choices.named(voice.say("뽕", "ppong"));
        Fields pass = Choices.named(voice.say("넘기기", "let it go"));
        review.claims().stream()
                .filter(ReviewedClaim::isMistake)
                .forEach(each -> mistakes.add(mistake(each.moveCount(), each.cost())
                        .put("made", each.claimed() ? claim : pass)
                        .put("best", each.claimed() ? pass : claim)));
        return new Fields()
                .put("choices", review.choices().size() + review.claims().size())
                .objects("mistakes", mistakes);
    }

    private static Fields mistake(int moveCount, Estimate cost) {
        return new Fields().put("at", moveCount).put("cost", Speech.tenths(cost.mean()));
    }
}
