package io.github.hwatu.card;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A card: twelve months of four, and three jokers. The constants are in card order, so cards sort that way. Store a
 * card by its code ({@link #toString()}).
 */
public enum Card {
    /** 1G: 광, the crane. */
    JAN_GWANG("1G", CardKind.GWANG, null, "crane"),
    /** 1T: 띠, in 홍단. */
    JAN_TTI("1T", CardKind.TTI, ScoringSet.HONGDAN, null),
    /** 1P: the first plain 피. */
    JAN_PI_1("1P", CardKind.PI, null, null),
    /** 1Q: the second plain 피. */
    JAN_PI_2("1Q", CardKind.PI, null, null),
    /** 2Y: 열끗, the bird, in 고도리. */
    FEB_YEOLKKEUT("2Y", CardKind.YEOLKKEUT, ScoringSet.GODORI, "bird"),
    /** 2T: 띠, in 홍단. */
    FEB_TTI("2T", CardKind.TTI, ScoringSet.HONGDAN, null),
    /** 2P: the first plain 피. */
    FEB_PI_1("2P", CardKind.PI, null, null),
    /** 2Q: the second plain 피. */
    FEB_PI_2("2Q", CardKind.PI, null, null),
    /** 3G: 광, the curtain. */
    MAR_GWANG("3G", CardKind.GWANG, null, "curtain"),
    /** 3T: 띠, in 홍단. */
    MAR_TTI("3T", CardKind.TTI, ScoringSet.HONGDAN, null),
    /** 3P: the first plain 피. */
    MAR_PI_1("3P", CardKind.PI, null, null),
    /** 3Q: the second plain 피. */
    MAR_PI_2("3Q", CardKind.PI, null, null),
    /** 4Y: 열끗, the bird, in 고도리. */
    APR_YEOLKKEUT("4Y", CardKind.YEOLKKEUT, ScoringSet.GODORI, "bird"),
    /** 4T: 띠, in 초단. */
    APR_TTI("4T", CardKind.TTI, ScoringSet.CHODAN, null),
    /** 4P: the first plain 피. */
    APR_PI_1("4P", CardKind.PI, null, null),
    /** 4Q: the second plain 피. */
    APR_PI_2("4Q", CardKind.PI, null, null),
    /** 5Y: 열끗, the bridge. */
    MAY_YEOLKKEUT("5Y", CardKind.YEOLKKEUT, null, "bridge"),
    /** 5T: 띠, in 초단. */
    MAY_TTI("5T", CardKind.TTI, ScoringSet.CHODAN, null),
    /** 5P: the first plain 피. */
    MAY_PI_1("5P", CardKind.PI, null, null),
    /** 5Q: the second plain 피. */
    MAY_PI_2("5Q", CardKind.PI, null, null),
    /** 6Y: 열끗, the butterflies. */
    JUN_YEOLKKEUT("6Y", CardKind.YEOLKKEUT, null, "butterflies"),
    /** 6T: 띠, in 청단. */
    JUN_TTI("6T", CardKind.TTI, ScoringSet.CHEONGDAN, null),
    /** 6P: the first plain 피. */
    JUN_PI_1("6P", CardKind.PI, null, null),
    /** 6Q: the second plain 피. */
    JUN_PI_2("6Q", CardKind.PI, null, null),
    /** 7Y: 열끗, the boar. */
    JUL_YEOLKKEUT("7Y", CardKind.YEOLKKEUT, null, "boar"),
    /** 7T: 띠, in 초단. */
    JUL_TTI("7T", CardKind.TTI, ScoringSet.CHODAN, null),
    /** 7P: the first plain 피. */
    JUL_PI_1("7P", CardKind.PI, null, null),
    /** 7Q: the second plain 피. */
    JUL_PI_2("7Q", CardKind.PI, null, null),
    /** 8G: 광, the moon. */
    AUG_GWANG("8G", CardKind.GWANG, null, "moon"),
    /** 8Y: 열끗, the geese, in 고도리. */
    AUG_YEOLKKEUT("8Y", CardKind.YEOLKKEUT, ScoringSet.GODORI, "geese"),
    /** 8P: the first plain 피. */
    AUG_PI_1("8P", CardKind.PI, null, null),
    /** 8Q: the second plain 피. */
    AUG_PI_2("8Q", CardKind.PI, null, null),
    /** 9Y: 국진, a 열끗 that may count as 피. */
    SEP_GUKJIN("9Y", CardKind.YEOLKKEUT, null, "cup"),
    /** 9T: 띠, in 청단. */
    SEP_TTI("9T", CardKind.TTI, ScoringSet.CHEONGDAN, null),
    /** 9P: the first plain 피. */
    SEP_PI_1("9P", CardKind.PI, null, null),
    /** 9Q: the second plain 피. */
    SEP_PI_2("9Q", CardKind.PI, null, null),
    /** 10Y: 열끗, the deer. */
    OCT_YEOLKKEUT("10Y", CardKind.YEOLKKEUT, null, "deer"),
    /** 10T: 띠, in 청단. */
    OCT_TTI("10T", CardKind.TTI, ScoringSet.CHEONGDAN, null),
    /** 10P: the first plain 피. */
    OCT_PI_1("10P", CardKind.PI, null, null),
    /** 10Q: the second plain 피. */
    OCT_PI_2("10Q", CardKind.PI, null, null),
    /** 11G: 광, the phoenix. */
    NOV_GWANG("11G", CardKind.GWANG, null, "phoenix"),
    /** 11S: 쌍피. */
    NOV_SSANGPI("11S", CardKind.SSANGPI, null, null),
    /** 11P: the first plain 피. */
    NOV_PI_1("11P", CardKind.PI, null, null),
    /** 11Q: the second plain 피. */
    NOV_PI_2("11Q", CardKind.PI, null, null),
    /** 12G: 비광. */
    DEC_GWANG("12G", CardKind.GWANG, null, null),
    /** 12Y: 열끗, the swallow. */
    DEC_YEOLKKEUT("12Y", CardKind.YEOLKKEUT, null, "swallow"),
    /** 12T: 비띠, in no set. */
    DEC_TTI("12T", CardKind.TTI, null, null),
    /** 12S: 쌍피. */
    DEC_SSANGPI("12S", CardKind.SSANGPI, null, null),
    /** J1: a joker worth two 피. */
    JOKER_1("J1", CardKind.JOKER, null, null),
    /** J2: a joker worth two 피. */
    JOKER_2("J2", CardKind.JOKER, null, null),
    /** J3: a joker worth three 피, in the deck only by a house rule. */
    JOKER_3("J3", CardKind.JOKER, null, null);

    private static final Card[] ALL = values();
    static final int COUNT = ALL.length;

    private final String code;
    private final CardKind kind;
    private final @Nullable ScoringSet set;
    private final @Nullable String picture;

    Card(String code, CardKind kind, @Nullable ScoringSet set, @Nullable String picture) {
        this.code = code;
        this.kind = kind;
        this.set = set;
        this.picture = picture;
    }

    static Card at(int ordinal) {
        return ALL[ordinal];
    }

    /**
     * Reads one exact card: a code ({@code 8Y}), a Korean name ({@code 8월열끗}, {@code 공산 고도리}, {@code 국진}), its
     * {@link #englishName()} or its {@link #romanizedName()}. Letters may be in any case, and a name needs no spaces.
     *
     * @throws HwatuFormatException if the text is no card, or could be several, as {@code 1피} and {@code pine junk}
     *     could
     */
    public static Card parse(String text) {
        return CardText.exactCard(text);
    }

    /** Returns the month, from 1 to 12; 0 for a joker. */
    public int month() {
        return isJoker() ? 0 : ordinal() / 4 + 1;
    }

    /** Returns what the card counts as. */
    public CardKind kind() {
        return kind;
    }

    /** Returns whether this is a joker, which matches no card. */
    public boolean isJoker() {
        return kind == CardKind.JOKER;
    }

    /** Returns the 피 that the card is worth, from 0 to 3. 국진 gives 0: whether it is 피 depends on its pile. */
    public int piWorth() {
        return switch (kind) {
            case GWANG, YEOLKKEUT, TTI -> 0;
            case PI -> 1;
            case SSANGPI -> 2;
            case JOKER -> this == JOKER_3 ? 3 : 2;
        };
    }

    /** Returns the set of three that the card belongs to; no card is in two. */
    public Optional<ScoringSet> scoringSet() {
        return Optional.ofNullable(set);
    }

    Optional<String> picture() {
        return Optional.ofNullable(picture);
    }

    boolean isIn(ScoringSet wanted) {
        return set == wanted;
    }

    /** Returns the name in Hangul, such as "송학 홍단". The two plain 피 of a month share a name. */
    public String koreanName() {
        return name(
                Suit::koreanName,
                this == SEP_GUKJIN
                        ? "국진"
                        : isRibbonOfASet() ? requireNonNull(set).koreanName() : kind.koreanName());
    }

    /** Returns the Korean name in Latin letters, such as "songhak hongdan". */
    public String romanizedName() {
        return name(
                Suit::romanizedName,
                this == SEP_GUKJIN
                        ? "gukjin"
                        : isRibbonOfASet() ? requireNonNull(set).romanizedName() : kind.romanizedName());
    }

    /** Returns the name in English, such as "pine crane" or "pine ribbon". */
    public String englishName() {
        return name(Suit::englishName, picture == null ? kind.englishName() : picture);
    }

    private boolean isRibbonOfASet() {
        return kind == CardKind.TTI && set != null;
    }

    private String name(Function<Suit, String> suitName, String own) {
        return isJoker() ? own + " " + code.substring(1) : suitName.apply(Suit.of(month())) + " " + own;
    }

    /** Returns the code, such as {@code 1G} or {@code J2}, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return code;
    }
}
