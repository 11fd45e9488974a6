package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something for a screen to announce, as game rooms do. A client gets the cues of a move from its views before and
 * after it, and needs to know no rule. They tell only what everybody sees. Immutable.
 */
public final class Cue {
    private static final Set<ScoreItem> GWANG_SETS = EnumSet.range(ScoreItem.SAMGWANG, ScoreItem.OGWANG);
    private static final Set<ScoreItem> CARD_SETS =
            EnumSet.of(ScoreItem.GODORI, ScoreItem.HONGDAN, ScoreItem.CHEONGDAN, ScoreItem.CHODAN);

    private final CueKind kind;
    private final int seat;
    private final @Nullable ScoreItem set;
    private final @Nullable OwnSet ownSet;
    private final CardSet cards;
    private final int points;

    private Cue(CueKind kind, int seat, @Nullable ScoreItem set, CardSet cards, int points) {
        this(kind, seat, set, null, cards, points);
    }

    private Cue(CueKind kind, int seat, @Nullable ScoreItem set, @Nullable OwnSet ownSet, CardSet cards, int points) {
        this.ownSet = ownSet;
        this.kind = kind;
        this.seat = seat;
        this.set = set;
        this.cards = cards;
        this.points = points;
    }

    /**
     * Returns the cues for all that changed between an earlier and a later view of one round, by seat and then in the
     * order of {@link CueKind}. Rounds and positions serve as well as views.
     */
    public static List<Cue> between(GoStopTable before, GoStopTable after) {
        List<Cue> cues = new ArrayList<>();
        for (int seat = 0; seat < after.rules().players(); seat++) {
            if (!after.pile(seat).equals(before.pile(seat))) {
                addCompleted(before, after, seat, cues);
                addThreatened(before, after, seat, cues);
            }
            CardSet gained = after.pile(seat).minus(before.pile(seat));
            CardSet ofTheMission = after.mission()
                    .map(mission -> mission.cards().intersection(gained))
                    .orElse(CardSet.empty());
            if (!ofTheMission.isEmpty()) {
                cues.add(new Cue(CueKind.MISSION_CARD, seat, null, ofTheMission, 0));
            }
            if (after.points(seat) != before.points(seat)) {
                cues.add(new Cue(CueKind.POINTS, seat, null, CardSet.empty(), after.points(seat)));
            }
        }
        return List.copyOf(cues);
    }

    /** As for two or three, at a table of four to six and in that table's seats. There are none until three are in. */
    public static List<Cue> between(GwangpalgiView before, GwangpalgiView after) {
        if (!after.play().isPresent()) {
            return List.of();
        }
        GoStopTable empty = new GoStopPosition(new State(after.play().get().state.constants));
        List<Cue> inner = between(
                before.play().isPresent() ? before.play().get() : empty,
                after.play().get());
        return Lists.map(
                inner,
                cue -> new Cue(cue.kind, after.playing().get(cue.seat), cue.set, cue.ownSet, cue.cards, cue.points));
    }

    /** Makes a cue again from its parts. Only the views before and after could tell whether it is true. */
    static Cue read(Node cue) {
        CueKind kind = cue.get("kind").kind(CueKind.values());
        ScoreItem set = cue.get("set").optionalKind(ScoreItem.values()).orElse(null);
        cue.get("set").requireFit((set != null) == (kind == CueKind.SET_COMPLETED || kind == CueKind.SET_THREATENED));
        Node own = cue.get("ownSet");
        return new Cue(
                kind,
                cue.get("seat").count(),
                set,
                set == ScoreItem.OWN_SET ? own.checked(() -> OwnSet.parse(own.text())) : null,
                CardReader.ofAnyTable().set(cue.get("cards")),
                cue.get("points").count());
    }

    private static void addCompleted(GoStopTable before, GoStopTable after, int seat, List<Cue> cues) {
        ScoreCalculator calculator = after.state.constants.calculator;
        List<ScoreItem> had = Lists.map(calculator.score(before.pile(seat)).lines(), ScoreLine::item);
        for (ScoreLine line : calculator.score(after.pile(seat)).lines()) {
            if ((GWANG_SETS.contains(line.item()) || CARD_SETS.contains(line.item())) && !had.contains(line.item())) {
                cues.add(new Cue(CueKind.SET_COMPLETED, seat, line.item(), line.cards(), line.points()));
            }
        }
        for (OwnSet set : after.rules().sets()) {
            if (set.isIn(after.pile(seat)) && !set.isIn(before.pile(seat))) {
                cues.add(new Cue(CueKind.SET_COMPLETED, seat, ScoreItem.OWN_SET, set, set.cards(), set.points()));
            }
        }
    }

    /** A set is live while a card that would complete it lies in no pile. */
    private static void addThreatened(GoStopTable before, GoStopTable after, int seat, List<Cue> cues) {
        CardSet taken = Masks.toSet(after.state.piles());
        CardSet lacking =
                after.dangerousFor(seat).minus(before.dangerousFor(seat)).minus(taken);
        Map<ScoreItem, CardSet> bySet = new EnumMap<>(ScoreItem.class);
        lacking.forEach(card -> bySet.merge(
                card.scoringSet()
                        .map(set -> ScoreItem.valueOf(set.name()))
                        .orElseGet(() -> gwangSetToCome(after, seat, lacking)),
                CardSet.of(card),
                CardSet::union));
        bySet.forEach((set, cards) -> cues.add(new Cue(CueKind.SET_THREATENED, seat, set, cards, 0)));
        for (OwnSet set : after.rules().sets()) {
            CardSet missing = set.cards().minus(after.pile(seat));
            if (missing.size() == 1
                    && !missing.intersects(taken)
                    && !missing.equals(set.cards().minus(before.pile(seat)))) {
                cues.add(new Cue(CueKind.SET_THREATENED, seat, ScoreItem.OWN_SET, set, missing, 0));
            }
        }
    }

    /** 비광 is the last 광 in card order, so this is 비삼광 only where no 삼광 can follow. */
    private static ScoreItem gwangSetToCome(GoStopTable table, int seat, CardSet lacking) {
        Card third = lacking.intersection(CardSet.ofKind(CardKind.GWANG)).first();
        Score score = table.state.constants.calculator.score(table.pile(seat).with(third));
        return Lists.filter(Lists.map(score.lines(), ScoreLine::item), GWANG_SETS::contains)
                .get(0);
    }

    /** Returns what it announces. */
    public CueKind kind() {
        return kind;
    }

    /** Returns the seat whose pile it is about. */
    public int seat() {
        return seat;
    }

    /**
     * Returns the set that is completed or threatened, such as {@code GODORI} or {@code SAMGWANG}. Two 광 threaten
     * {@code SAMGWANG} if that can still follow, and {@code BISAMGWANG} if 비광 is one of them or is the only 광 left.
     */
    public Optional<ScoreItem> set() {
        return Optional.ofNullable(set);
    }

    /** Returns the table's own set that is completed or threatened, where {@link #set()} is {@code OWN_SET}. */
    public Optional<OwnSet> ownSet() {
        return Optional.ofNullable(ownSet);
    }

    /**
     * Returns the cards that the cue is about. For a completed set they are its cards, for a threatened set they are
     * the cards that would each complete it, and for a mission they are those of its cards that the pile has just
     * gained. A threat of 삼광 lists every 광 that would be the third, so it may have 비광, which would make it 비삼광.
     */
    public CardSet cards() {
        return cards;
    }

    /** Returns what a completed set scores, or the pile's new points; otherwise 0. */
    public int points() {
        return points;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cue that
                && kind == that.kind
                && seat == that.seat
                && set == that.set
                && Objects.equals(ownSet, that.ownSet)
                && cards.equals(that.cards)
                && points == that.points;
    }

    @Override
    public int hashCode() {
        return Objects.hash(seat, cards, points);
    }

    @Override
    public String toString() {
        return new Description(kind.id())
                .add("seat " + seat)
                .addIf(
                        set != null,
                        ownSet != null ? ownSet.name() : set().map(Kind::id).orElse(""))
                .addIf(!cards.isEmpty(), cards.toString())
                .addIf(kind == CueKind.POINTS || points > 0, points + " points")
                .toString();
    }
}
