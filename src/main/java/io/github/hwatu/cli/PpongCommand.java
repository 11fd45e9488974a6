package io.github.hwatu.cli;

import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.PpongCommandPart;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.text.Json;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** {@code hwatu ppong}: what a hand is worth, or a round's scores. */
final class PpongCommand implements Command {
    private static final List<String> ENDINGS = List.of("--out", "--show", "--stop", "--exhausted");
    private static final int USUAL_PLAYERS = 4;

    @Override
    public String name() {
        return "ppong";
    }

    @Override
    public List<String> options() {
        return List.of("--out", "--bagaji", "--show", "--stop", "--decks", "--rule");
    }

    @Override
    public List<String> switches() {
        return List.of("--exhausted", "--nairong");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        long endings = ENDINGS.stream().filter(arguments::has).count();
        if (endings > 1 || (arguments.has("--bagaji") && !arguments.has("--out"))) {
            throw CommandFault.ENDING_UNCLEAR.of();
        }
        List<PpongHand> hands = hands(arguments.operands(Integer.MAX_VALUE), endings == 0);
        if (endings == 0) {
            describe(hands, PpongCalculator.of(PpongCommandPart.rules(USUAL_PLAYERS, arguments)), arguments, terminal);
            return OK;
        }
        List<PpongScore> scores = PpongCalculator.of(PpongCommandPart.rules(hands.size(), arguments))
                .scores(ending(arguments), hands);
        terminal.out()
                .print(
                        arguments.json()
                                ? scores.stream().map(Json::of).collect(Collectors.joining(",", "[", "]\n"))
                                : terminal.wording().receipt(scores));
        return OK;
    }

    /** A hand for each operand; but single months, typed without quotes, are one hand. */
    private static List<PpongHand> hands(List<String> operands, boolean mayBeOne) {
        if (operands.isEmpty()) {
            throw CommandFault.HAND_NOT_GIVEN.of();
        }
        List<PpongHand> hands = operands.stream()
                .map(hand -> PpongHand.parse(Arguments.cards(hand)))
                .collect(Collectors.toList());
        return mayBeOne && hands.stream().allMatch(hand -> hand.size() == 1)
                ? List.of(PpongHand.parse(String.join(" ", operands)))
                : hands;
    }

    private static PpongEnding ending(Arguments arguments) {
        if (arguments.has("--out")) {
            int seat = arguments.count("--out");
            return arguments.has("--bagaji")
                    ? PpongEnding.bagaji(seat, arguments.count("--bagaji"))
                    : PpongEnding.ppong(seat);
        }
        if (arguments.has("--show")) {
            return PpongEnding.combination(arguments.count("--show"));
        }
        return arguments.has("--stop") ? PpongEnding.stop(arguments.count("--stop")) : PpongEnding.exhausted();
    }

    private static void describe(
            List<PpongHand> hands, PpongCalculator calculator, Arguments arguments, Terminal terminal) {
        if (arguments.json()) {
            terminal.line(
                    hands.stream().map(hand -> json(hand, calculator)).collect(Collectors.joining(",", "[", "]")));
            return;
        }
        for (PpongHand hand : hands) {
            StringBuilder text =
                    new StringBuilder(hand + terminal.say(": 손패 합 ", ": hand sum ") + calculator.sum(hand));
            hand.awaitedMonth()
                    .ifPresent(month -> text.append(terminal.say("; " + month + "월을 기다림", "; waits on " + month)));
            calculator.combination(hand).ifPresent(combination -> {
                int score = calculator.combinationScore(hand).getAsInt();
                text.append("; ")
                        .append(terminal.wording().name(combination))
                        .append(terminal.say(", " + score + "점", ", which scores " + score));
            });
            terminal.line(text.toString());
        }
    }

    private static String json(PpongHand hand, PpongCalculator calculator) {
        return "{\"months\":" + hand.months().toString().replace(" ", "") + ",\"sum\":" + calculator.sum(hand)
                + ",\"awaitedMonth\":"
                + json(hand.awaitedMonth()) + ",\"combination\":"
                + calculator
                        .combination(hand)
                        .map(combination -> Json.quote(combination.id()))
                        .orElse("null")
                + ",\"combinationScore\":" + json(calculator.combinationScore(hand)) + "}";
    }

    private static String json(OptionalInt number) {
        return number.isPresent() ? String.valueOf(number.getAsInt()) : "null";
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu ppong 손패... [끝난_방법] [--decks 1] [--nairong] [--rule 이름=값]

                손패의 합, 족보, 기다리는 달을 알려 줍니다. 손패는 달(똥, 비 포함)이나 패로
                적고, 빈 손은 none입니다. 끝난 방법과 모든 자리의 손패를 주면 한 판의 점수를
                냅니다. 자리는 0번부터 셉니다.

                  --out 자리 [--bagaji 자리]   뽕으로 난 자리와 바가지를 쓴 자리
                  --show 자리                  족보를 보인 자리
                  --stop 자리                  스톱을 부른 자리
                  --exhausted                  더미가 떨어짐

                예:
                  hwatu ppong 3 3 3 똥 똥
                  hwatu ppong "4 4" "1 2 5 9 비" "3 8" "6 6 6 2 7" --out 0 --bagaji 2
                """, """
                Usage: hwatu ppong HAND... [ENDING] [--decks 1] [--nairong] [--rule NAME=VALUE]

                Prints a hand's sum, its combination, and the month that it waits on. A hand is
                months or cards; an empty one is none. With an ending and every seat's hand, it
                prints the round's scores. Seats are numbered from 0.

                  --out SEAT [--bagaji SEAT]   Who went out by a claim, and whose discard costs
                  --show SEAT                  Who showed a combination
                  --stop SEAT                  Who called stop
                  --exhausted                  The stock ran out

                Examples:
                  hwatu ppong 3 3 3 11 11
                  hwatu ppong "4 4" "1 2 5 9 12" "3 8" "6 6 6 2 7" --out 0 --bagaji 2
                """);
    }
}
