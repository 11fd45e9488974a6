package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The grammar of a round: a {@link Segment} for the winner, and then one for each other name, or for both losers. Each
 * rule takes the segments, and returns them with some words moved to the player whom they concern.
 */
final class RoundGrammar {
    private static final Set<SheetWord> MAY_BE_SHARED =
            EnumSet.of(SheetWord.PIBAK, SheetWord.GWANGBAK, SheetWord.TTIBAK, SheetWord.MEONGBAK, SheetWord.TIMES);

    /** These multiply every share, wherever on the line they stand. */
    private static final List<SheetWord> OF_THE_WHOLE_WIN = List.of(SheetWord.YEOKGO, SheetWord.MISSION);

    private final GoStopRules rules;
    private final SheetNames names;
    private final List<FaultMessage> doubts;

    RoundGrammar(GoStopRules rules, SheetNames names, List<FaultMessage> doubts) {
        this.rules = rules;
        this.names = names;
        this.doubts = doubts;
    }

    /** The winner and then each loser, with what is said of them. The tokens start with a name. */
    List<Segment> round(List<Token> tokens, List<String> sellers) {
        List<Segment> typed = segments(tokens);
        requireAWinBeside(typed);
        List<String> present = present(
                typed, Lists.filter(sellers, seller -> !Token.names(tokens).contains(seller)));
        List<Segment> out = thoseWhoSatOut(typed, present);
        List<Segment> named = Lists.filter(typed, segment -> !out.contains(segment));
        List<String> absent = Lists.map(out, Segment::name);
        List<String> playing = Lists.filter(present, name -> !absent.contains(name));
        List<Segment> round = seated(named, playing, Token.names(tokens));
        for (int at = 1; at < named.size(); at++) {
            if (!round.get(at).isAPlayer()) {
                round = both(round, at);
            } else if (at > 1 && round.get(at - 1).isAPlayer()) {
                round = twoLosers(round, at, at + 1 < named.size(), playing.size() == rules.players());
            }
        }
        return withTheWinnersWords(withTheLosersWords(Lists.filter(round, Segment::isAPlayer)));
    }

    private List<Segment> segments(List<Token> tokens) {
        List<Segment> segments = new ArrayList<>();
        for (int start = 0, end = 1; start < tokens.size(); start = end++) {
            while (end < tokens.size()
                    && !tokens.get(end).is(Token.Type.NAME)
                    && tokens.get(end).word != SheetWord.BOTH) {
                end++;
            }
            // A loser may be the one "to whom" it happened. The winner can't be.
            boolean toWhom =
                    start > 0 && start + 1 < end && tokens.get(start + 1).is(Token.Type.TO_WHOM);
            segments.add(new SegmentGrammar(tokens.get(start), start == 0, rules, names, doubts)
                    .segment(tokens.subList(start + (toWhom ? 2 : 1), end)));
        }
        return segments;
    }

    /** "아빠 피박" alone was meant for the win on the line above. */
    private static void requireAWinBeside(List<Segment> typed) {
        Segment first = typed.get(0);
        Checks.require(
                first.said.isEmpty()
                        || !typed.stream()
                                .allMatch(each ->
                                        each.without(SheetWord.OF_A_LOSER).isBare()),
                () -> SheetFaults.BAK_WITHOUT_WIN.of(
                        first.said.keySet().iterator().next().phrase(), first.name()));
    }

    /** Those who sold are out of the round, where that leaves just enough who play and it doesn't name as many. */
    private List<String> present(List<Segment> typed, List<String> sellers) {
        if (sellers.isEmpty()) {
            return names.all();
        }
        List<String> rest = Lists.filter(names.all(), name -> !sellers.contains(name));
        int out = thoseWhoSatOut(typed, rest).size();
        int named = Lists.filter(typed, Segment::isAPlayer).size() - out;
        return rest.size() - out == rules.players() && named < rules.players() ? rest : names.all();
    }

    /** In "숙모 삼촌 죽음" the word is about both, where too many would play otherwise. */
    private List<Segment> thoseWhoSatOut(List<Segment> typed, List<String> present) {
        List<Segment> out = new ArrayList<>();
        boolean isOut = false;
        for (int at = typed.size() - 1; at > 0; at--) {
            Segment segment = typed.get(at);
            boolean saysSo = segment.isAPlayer() && segment.says(SheetWord.OUT);
            Checks.require(
                    !saysSo || segment.without(List.of(SheetWord.OUT)).isBare(),
                    () -> SheetFaults.ENTRY_WORD_MISPLACED.of(SheetWord.OUT.phrase()));
            boolean tooManyPlay =
                    present.size() - out.size() > rules.players() && typed.size() - out.size() != rules.players();
            isOut = saysSo || (isOut && segment.isBare() && tooManyPlay);
            if (isOut) {
                out.add(segment);
            }
        }
        return out;
    }

    /** A loser need not be named where it is clear who plays. */
    private List<Segment> seated(List<Segment> named, List<String> playing, List<String> mentioned) {
        List<Segment> round = new ArrayList<>(named);
        for (String name : playing) {
            if (playing.size() == rules.players() && !mentioned.contains(name)) {
                round.add(Segment.of(name));
            }
        }
        List<String> players = Lists.map(Lists.filter(round, Segment::isAPlayer), Segment::name);
        if (players.size() != rules.players() || !playing.containsAll(players)) {
            String winner = named.get(0).name();
            List<String> others = Lists.filter(names.all(), name -> !name.equals(winner));
            throw Checks.refused(SheetFaults.ENTRY_WRONG_PLAYERS.of(
                    GameNames.of(rules),
                    rules.players(),
                    players.size(),
                    winner,
                    String.join(", ", others.subList(0, rules.players() - 1))));
        }
        return round;
    }

    /** "둘다" gives both losers the words after it; or with none, those before it. */
    private List<Segment> both(List<Segment> round, int at) {
        Segment both = round.get(at);
        Segment before = round.get(at - 1);
        if (both.said.isEmpty() && !both.escaped.isEmpty()) {
            return round;
        }
        boolean afterOneLoser =
                at > 1 && rules.players() > 2 && !(at > 2 && round.get(at - 2).isBare());
        int from = both.isBare() ? at - 1 : at;
        Segment source = round.get(from);
        List<SheetWord> shared = Lists.filter(
                List.copyOf(source.said.keySet()), word -> from > 0 || SheetWord.OF_A_LOSER.contains(word));
        boolean isClear =
                !shared.isEmpty() && both.coins.isEmpty() && !both.hasAPile() && !(both.isBare() && afterOneLoser);
        Checks.require(isClear, () -> SheetFaults.ENTRY_BOTH_UNCLEAR.of(Text.quote(both.name())));
        if (afterOneLoser && before.isBare()) {
            doubts.add(SheetDoubts.BOTH_AFTER_ONE_NAME.of(Text.quote(both.name()), before.name()));
        }
        List<Segment> taken = Lists.replace(round, from, source.without(shared));
        return Lists.tabulate(
                taken.size(),
                each -> each > 0 && taken.get(each).isAPlayer()
                        ? given(taken.get(each), shared, source)
                        : taken.get(each));
    }

    /**
     * Two losers who are named one straight after the other. A word such as 피박 belongs to the name just before it, but
     * the writer may have meant it for both.
     */
    private List<Segment> twoLosers(List<Segment> round, int at, boolean moreFollows, boolean everybodyPlays) {
        Segment first = round.get(at - 1);
        Segment second = round.get(at);
        List<SheetWord> shared = Lists.filter(List.copyOf(second.said.keySet()), MAY_BE_SHARED::contains);
        SheetWord ending = first.last.word;
        if (first.isBare() && ending == SheetWord.AND) {
            return Lists.replace(round, at - 1, given(first, shared, second));
        }
        if (first.isBare()
                && !shared.isEmpty()
                && !moreFollows
                && (everybodyPlays || !first.head.followsABreak() || !second.head.followsABreak())) {
            doubts.add(SheetDoubts.BAK_OF_ONE_OR_TWO.of(shared.get(0).phrase(), first.name(), second.name()));
        } else if (ending != null
                && SheetWord.OF_A_LOSER.contains(ending)
                && first.last.followsABreak()
                && !second.head.followsABreak()) {
            doubts.add(SheetDoubts.BAK_BEFORE_NAME.of(ending.phrase(), second.name(), first.name()));
        }
        return round;
    }

    /** With one loser, a 박 after the winner's name can only be theirs. One that they escaped is dropped. */
    private static List<Segment> withTheLosersWords(List<Segment> round) {
        Segment winner = round.get(0);
        List<SheetWord> baks = Lists.filter(List.copyOf(winner.said.keySet()), SheetWord.OF_A_LOSER::contains);
        Checks.require(
                baks.isEmpty() || round.size() == 2,
                () -> SheetFaults.ENTRY_WHOSE_BAK.of(baks.get(0).phrase()));
        List<Segment> losers = Lists.map(Lists.drop(round, 1), loser -> given(loser.without(baks), baks, winner));
        Checks.require(!isSaidOfTwo(losers, SheetWord.GOBAK), () -> SheetFaults.ENTRY_TWO_GOBAK.of());
        Checks.require(!isSaidOfTwo(losers, SheetWord.SHODANG), () -> SheetFaults.ENTRY_TWO_SHODANG.of());
        return Lists.prepend(winner.without(baks), Lists.map(losers, loser -> loser.without(loser.escaped)));
    }

    private static List<Segment> withTheWinnersWords(List<Segment> round) {
        Segment winner = round.get(0);
        List<Segment> losers = Lists.drop(round, 1);
        for (Segment loser : losers) {
            winner = given(winner, OF_THE_WHOLE_WIN, loser);
        }
        return Lists.prepend(winner, Lists.map(losers, loser -> loser.without(OF_THE_WHOLE_WIN)));
    }

    /** The player with those of the words that the source has. */
    private static Segment given(Segment player, List<SheetWord> words, Segment source) {
        Segment given = player;
        for (SheetWord word : words) {
            Integer number = source.said.get(word);
            given = number == null ? given : given.with(word, number);
        }
        return given;
    }

    private static boolean isSaidOfTwo(List<Segment> losers, SheetWord word) {
        return losers.size() == 2 && losers.get(0).says(word) && losers.get(1).says(word);
    }
}
