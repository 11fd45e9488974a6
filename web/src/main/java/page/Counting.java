package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.text.ReceiptLine;
import io.github.hwatu.text.ReceiptLineKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The bill for piles that a person has laid out. */
final class Counting {
    private Counting() {}

    static Fields bill(Request request) {
        Speech voice = request.voice();
        if (!(request.rules() instanceof GoStopRules rules)) {
            throw request.misread("preset", "맞고나 고스톱 가운데 하나", "matgo or gostop");
        }
        ScoreCalculator calculator = ScoreCalculator.of(rules);
        Win win = win(request, rules);
        Bill bill = calculator.bill(win);
        List<String> names = new ArrayList<>(List.of(voice.say("이긴 사람", "Winner")));
        for (int loser = 1; loser < rules.players(); loser++) {
            String plain = voice.say("진 사람", "Loser") + (rules.players() > 2 ? " " + loser : "");
            names.add(request.has("name" + loser) ? request.text("name" + loser) : plain);
        }
        List<Fields> warnings = request.has("ending") ? new ArrayList<>() : unfinished(bill, win, rules, names, voice);
        calculator.warningsFor(win).stream()
                .filter(warning -> !warning.code().equals("points-below-line"))
                .forEach(warning -> warnings.add(Doubts.of(warning, voice)));
        return new Fields()
                .put(
                        "receipt",
                        Receipts.of(
                                voice.wording.receiptLines(priced(bill, request)),
                                names,
                                cardsOfEachLine(calculator, request, bill)))
                .objects("warnings", warnings);
    }

    /** A bill from counts names no cards, though the winner's are known. */
    private static Function<ReceiptLine, CardSet> cardsOfEachLine(
            ScoreCalculator calculator, Request request, Bill bill) {
        CardSet pile = request.cards("winner");
        List<ScoreLine> lines = bill.score()
                .gukjin()
                .map(placed -> calculator.score(pile, placed))
                .orElseGet(() -> calculator.score(pile))
                .lines();
        return line -> lines.stream()
                .filter(each -> line.kind() == ReceiptLineKind.ITEM
                        && line.cards().isEmpty()
                        && each.id().equals(line.id()))
                .map(ScoreLine::cards)
                .findFirst()
                .orElse(line.cards());
    }

    /** The counts of each pile of cards, as the library writes them. */
    static Fields piles(Request request) {
        Fields counts = new Fields();
        for (String pile : List.of("winner", "loser1", "loser2")) {
            counts.put(pile, PileCounts.of(request.cards(pile)).toString());
        }
        return counts;
    }

    /**
     * Tells of a winner's pile below the line, and of a loser's empty pile. On this screen they most likely mean that
     * some cards have not been tapped yet, so the first stands in place of the library's sterner warning.
     */
    private static List<Fields> unfinished(Bill bill, Win win, GoStopRules rules, List<String> names, Speech voice) {
        List<Fields> doubts = new ArrayList<>();
        if (bill.score().points() < rules.line()) {
            String line = voice.points(rules.line());
            doubts.add(Doubts.at(
                    0,
                    voice.say(
                            "아직 " + line + "이 되지 않아 날 수 없는 패입니다.",
                            "These cards have not reached the " + line + " that a win needs.")));
        }
        List<PileCounts> piles = countsOf(win);
        for (int pile = 1; pile < piles.size(); pile++) {
            if (piles.get(pile).equals(PileCounts.empty())) {
                doubts.add(
                        Doubts.at(
                                0,
                                names.get(pile)
                                        + voice.say(
                                                ": 한 장도 못 먹은 것으로 계산했습니다. 박을 따지려면 패를 담으세요.",
                                                " is billed as having taken no card. Fill that pile, since it decides each bak.")));
            }
        }
        return doubts;
    }

    /** A limit is in coins, so without a stake the bill stays in points. */
    private static Bill priced(Bill bill, Request request) {
        if (!request.has("stake")) {
            return bill;
        }
        Stakes stakes = Stakes.of(request.coins("stake"));
        return bill.withStakes(request.has("limit") ? stakes.withLimit(request.coins("limit")) : stakes);
    }

    private static Win win(Request request, GoStopRules rules) {
        Win win = ending(request, rules)
                .withGoes(request.number("goes"))
                .withShakes(request.number("shakes"))
                .withBombs(request.number("bombs"))
                .withNagari(request.number("nagari"))
                .withPushes(request.number("pushes"));
        win = request.has("gobak") ? win.withGobak(request.number("gobak")) : win;
        win = request.has("shodang") ? win.withShodang(request.number("shodang")) : win;
        win = request.number("yeokgo") > 0 ? win.withYeokgo() : win;
        win = request.has("mission") ? win.withMissionFactor(request.number("mission")) : win;
        return withGukjin(win, request);
    }

    private static Win ending(Request request, GoStopRules rules) {
        List<CardSet> losers = new ArrayList<>(List.of(request.cards("loser1")));
        if (rules.players() > 2 || request.has("loser2")) {
            losers.add(request.cards("loser2"));
        }
        return switch (request.text("ending")) {
            case "" ->
                (request.has("counts1") || request.has("counts2"))
                        ? byCounts(request, rules, losers)
                        : Win.of(request.cards("winner"), losers);
            case "chongtong" -> Win.ofChongtong();
            case "samppeok" -> Win.ofSamppeok();
            case "heodang" -> Win.ofHeodang();
            default ->
                throw request.misread(
                        "ending", "chongtong, samppeok, heodang 가운데 하나", "chongtong, samppeok or heodang");
        };
    }

    /** A loser who is given by counts has no cards, so every pile is billed by its counts. */
    private static Win byCounts(Request request, GoStopRules rules, List<CardSet> losers) {
        CardSet winner = request.cards("winner");
        PileCounts[] counts = new PileCounts[losers.size()];
        Arrays.setAll(
                counts,
                at -> request.has("counts" + (at + 1))
                        ? PileCounts.parse(request.text("counts" + (at + 1)))
                        : PileCounts.of(losers.get(at)));
        Win win = Win.ofCounts(PileCounts.of(winner), counts);
        for (OwnSet set : rules.sets()) {
            win = set.isIn(winner) ? win.withSet(set) : win;
        }
        return win;
    }

    private static List<PileCounts> countsOf(Win win) {
        return win.piles().isEmpty()
                ? win.counts()
                : win.piles().stream().map(PileCounts::of).collect(Collectors.toList());
    }

    /** Puts 국진 where its holder chose, in whichever pile has it. */
    private static Win withGukjin(Win win, Request request) {
        if (!request.has("gukjin")) {
            return win;
        }
        GukjinPlacement placement = Arrays.stream(GukjinPlacement.values())
                .filter(each -> each.id().equals(request.text("gukjin")))
                .findFirst()
                .orElseThrow(() -> request.misread("gukjin", "yeolkkeut, ssangpi 가운데 하나", "yeolkkeut or ssangpi"));
        List<PileCounts> piles = countsOf(win);
        for (int pile = 0; pile < piles.size(); pile++) {
            if (piles.get(pile).namedCards().contains(Card.SEP_GUKJIN)) {
                return pile == 0 ? win.withGukjin(placement) : win.withLoserGukjin(pile - 1, placement);
            }
        }
        return win;
    }
}
