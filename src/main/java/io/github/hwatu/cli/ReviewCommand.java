package io.github.hwatu.cli;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Coach;
import io.github.hwatu.bot.Estimate;
import io.github.hwatu.bot.Review;
import io.github.hwatu.bot.ReviewedChoice;
import io.github.hwatu.bot.ReviewedClaim;
import io.github.hwatu.cli.play.Practice;
import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.ReviewReport;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.cli.support.Warnings;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.RecordReader;
import io.github.hwatu.text.RoundRecord;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code hwatu review}. It reads the whole file first, so that bad input is told before any slow work. */
final class ReviewCommand implements Command {
    @Override
    public String name() {
        return "review";
    }

    @Override
    public List<String> options() {
        return List.of("--seat", Arguments.ENCODING);
    }

    @Override
    public List<String> switches() {
        return List.of("--all");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        String file = arguments.operands(1).stream().findFirst().orElse(Terminal.STANDARD_INPUT);
        Charset encoding = arguments.encoding();
        List<RoundRecord> records = terminal.readNamed(file, in -> read(RecordReader.of(in, encoding)));
        records.forEach(record -> new Warnings(arguments, terminal).print(file, record.warnings()));
        List<RoundRecord> finished =
                records.stream().filter(record -> record.round().isOver()).collect(Collectors.toList());
        if (finished.isEmpty()) {
            throw CommandFault.NOTHING_TO_REVIEW
                    .of()
                    .onLine(records.get(0).line())
                    .in(file);
        }
        finished.forEach(record -> seats(record, arguments));
        if (arguments.json()) {
            terminal.line(finished.stream()
                    .flatMap(record -> seats(record, arguments).stream().map(seat -> json(record, seat)))
                    .collect(Collectors.joining(",", "{\"reviews\":[", "]}")));
        } else {
            records.forEach(record -> print(record, records.size() > 1, arguments, terminal));
        }
        return OK;
    }

    private static List<RoundRecord> read(RecordReader reader) throws IOException {
        List<RoundRecord> records = new ArrayList<>();
        for (Optional<RoundRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
            records.add(next.get());
        }
        if (records.isEmpty()) {
            throw CommandFault.NO_RECORD.of();
        }
        return records;
    }

    /** The seat that was asked for; otherwise the person's in a saved game, and every seat in any other record. */
    private static List<Integer> seats(RoundRecord record, Arguments arguments) {
        int players = record.round().rules().players();
        Optional<String> asked = arguments.one("--seat");
        if (asked.isPresent()) {
            return List.of((int) Arguments.number("--seat", asked.get(), 0, players - 1));
        }
        return record.tag("opponent").isPresent()
                ? List.of(Practice.YOU)
                : IntStream.range(0, players).boxed().collect(Collectors.toList());
    }

    private static void print(RoundRecord record, boolean isOneOfMany, Arguments arguments, Terminal terminal) {
        if (isOneOfMany) {
            terminal.line(terminal.say(record.line() + "번째 줄의 판", "The round at line " + record.line())
                    + (record.round().isOver() ? "" : terminal.say(": 끝나지 않아 건너뜁니다", " is not over, and is left out")));
        }
        if (record.round().isOver()) {
            ReviewReport report = new ReviewReport(new CardFaces(terminal, CardFaces.Style.CODES), List.of());
            for (int seat : seats(record, arguments)) {
                report.print(terminal.say(seat + "번", "Seat " + seat), review(record, seat), arguments.has("--all"));
                terminal.out().flush();
            }
        }
    }

    /** A round that was played for coins is judged by what its terms and purses let change hands. */
    private static Review<?> review(RoundRecord record, int seat) {
        return Coach.standard()
                .withCaps(record.terms()
                        .map(terms -> Caps.of(terms, record.purses()))
                        .orElse(Caps.none()))
                .review(record.round(), seat);
    }

    private static String json(RoundRecord record, int seat) {
        Review<?> review = review(record, seat);
        return "{\"line\":" + record.line() + ",\"seat\":" + seat + ",\"choices\":"
                + array(review.choices().stream().map(ReviewCommand::json)) + ",\"claims\":"
                + array(review.claims().stream().map(ReviewCommand::json)) + "}";
    }

    private static String json(ReviewedChoice<?> choice) {
        return String.format(
                Locale.ROOT,
                "{\"moveCount\":%d,\"made\":%s,\"best\":%s,%s,\"reasons\":%s}",
                choice.moveCount(),
                Json.quote(choice.made().toString()),
                Json.quote(choice.best().toString()),
                json(choice.cost(), choice.isMistake()),
                array(choice.reasons().stream()
                        .map(reason -> Json.quote(reason.kind().id()))));
    }

    private static String json(ReviewedClaim claim) {
        return "{\"moveCount\":" + claim.moveCount() + ",\"claimed\":" + claim.claimed() + ","
                + json(claim.cost(), claim.isMistake()) + "}";
    }

    private static String json(Estimate cost, boolean isMistake) {
        return String.format(
                Locale.ROOT,
                "\"cost\":%.2f,\"standardError\":%.2f,\"mistake\":%b",
                cost.mean(),
                cost.standardError(),
                isMistake);
    }

    private static String array(Stream<String> values) {
        return values.collect(Collectors.joining(",", "[", "]"));
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu review [--seat N] [--all] [파일]

                끝난 판을 복기합니다. 그때 볼 수 있던 것만으로 판단해서, 큰 실수부터 최선의
                수와 손해를 알려 줍니다. 파일이 없거나 -이면 표준 입력을 읽습니다.

                  --seat N          복기할 자리(0부터). 적지 않으면 저장한 판에서는
                                    내 자리를, 다른 기록에서는 모든 자리를 복기합니다.
                  --all             실수가 아닌 선택도 보여 줍니다.
                  --encoding 이름   파일의 인코딩: utf-8(기본), cp949, utf-16 등

                예:
                  hwatu review saved.hwatu
                  hwatu review monday.hwatu --seat 1 --all
                """, """
                Usage: hwatu review [--seat N] [--all] [FILE]

                Judges each choice in a finished round from what the seat could see, and lists
                the mistakes, largest first, with the best move and the cost. With no file, or
                -, it reads standard input.

                  --seat N          The seat to review, from 0. If left out, it is yours
                                    in a saved game, and every seat in any other record.
                  --all             Also list the choices that were no mistake.
                  --encoding NAME   The file's encoding: utf-8 if left out, cp949, utf-16.

                Examples:
                  hwatu review saved.hwatu
                  hwatu review monday.hwatu --seat 1 --all
                """);
    }
}
