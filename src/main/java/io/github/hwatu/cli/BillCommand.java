package io.github.hwatu.cli;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.CommandException;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.RuleOptions;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.cli.support.Warnings;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.gostop.score.WinKind;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.TypedText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code hwatu bill}. Losers are numbered from 1 here, as the receipt shows them. */
final class BillCommand implements Command {
    private static final List<String> SOURCES =
            List.of("--winner", "--points", "--chongtong", "--samppeok", "--heodang");
    private static final List<String> ONLY_WITH_POINTS =
            List.of("--pibak", "--gwangbak", "--meongtta", "--meongbak", "--ttibak");
    private static final List<String> NOT_WHEN_FLAT =
            List.of("--go", "--shakes", "--bombs", "--gobak", "--yeokgo", "--shodang", "--mission", "--set");

    @Override
    public String name() {
        return "bill";
    }

    @Override
    public List<String> options() {
        return List.of(
                "--winner",
                "--loser",
                "--points",
                "--game",
                "--rule",
                "--go",
                "--shakes",
                "--bombs",
                "--nagari",
                "--gobak",
                "--pibak",
                "--gwangbak",
                "--meongbak",
                "--gukjin",
                "--factor",
                "--loser-factor",
                "--pushes",
                "--mission",
                "--set",
                "--ttibak",
                "--shodang",
                "--stake",
                "--limit",
                "--purse");
    }

    @Override
    public List<String> switches() {
        return List.of(
                "--counts",
                "--chongtong",
                "--samppeok",
                "--heodang",
                "--meongtta",
                "--yeokgo",
                "--online",
                "--room",
                Warnings.STRICT);
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        arguments.operands(0);
        requireOneSource(arguments);
        String game = arguments.one("--game").orElse(arguments.all("--loser").size() > 1 ? "gostop" : "matgo");
        GoStopRules rules =
                (GoStopRules) RuleOptions.changed(RuleOptions.game(game, this, List.of("matgo", "gostop")), arguments);
        Win win = withTableRules(withCalls(source(arguments, rules), arguments, rules), arguments, rules);
        Bill bill = priced(ScoreCalculator.of(rules).bill(win), arguments, rules);
        List<Warning> doubts = new ArrayList<>();
        if (win.kind() == WinKind.PILES) {
            rules.deck().warningsFor(piles(arguments)).forEach(doubt -> doubts.add(doubt.withLine(0)));
        }
        doubts.addAll(ScoreCalculator.of(rules).warningsFor(win));
        terminal.out()
                .print(
                        arguments.json()
                                ? json(bill, doubts)
                                : terminal.wording().receipt(bill));
        Warnings warnings = new Warnings(arguments, terminal);
        warnings.print(doubts);
        return warnings.status();
    }

    /** The bill's own object, with one more key. */
    private static String json(Bill bill, List<Warning> doubts) {
        String keys = Json.of(bill);
        return keys.substring(0, keys.lastIndexOf('}')) + ",\"warnings\":" + Json.ofWarnings(doubts) + "}\n";
    }

    private static void requireOneSource(Arguments arguments) {
        if (SOURCES.stream().filter(arguments::has).count() != 1) {
            throw CommandFault.WIN_UNCLEAR.of();
        }
        if (!arguments.has("--winner")) {
            refuse(arguments, List.of("--loser", "--counts", "--gukjin"), CommandFault.ONLY_WITH_WINNER);
        }
        if (!arguments.has("--points")) {
            refuse(arguments, ONLY_WITH_POINTS, CommandFault.ONLY_WITH_POINTS);
        }
        if (!arguments.has("--winner") && !arguments.has("--points")) {
            refuse(arguments, NOT_WHEN_FLAT, CommandFault.NOT_WHEN_FLAT);
        }
    }

    private static void refuse(Arguments arguments, List<String> options, CommandFault why) {
        options.stream().filter(arguments::has).findFirst().ifPresent(option -> {
            throw why.of(option);
        });
    }

    private static Win source(Arguments arguments, GoStopRules rules) {
        if (arguments.has("--points")) {
            return Win.ofPoints(arguments.count("--points"));
        }
        if (arguments.has("--heodang")) {
            return Win.ofHeodang();
        }
        if (!arguments.has("--winner")) {
            return arguments.has("--chongtong") ? Win.ofChongtong() : Win.ofSamppeok();
        }
        if (!arguments.has("--loser")) {
            throw CommandFault.LOSER_MISSING.of();
        }
        return arguments.has("--counts") ? fromCounts(piles(arguments)) : fromCards(piles(arguments), rules);
    }

    /** The text of the winner's pile, and then of each loser's. */
    private static List<String> piles(Arguments arguments) {
        return Stream.concat(Stream.of(arguments.one("--winner").get()), arguments.all("--loser").stream())
                .map(Arguments::cards)
                .collect(Collectors.toList());
    }

    private static Win fromCards(List<String> texts, GoStopRules rules) {
        try {
            List<CardSet> piles =
                    rules.deck().parseLists(texts).stream().map(CardSet::copyOf).collect(Collectors.toList());
            return Win.of(piles.get(0), piles.subList(1, piles.size()));
        } catch (HwatuFormatException fault) {
            throw inPile((int) fault.line() - 1, fault);
        }
    }

    private static Win fromCounts(List<String> texts) {
        PileCounts[] counts = new PileCounts[texts.size()];
        for (int pile = 0; pile < counts.length; pile++) {
            try {
                counts[pile] = PileCounts.parse(texts.get(pile));
            } catch (HwatuFormatException fault) {
                throw inPile(pile, fault);
            }
        }
        return Win.ofCounts(counts[0], Arrays.copyOfRange(counts, 1, counts.length));
    }

    private static CommandException inPile(int pile, HwatuFormatException fault) {
        CommandException failure = CommandException.of(fault).onLine(0);
        return pile == 0
                ? failure.after("the winner's pile: ", "이긴 사람의 패: ")
                : failure.after("the pile of loser " + pile + ": ", "진 사람 " + pile + "의 패: ");
    }

    private static Win withCalls(Win source, Arguments arguments, GoStopRules rules) {
        Win win = source.withGoes(arguments.count("--go"))
                .withShakes(arguments.count("--shakes"))
                .withBombs(arguments.count("--bombs"))
                .withNagari(arguments.count("--nagari"));
        if (arguments.has("--gobak")) {
            win = win.withGobak(loser("--gobak", arguments.one("--gobak").get(), rules));
        }
        for (String loser : arguments.all("--pibak")) {
            win = win.withPibak(loser("--pibak", loser, rules));
        }
        for (String loser : arguments.all("--gwangbak")) {
            win = win.withGwangbak(loser("--gwangbak", loser, rules));
        }
        for (String loser : arguments.all("--meongbak")) {
            win = win.withMeongbak(loser("--meongbak", loser, rules));
        }
        for (String factor : arguments.all("--factor")) {
            List<String> parts = Arguments.pair("--factor", factor, "event=4");
            win = win.withFactor(parts.get(0), (int) Arguments.number("--factor", parts.get(1), 1, Integer.MAX_VALUE));
        }
        for (String factor : arguments.all("--loser-factor")) {
            List<String> parts = Arguments.pair("--loser-factor", factor, "1=2");
            int times = (int) Arguments.number("--loser-factor", parts.get(1), 1, Integer.MAX_VALUE);
            win = win.withLoserFactor(loser("--loser-factor", parts.get(0), rules), "x" + times, times);
        }
        if (arguments.has("--gukjin")) {
            String place =
                    Arguments.choice("--gukjin", arguments.one("--gukjin").get(), List.of("yeolkkeut", "ssangpi"));
            win = win.withGukjin(GukjinPlacement.valueOf(place.toUpperCase(Locale.ROOT)));
        }
        return arguments.has("--meongtta") ? win.withMeongtta() : win;
    }

    private static Win withTableRules(Win called, Arguments arguments, GoStopRules rules) {
        Win win = called.withPushes(arguments.count("--pushes"));
        for (String loser : arguments.all("--ttibak")) {
            win = win.withTtibak(loser("--ttibak", loser, rules));
        }
        if (arguments.has("--shodang")) {
            win = win.withShodang(loser("--shodang", arguments.one("--shodang").get(), rules));
        }
        if (arguments.has("--mission")) {
            win = withMission(win, arguments.one("--mission").get());
        }
        for (String name : arguments.all("--set")) {
            win = withSet(win, name, rules);
        }
        return arguments.has("--yeokgo") ? win.withYeokgo() : win;
    }

    private static Win withMission(Win win, String text) {
        if (Arguments.number(text).isPresent()) {
            return win.withMissionFactor((int) Arguments.number("--mission", text, 1, Integer.MAX_VALUE));
        }
        if (win.kind() != WinKind.PILES) {
            throw CommandFault.MISSION_NEEDS_CARDS.of();
        }
        return win.withMission(Mission.parse(text));
    }

    private static Win withSet(Win win, String name, GoStopRules rules) {
        if (win.kind() == WinKind.PILES || rules.sets().isEmpty()) {
            throw CommandFault.SET_NEEDS_COUNTS.of();
        }
        List<String> names = rules.sets().stream().map(OwnSet::name).collect(Collectors.toList());
        return win.withSet(rules.sets().get(names.indexOf(Arguments.choice("--set", name, names))));
    }

    private static Bill priced(Bill bill, Arguments arguments, GoStopRules rules) {
        if (!arguments.has("--stake") && !arguments.has("--limit") && !arguments.has("--purse")) {
            return bill;
        }
        Stakes stakes = Stakes.of(coins("--stake", arguments.one("--stake").orElse("1")));
        Bill priced = bill.withStakes(arguments
                .one("--limit")
                .map(limit -> stakes.withLimit(coins("--limit", limit)))
                .orElse(stakes));
        for (String purse : arguments.all("--purse")) {
            List<String> parts = Arguments.pair("--purse", purse, "1=5000");
            priced = priced.withPurse(loser("--purse", parts.get(0), rules), coins("--purse", parts.get(1)));
        }
        return priced;
    }

    private static long coins(String option, String text) {
        return Arguments.number(option, text, 0, Long.MAX_VALUE);
    }

    private static int loser(String option, String text, GoStopRules rules) {
        long number = Arguments.number(text).orElse(0);
        if (number < 1 || number >= rules.players()) {
            throw CommandFault.LOSER_UNKNOWN.of(option, rules.players() - 1, TypedText.quote(text));
        }
        return (int) number - 1;
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu bill 난_방법 [옵션]

                난 방법 (하나만):
                  --winner 패 --loser 패 [--loser 패]   먹은 패. 한 장도 없으면 none
                  --counts --winner 장수 --loser 장수   장수로. 예: "광3 열5 고도리 피11 국진"
                  --points N    이미 센 점수 (고 점수 제외). 박은 직접 적습니다:
                                --pibak L, --gwangbak L, --ttibak L, --meongtta, --meongbak L
                  --chongtong, --samppeok, --heodang

                옵션 (L은 진 사람의 번호, 1 또는 2):
                  --go N, --shakes N, --bombs N    이긴 사람의 고, 흔들기, 폭탄
                  --gobak L                        고를 부르고 진 사람
                  --nagari N                       바로 앞에 이어진 나가리의 수
                  --pushes N                       앞에서 민 횟수
                  --yeokgo, --shodang L            역고, 쇼당을 거절하고 진 사람
                  --mission 배수|미션              예: 4, "each 1G 5Y 9P", "all 4 2Y 4Y 8Y"
                  --set 이름                       점수나 장수로 적을 때 모은 우리 판의 약
                  --factor 이름=N                  이 판만의 배수
                  --loser-factor L=N               한 사람의 몫에만 곱하는 배수
                  --gukjin yeolkkeut|ssangpi       이긴 사람이 국진을 놓은 곳
                  --stake 돈, --limit 돈           점당 금액, 한 판의 상한
                  --purse L=돈                     그 사람이 가진 돈
                  --game matgo|gostop              생략하면 --loser의 수를 따릅니다
                  --online, --room                 온라인 맞고의 규칙 묶음
                  --rule 이름=값                   규칙. hwatu rules 참고
                  --strict                         경고가 있으면 종료 코드 1

                예:
                  hwatu bill --winner "1광 3광 8광 1띠 2띠 3띠 4띠 5띠" --loser "1피 1피 비광"
                  hwatu bill --counts --winner "광3 고도리 피11" --loser "피6" --stake 100
                  hwatu bill --game gostop --points 5 --go 2 --pibak 1 --gobak 2
                """, """
                Usage: hwatu bill WIN [OPTION...]

                The win, in one of these ways:
                  --winner CARDS --loser CARDS [--loser CARDS]   The piles; an empty one is none
                  --counts --winner COUNTS --loser COUNTS...     As in "gwang 3 godori pi 11"
                  --points N    The pile's points, without those for go. Name any bak with
                                --pibak L, --gwangbak L, --ttibak L, --meongtta or --meongbak L
                  --chongtong, --samppeok, --heodang

                Options, where L is a loser's number, 1 or 2:
                  --go N, --shakes N, --bombs N    The winner's calls of go, shakes and bombs
                  --gobak L                        The loser who called go
                  --nagari N                       Rounds in a row before that had no winner
                  --pushes N                       The pushes that stand
                  --yeokgo, --shodang L            Yeokgo; the loser who refused a shodang
                  --mission FACTOR|MISSION         As in 4, "each 1G 5Y" or "all 4 2Y 4Y 8Y"
                  --set NAME                       The winner's own set, with points or counts
                  --factor NAME=N                  A factor of your own
                  --loser-factor L=N               A factor on that loser's share alone
                  --gukjin yeolkkeut|ssangpi       Where the winner chose to put gukjin
                  --stake COINS, --limit COINS     Coins a point; the most that a loser pays
                  --purse L=COINS                  What that loser owns
                  --game matgo|gostop              Else it follows from the number of --loser
                  --online, --room                 The presets of matgo
                  --rule NAME=VALUE                House rules; see hwatu rules
                  --strict                         Exit with status 1 if there is a warning

                Examples:
                  hwatu bill --winner "1G 3G 8G 1T 2T 3T 4T 5T" --loser "1P 1Q 12G" --go 1
                  hwatu bill --counts --winner "gwang 3 godori pi 11" --loser "pi 6" --stake 100
                  hwatu bill --game gostop --points 5 --go 2 --pibak 1 --gobak 2
                """);
    }
}
