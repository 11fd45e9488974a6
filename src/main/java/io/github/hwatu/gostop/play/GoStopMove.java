package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.first;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Suit;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.support.GoStopKorean;
import io.github.hwatu.game.support.MoveText;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A move of 맞고 or 고스톱. Any move can be made up; a round decides whether it is legal. Immutable. */
public final class GoStopMove implements Move {
    private static final Map<String, GoStopMoveKind> KINDS =
            MoveText.names(GoStopMoveKind.values(), GoStopKorean.TERMS);
    private static final GoStopMove CHONGTONG = bare(GoStopMoveKind.CHONGTONG);
    private static final GoStopMove PLAY_ON = bare(GoStopMoveKind.PLAYON);
    private static final GoStopMove FLIP = bare(GoStopMoveKind.FLIP);
    private static final GoStopMove GO = bare(GoStopMoveKind.GO);
    private static final GoStopMove STOP = bare(GoStopMoveKind.STOP);
    private static final GoStopMove JOIN = bare(GoStopMoveKind.JOIN);
    private static final GoStopMove FOLD = bare(GoStopMoveKind.FOLD);
    private static final GoStopMove PUSH = bare(GoStopMoveKind.PUSH);
    private static final GoStopMove SHODANG = bare(GoStopMoveKind.SHODANG);
    private static final GoStopMove ACCEPT = bare(GoStopMoveKind.ACCEPT);
    private static final GoStopMove REFUSE = bare(GoStopMoveKind.REFUSE);
    private static final GoStopMove FORFEIT = bare(GoStopMoveKind.FORFEIT);
    private static final List<GoStopMove> GUKJIN_MOVES = Lists.map(
            List.of(GukjinPlacement.values()), placement -> new GoStopMove(GoStopMoveKind.GUKJIN, 0, 0, placement));
    private static final GoStopMove[] JOKERS = byCard(GoStopMoveKind.JOKER);
    private static final GoStopMove[] PLAYS = byCard(GoStopMoveKind.PLAY);
    private static final GoStopMove[] SHAKES = byCard(GoStopMoveKind.SHAKE);
    private static final GoStopMove[] TAKES = byCard(GoStopMoveKind.TAKE);
    private static final GoStopMove[] BOMBS = IntStream.rangeClosed(1, 12)
            .mapToObj(month -> new GoStopMove(GoStopMoveKind.BOMB, Masks.ofMonth(month), 0))
            .toArray(GoStopMove[]::new);

    /** For each month card, its play onto each card of its month. */
    private static final GoStopMove[][] PLAYS_ONTO = Deck.withoutJokers().toList().stream()
            .map(card -> CardSet.ofMonth(card.month()).stream()
                    .map(floorCard -> play(card, floorCard))
                    .toArray(GoStopMove[]::new))
            .toArray(GoStopMove[][]::new);

    private final GoStopMoveKind kind;

    /** The card, or the whole month of a 폭탄, or 0. */
    final long cards;

    /** The floor card that a play or shake names, or 0. */
    final long named;

    private final @Nullable GukjinPlacement gukjin;

    /** Made at once, since moves are shared constants and every view that is sent lists some. */
    @NotInEquals
    private final String text;

    private GoStopMove(GoStopMoveKind kind, long cards, long named) {
        this(kind, cards, named, null);
    }

    private GoStopMove(GoStopMoveKind kind, long cards, long named, @Nullable GukjinPlacement gukjin) {
        this.gukjin = gukjin;
        this.kind = kind;
        this.cards = cards;
        this.named = named;
        this.text = format();
    }

    private static GoStopMove bare(GoStopMoveKind kind) {
        return new GoStopMove(kind, 0, 0);
    }

    private static GoStopMove[] byCard(GoStopMoveKind kind) {
        return Arrays.stream(Card.values())
                .map(card -> new GoStopMove(kind, Masks.of(card), 0))
                .toArray(GoStopMove[]::new);
    }

    /** Returns {@code chongtong}: win at once with four of a month. */
    public static GoStopMove chongtong() {
        return CHONGTONG;
    }

    /** Returns {@code playon}: show the four of a month and play on. */
    public static GoStopMove playOn() {
        return PLAY_ON;
    }

    /** Returns {@code joker J1}: play a joker from the hand. */
    public static GoStopMove joker(Card joker) {
        return JOKERS[joker.ordinal()];
    }

    /** Returns {@code play 1G}: play a month card. */
    public static GoStopMove play(Card card) {
        return PLAYS[card.ordinal()];
    }

    /** Returns {@code play 1G 1T}: play a month card onto a floor card, as is needed where two match. */
    public static GoStopMove play(Card card, Card floorCard) {
        return play(card).naming(floorCard);
    }

    /** Returns {@code shake 1G}: show the hand's three or four cards of this card's month, and play it. */
    public static GoStopMove shake(Card card) {
        return SHAKES[card.ordinal()];
    }

    /**
     * Returns {@code bomb 1}: play the hand's cards of a month onto the rest of it.
     *
     * @throws IllegalArgumentException unless the month is from 1 to 12
     */
    public static GoStopMove bomb(int month) {
        return BOMBS[Checks.month(month) - 1];
    }

    /** Returns {@code flip}: use up a flip-only turn. */
    public static GoStopMove flip() {
        return FLIP;
    }

    /** Returns {@code take 1T}: the floor card that the flipped card takes. */
    public static GoStopMove take(Card floorCard) {
        return TAKES[floorCard.ordinal()];
    }

    /** Returns {@code go}. */
    public static GoStopMove go() {
        return GO;
    }

    /** Returns {@code stop}. */
    public static GoStopMove stop() {
        return STOP;
    }

    /** Returns {@code gukjin yeolkkeut} or {@code gukjin ssangpi}: where 국진 is to lie. */
    public static GoStopMove gukjin(GukjinPlacement placement) {
        return GUKJIN_MOVES.get(placement.ordinal());
    }

    /** Returns {@code push}: in place of 스톱, give up the win and double the next (밀기). */
    public static GoStopMove push() {
        return PUSH;
    }

    /** Returns {@code shodang}: show the cards that the opponents need, and offer to end the round (쇼당). */
    public static GoStopMove shodang() {
        return SHODANG;
    }

    /** Returns {@code accept}: agree to a 쇼당. */
    public static GoStopMove accept() {
        return ACCEPT;
    }

    /** Returns {@code refuse}: decline a 쇼당. */
    public static GoStopMove refuse() {
        return REFUSE;
    }

    /** Returns {@code forfeit}: leave the round (기권). A round accepts it, but never lists it among the legal moves. */
    public static GoStopMove forfeit() {
        return FORFEIT;
    }

    /** Returns {@code join}, in 광팔기. */
    public static GoStopMove join() {
        return JOIN;
    }

    /** Returns {@code fold}, in 광팔기. */
    public static GoStopMove fold() {
        return FOLD;
    }

    /**
     * Reads a move's text form, in any letter case, in English or Korean: {@code play 11G} or {@code 내기 똥광}. It is safe
     * on untrusted text.
     *
     * @throws HwatuFormatException if the text is no move
     */
    public static GoStopMove parse(String text) {
        MoveText<GoStopMoveKind> words = new MoveText<>(text, KINDS);
        return switch (words.kind()) {
            case CHONGTONG -> words.alone(CHONGTONG);
            case PLAYON -> words.alone(PLAY_ON);
            case JOKER -> parseJoker(words);
            case PLAY -> parsePlayed(PLAYS, words.cards(words.arguments(), 2, "play 1G"));
            case SHAKE -> parsePlayed(SHAKES, words.cards(words.arguments(), 2, "shake 1G"));
            case BOMB -> bomb(Suit.parse(words.argument("bomb 1")).month());
            case FLIP -> words.alone(FLIP);
            case TAKE -> take(words.cards(words.arguments(), 1, "take 1T").get(0));
            case GO -> words.alone(GO);
            case STOP -> words.alone(STOP);
            case JOIN -> words.alone(JOIN);
            case FOLD -> words.alone(FOLD);
            case GUKJIN -> parseGukjin(words);
            case PUSH -> words.alone(PUSH);
            case SHODANG -> words.alone(SHODANG);
            case ACCEPT -> words.alone(ACCEPT);
            case REFUSE -> words.alone(REFUSE);
            case FORFEIT -> words.alone(FORFEIT);
        };
    }

    /** A joker's own name, such as "조커 1", is the move too. */
    private static GoStopMove parseJoker(MoveText<GoStopMoveKind> words) {
        List<String> named = words.arguments();
        boolean byNumber = named.size() == 1 && named.get(0).matches("[1-3]");
        return joker(words.cards(byNumber ? List.of("j" + named.get(0)) : named, 1, "joker J1")
                .get(0));
    }

    private static GoStopMove parseGukjin(MoveText<GoStopMoveKind> words) {
        String example = "gukjin ssangpi";
        GukjinPlacement placement =
                MoveText.names(GukjinPlacement.values(), GoStopKorean.TERMS).get(words.argument(example));
        if (placement == null) {
            throw words.misshapen(example);
        }
        return gukjin(placement);
    }

    private static GoStopMove parsePlayed(GoStopMove[] byCard, List<Card> cards) {
        GoStopMove move = byCard[cards.get(0).ordinal()];
        return cards.size() == 1 ? move : move.naming(cards.get(1));
    }

    /** The play of the card at an index of these. */
    static GoStopMove playNth(long cards, int index) {
        return PLAYS[Masks.ordinalOfNth(cards, index)];
    }

    /** The play of a month card onto a card of its month, without making a new move. */
    static GoStopMove playOnto(Card card, Card ofItsMonth) {
        return PLAYS_ONTO[card.ordinal()][ofItsMonth.ordinal() % 4];
    }

    private GoStopMove naming(Card floorCard) {
        return new GoStopMove(kind, cards, Masks.of(floorCard));
    }

    GoStopMove withoutFloorCard() {
        return kind == GoStopMoveKind.SHAKE ? shake(Masks.first(cards)) : play(first(cards));
    }

    @Override
    public GoStopMoveKind kind() {
        return kind;
    }

    /** Returns the card of a {@code joker}, {@code play}, {@code shake} or {@code take}. */
    public Optional<Card> card() {
        return count(cards) == 1 ? Optional.of(Masks.first(cards)) : Optional.empty();
    }

    /** Returns the floor card that a {@code play} or {@code shake} names, if it names one. */
    public Optional<Card> floorCard() {
        return named == 0 ? Optional.empty() : Optional.of(Masks.first(named));
    }

    /** Returns where a {@code gukjin} move places 국진. */
    public Optional<GukjinPlacement> placement() {
        return Optional.ofNullable(gukjin);
    }

    /** Returns the month of the move's card or 폭탄; 0 for a joker, or a move with no card. */
    public int month() {
        return cards == 0 ? 0 : Masks.first(cards).month();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopMove that
                && kind == that.kind
                && cards == that.cards
                && named == that.named
                && gukjin == that.gukjin;
    }

    @Override
    public int hashCode() {
        int places = 65 * Long.numberOfTrailingZeros(cards) + Long.numberOfTrailingZeros(named);
        return 31 * (2 * places + (gukjin == GukjinPlacement.SSANGPI ? 1 : 0)) + kind.ordinal();
    }

    /** Returns the text form, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return text;
    }

    private String format() {
        String argument = kind == GoStopMoveKind.BOMB
                ? " " + month()
                : card().map(card -> " " + card).orElse("");
        return kind.id()
                + (gukjin == null ? argument : " " + gukjin.id())
                + floorCard().map(card -> " " + card).orElse("");
    }
}
