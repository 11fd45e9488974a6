package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.InternalScoreReaders;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Optional;

/** Makes a result again from its parts. Its bill is worked out anew from its win. */
final class ResultReader {
    private final GoStopRules rules;
    private final Node result;
    private final int players;

    ResultReader(GoStopRules rules, Node result) {
        this.rules = rules;
        this.result = result;
        this.players = rules.players();
    }

    /** A 뻑 on each of the first three turns earns the bonus once, twice and three times. */
    static int mostBonus(GoStopRules rules) {
        return 6 * rules.openingBonus();
    }

    GoStopResult read() {
        Ending ending = ending();
        result.get("kind").requireFit(isPlayed(ending.kind));
        GoStopStart start = start(ending.kind);
        Win win = ending.kind == GoStopResultKind.STOP ? winByStop(start) : Wins.flat(ending.kind, start);
        List<Bill> forfeitBills = ending.kind == GoStopResultKind.FORFEIT
                ? Lists.map(result.get("forfeitBills").items(players - 1, players - 1), this::forfeitBill)
                : List.of();
        List<Integer> bonuses = Lists.map(
                result.get("openingBonuses").items(players, players), bonus -> bonus.number(0, mostBonus(rules)));
        RoundConstants constants = new RoundConstants(rules, start, RoundConstants.NO_CARDS);
        return result.get("win").checked(() -> new GoStopResult(ending, constants, win, forfeitBills, bonuses));
    }

    Ending ending() {
        GoStopResultKind kind = result.get("kind").kind(GoStopResultKind.values());

        return new Ending(
                kind,
                kind.isByASeat()
                        ? result.get(kind.hasWinner() ? "winner" : "endedBy").seat(players)
                        : Round.NO_SEAT);
    }

    private boolean isPlayed(GoStopResultKind kind) {
        return switch (kind) {
            case STOP, CHONGTONG, SAMPPEOK, NAGARI -> true;
            case REDEAL -> Dealer.floorFourEnding(rules) == kind;
            case PUSH -> rules.pushLimit() > 0;
            case HEODANG -> rules.heodangPoints() > 0;
            case FORFEIT -> rules.forfeits();
        };
    }

    /**
     * The JSON of a result does not have its round's start, so this works one out. A win has the 나가리 count and the
     * pushes. For any other ending they follow from those of the next round.
     */
    private GoStopStart start(GoStopResultKind kind) {
        GoStopStart start =
                GoStopStart.standard().withLeader(result.get("nextLeader").seat(players));
        int nagari = result.get("nextNagari").count();
        int pushes = result.get("nextPushes").number(0, rules.pushLimit());
        Node win = result.get("win");
        return switch (kind) {
            case STOP, CHONGTONG, SAMPPEOK, HEODANG ->
                start.withNagari(win.get("nagari").count())
                        .withPushes(win.get("pushes").number(0, rules.pushLimit()));
            case NAGARI -> start.withNagari(Math.max(0, nagari - 1)).withPushes(pushes);
            case PUSH -> start.withNagari(nagari).withPushes(Math.max(0, pushes - 1));
            case REDEAL, FORFEIT -> start.withNagari(nagari).withPushes(pushes);
        };
    }

    private Win winByStop(GoStopStart start) {
        Node sent = result.get("win");
        CardReader cards = new CardReader(rules.deck());
        CardSet pile = cards.set(sent.get("pile"));
        sent.get("pile").requireFit(ScoreCalculator.of(rules).points(pile) >= rules.line());
        List<? extends Node> losers = sent.get("losers").items(players - 1, players - 1);
        Win win = Wins.carried(start, Win.of(pile, Lists.map(losers, loser -> cards.set(loser.get("pile")))))
                .withGoes(sent.get("goes").number(0, rules.handSize()))
                .withShakes(sent.get("shakes").number(0, rules.handSize()))
                .withBombs(sent.get("bombs").number(0, rules.handSize()));
        win = sent.get("gukjin")
                .optionalKind(GukjinPlacement.values())
                .map(win::withGukjin)
                .orElse(win);
        for (int loser = 0; loser < losers.size(); loser++) {
            Optional<GukjinPlacement> placed = losers.get(loser).get("gukjin").optionalKind(GukjinPlacement.values());
            win = placed.isPresent() ? win.withLoserGukjin(loser, placed.get()) : win;
        }
        win = sent.get("gobak").optional(this::loser).map(win::withGobak).orElse(win);
        win = sent.get("shodang").optional(this::loser).map(win::withShodang).orElse(win);
        win = sent.get("mission")
                .optional(mission -> GoStopReader.mission(mission, rules))
                .map(win::withMission)
                .orElse(win);
        return sent.get("yeokgo").flag() ? win.withYeokgo() : win;
    }

    private int loser(Node index) {
        return index.number(0, players - 2);
    }

    private Bill forfeitBill(Node node) {
        Bill bill = InternalScoreReaders.bill(node);
        node.requireFit(bill.payments().size() == 1 && !bill.stakes().isPresent() && bill.points() >= rules.line());
        return bill;
    }
}
