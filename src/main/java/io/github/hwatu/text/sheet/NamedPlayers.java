package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The players of one round of a typed sheet, each with what is said of them. The first that is named is the winner. */
final class NamedPlayers {
    private static final Set<SheetWord> MAY_BE_SHARED =
            EnumSet.of(SheetWord.PIBAK, SheetWord.GWANGBAK, SheetWord.TTIBAK, SheetWord.MEONGBAK, SheetWord.TIMES);

    final Segment winner;
    final List<Segment> losers;
    private final List<FaultMessage> doubts;

    private final List<Segment> typed = new ArrayList<>();
    private final boolean everybodyPlays;

    /** The tokens start with a name. */
    NamedPlayers(List<Token> tokens, GoStopRules rules, SheetNames names, List<FaultMessage> doubts) {
        this.doubts = doubts;
        for (int start = 0, end = 1; start < tokens.size(); start = end++) {
            while (end < tokens.size()
                    && !tokens.get(end).is(Token.Type.NAME)
                    && tokens.get(end).word != SheetWord.BOTH) {
                end++;
            }
            // A loser may be the one "to whom" it happened. The winner can't be.
            boolean toWhom =
                    start > 0 && start + 1 < end && tokens.get(start + 1).is(Token.Type.TO_WHOM);
            typed.add(new Segment(
                    tokens.get(start),
                    tokens.subList(start + (toWhom ? 2 : 1), end),
                    start == 0,
                    rules,
                    names,
                    doubts));
        }
        winner = typed.get(0);
        List<String> atTheTable = new ArrayList<>(names.all());
        takeOutThoseWhoSatOut(atTheTable, rules.players());
        losers = new ArrayList<>(Lists.filter(Lists.drop(typed, 1), segment -> segment.head.is(Token.Type.NAME)));
        everybodyPlays = atTheTable.size() == rules.players();
        List<String> named = Token.names(tokens);
        for (String name : Lists.filter(atTheTable, name -> everybodyPlays && !named.contains(name))) {
            losers.add(new Segment(
                    new Token(Token.Type.NAME, name, null, "", 0, 0), List.of(), false, rules, names, doubts));
        }
        List<String> others = Lists.filter(names.all(), name -> !name.equals(winner.name()));
        Checks.require(
                losers.size() == rules.players() - 1 && atTheTable.containsAll(Lists.map(all(), Segment::name)),
                () -> SheetFaults.ENTRY_WRONG_PLAYERS.of(
                        GameNames.of(rules),
                        rules.players(),
                        losers.size() + 1,
                        winner.name(),
                        String.join(", ", others.subList(0, rules.players() - 1))));
        for (int i = 1; i < typed.size(); i++) {
            if (typed.get(i).head.word == SheetWord.BOTH) {
                share(i);
            } else if (i > 1 && typed.get(i - 1).head.is(Token.Type.NAME)) {
                compare(typed.get(i - 1), typed.get(i), i + 1 < typed.size());
            }
        }
        giveTheLosersTheirWords();
        for (Segment loser : losers) {
            loser.said.keySet().removeAll(loser.escaped);
            // These multiply every share, wherever on the line they stand.
            for (SheetWord word : EnumSet.of(SheetWord.YEOKGO, SheetWord.MISSION)) {
                Integer number = loser.said.remove(word);
                Checks.require(
                        number == null || winner.said.put(word, number) == null,
                        () -> SheetFaults.ENTRY_WORD_REPEATED.of(word.phrase(), winner.name()));
            }
        }
    }

    /** In "숙모 삼촌 죽음" the word is about both, where too many would play otherwise. */
    private void takeOutThoseWhoSatOut(List<String> atTheTable, int players) {
        List<Segment> sittingOut = new ArrayList<>();
        boolean isBeforeOne = false;
        for (int i = typed.size() - 1; i > 0; i--) {
            Segment segment = typed.get(i);
            boolean saysSo = segment.head.is(Token.Type.NAME) && segment.said.remove(SheetWord.OUT) != null;
            Checks.require(
                    !saysSo || segment.isBare(), () -> SheetFaults.ENTRY_WORD_MISPLACED.of(SheetWord.OUT.phrase()));
            isBeforeOne = saysSo
                    || (isBeforeOne
                            && segment.isBare()
                            && atTheTable.size() > players
                            && typed.size() - sittingOut.size() != players);
            if (isBeforeOne) {
                atTheTable.remove(segment.name());
                sittingOut.add(segment);
            }
        }
        typed.removeAll(sittingOut);
    }

    List<Segment> all() {
        return Lists.prepend(winner, losers);
    }

    /** "둘다" gives both losers the words after it; or with none, those before it. */
    private void share(int index) {
        Segment both = typed.get(index);
        Segment before = typed.get(index - 1);
        if (both.said.isEmpty() && !both.escaped.isEmpty()) {
            return;
        }
        boolean afterOneLoser = index > 1
                && losers.size() > 1
                && !(index > 2 && typed.get(index - 2).isBare());
        Segment source = both.isBare() ? before : both;
        Map<SheetWord, Integer> shared = new EnumMap<>(source.said);
        shared.keySet().retainAll(source == winner ? SheetWord.OF_A_LOSER : EnumSet.allOf(SheetWord.class));
        boolean isClear = !shared.isEmpty()
                && both.coins.isEmpty()
                && both.cards == null
                && both.counts == null
                && !(both.isBare() && afterOneLoser);
        Checks.require(isClear, () -> SheetFaults.ENTRY_BOTH_UNCLEAR.of(Text.quote(both.name())));
        if (afterOneLoser && before.isBare()) {
            doubts.add(SheetDoubts.BOTH_AFTER_ONE_NAME.of(Text.quote(both.name()), before.name()));
        }
        source.said.keySet().removeAll(shared.keySet());
        for (Segment loser : losers) {
            shared.forEach((word, number) -> Checks.require(
                    loser.said.put(word, number) == null,
                    () -> SheetFaults.ENTRY_WORD_REPEATED.of(word.phrase(), loser.name())));
        }
    }

    /**
     * Compares two losers who are named one straight after the other. A word such as 피박 belongs to the name just before
     * it, but the writer may have meant it for both.
     */
    private void compare(Segment first, Segment second, boolean moreFollows) {
        List<SheetWord> shared = Lists.filter(List.copyOf(second.said.keySet()), MAY_BE_SHARED::contains);
        if (first.isBare() && first.isJoined) {
            shared.forEach(word -> first.said.put(word, second.said.get(word)));
        } else if (first.isBare()
                && !shared.isEmpty()
                && !moreFollows
                && (everybodyPlays || !first.head.followsABreak() || !second.head.followsABreak())) {
            doubts.add(SheetDoubts.BAK_OF_ONE_OR_TWO.of(shared.get(0).phrase(), first.name(), second.name()));
        } else if (first.looseBak != null && !second.head.followsABreak()) {
            doubts.add(SheetDoubts.BAK_BEFORE_NAME.of(first.looseBak.phrase(), second.name(), first.name()));
        }
    }

    /** With one loser, a 박 after the winner's name can only be theirs. */
    private void giveTheLosersTheirWords() {
        for (SheetWord word : SheetWord.OF_A_LOSER) {
            if (winner.said.remove(word) != null) {
                Checks.require(losers.size() == 1, () -> SheetFaults.ENTRY_WHOSE_BAK.of(word.phrase()));
                losers.get(0).said.put(word, 1);
            }
        }
        Checks.require(!isSaidOfTwo(SheetWord.GOBAK), () -> SheetFaults.ENTRY_TWO_GOBAK.of());
        Checks.require(!isSaidOfTwo(SheetWord.SHODANG), () -> SheetFaults.ENTRY_TWO_SHODANG.of());
    }

    private boolean isSaidOfTwo(SheetWord word) {
        return losers.size() > 1 && losers.stream().allMatch(loser -> loser.said.containsKey(word));
    }
}
