package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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
            names.add(voice.say("진 사람", "Loser") + (rules.players() > 2 ? " " + loser : ""));
        }
        List<Fields> warnings = request.has("ending") ? new ArrayList<>() : unfinished(bill, win, rules, names, voice);
        calculator.warningsFor(win).forEach(warning -> warnings.add(Doubts.of(warning, voice)));
        return new Fields()
                .put("receipt", Receipts.of(priced(bill, request), names, voice))
                .objects("warnings", warnings);
    }

    /** The library bills such piles as a preview, but here they are more likely to be cards that nobody has tapped yet. */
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
        for (int pile = 1; pile < win.piles().size(); pile++) {
            if (win.piles().get(pile).isEmpty()) {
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

    private static Bill priced(Bill bill, Request request) {
        if (!request.has("stake") && !request.has("limit")) {
            return bill;
        }
        Stakes stakes = Stakes.of(request.number("stake"));
        return bill.withStakes(request.has("limit") ? stakes.withLimit(request.number("limit")) : stakes);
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
            case "" -> Win.of(request.cards("winner"), losers);
            case "chongtong" -> Win.ofChongtong();
            case "samppeok" -> Win.ofSamppeok();
            case "heodang" -> Win.ofHeodang();
            default ->
                throw request.misread(
                        "ending", "chongtong, samppeok, heodang 가운데 하나", "chongtong, samppeok or heodang");
        };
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
        for (int pile = 0; pile < win.piles().size(); pile++) {
            if (win.piles().get(pile).contains(Card.SEP_GUKJIN)) {
                return pile == 0 ? win.withGukjin(placement) : win.withLoserGukjin(pile - 1, placement);
            }
        }
        return win;
    }
}
